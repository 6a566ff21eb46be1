//! The `match` command.

use std::error::Error;
use std::io::Write;

use clap::{Args, value_parser};

use super::player::{Player, play_out};
use super::position::result;
use super::{Outcome, progress};
use crate::odds::wilson;
use crate::rithmomachia::{BySide, Game, Position, Side, Turn};

/// The random turns that open each pair of games.
const OPENING: usize = 4;

const COLUMNS: &str = "rules,victory,position,games,wins,draws,losses,score,low,high,even_score,\
                       median_turns,median_first_attack";

/// Terms that may each be given several times, to play under every combination.
#[derive(Args)]
pub(super) struct Programme {
    /// smith-eaton, renaissance, fulke or modern; may be repeated
    #[arg(long, default_value = "smith-eaton", value_delimiter = ',')]
    rules: Vec<String>,
    /// A victory, such as bonis-160; may be repeated
    #[arg(long, default_value = "corpore-4", value_delimiter = ',')]
    victory: Vec<String>,
    /// start, forward, or a written position; may be repeated
    #[arg(long, default_value = "start", allow_hyphen_values = true)]
    position: Vec<String>,
    /// Stop a game after so many turns, and score it as a draw [default: 600 under fulke, else none]
    #[arg(long, value_name = "TURNS", value_parser = value_parser!(u32).range(1..=50_000))]
    cap: Option<u32>,
}

impl Programme {
    /// Each game at its start, with its position as it was named.
    pub(super) fn games(&self) -> Result<Vec<(Game, &str)>, Box<dyn Error>> {
        let mut games = Vec::new();
        for rules in &self.rules {
            for name in &self.position {
                for victory in &self.victory {
                    let position: Position = name.parse()?;
                    games.push((
                        Game::new(rules.parse()?, victory.parse()?, position)?,
                        name.trim(),
                    ));
                }
            }
        }
        Ok(games)
    }

    /// Plays the game of that `number`. Games 2n and 2n + 1 share their opening.
    pub(super) fn play(
        &self,
        start: &Game,
        first: Player,
        second: Player,
        number: u64,
    ) -> Result<(Played, Game), String> {
        let side = Side::ALL[(number % 2) as usize];
        let players = BySide::from_fn(|seat| if seat == side { first } else { second });
        // Between identical players, changing sides would only repeat the game.
        let seed = if first == second { number } else { number / 2 };
        let game = play_out(start, players, OPENING, self.cap, seed)?;
        Ok((Played::of(&game, side), game))
    }
}

#[derive(Args)]
pub(super) struct Match {
    /// random, plain, level-L, depth-D, nodes-N, ms-T or outside:COMMAND. The score is this player's
    first: Player,
    /// The opponent
    second: Player,
    /// Games under each set of terms. Different players play each opening from both sides
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u32).range(1..=100_000))]
    games: u32,
    /// Decides the openings, and all other chance
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// Print each game as a JSON line, in place of the scores
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    programme: Programme,
}

/// How one game went. A match keeps these, and none of its games.
#[derive(Clone, Copy)]
pub(super) struct Played {
    /// In half points, the first player's score and Even's.
    pub(super) first: u32,
    even: u32,
    turns: usize,
    first_attack: usize,
}

impl Played {
    fn of(game: &Game, first: Side) -> Played {
        let winner = game.outcome().and_then(|end| end.winner());
        let points = |side| winner.map_or(1, |winner| 2 * u32::from(winner == side));
        let turns = game.turns().len();
        let first_attack =
            (0..turns).position(|number| !game.was_plain(number)).map_or(turns, |place| place + 1);
        Played { first: points(first), even: points(Side::Even), turns, first_attack }
    }

    /// From 1 for a win at once, to 0 for any other result.
    pub(super) fn pace(&self) -> f64 {
        f64::from(self.first / 2) / (1.0 + self.turns as f64 / 200.0)
    }
}

impl Match {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        let starts = self.programme.games()?;
        if !self.list {
            writeln!(out, "{COLUMNS}")?;
        }
        let bar = progress::bar(starts.len() as u64 * u64::from(self.games), "games");
        let mut print = |line: String| bar.suspend(|| writeln!(out, "{line}"));
        let mut all = Vec::new();
        for (start, name) in &starts {
            let before = all.len();
            let first = (u64::from(self.seed) << 32) + 2 * before as u64;
            for number in (first..).take(self.games as usize) {
                let (played, game) = self.programme.play(start, self.first, self.second, number)?;
                all.push(played);
                bar.inc(1);
                if self.list {
                    print(listing(&game, name))?;
                }
            }
            if !self.list {
                let quote = if name.contains(',') { "\"" } else { "" };
                let terms = format!("{},{},{quote}{name}{quote}", start.rules(), start.victory());
                print(format!("{terms},{}", summary(&all[before..])))?;
            }
        }
        if starts.len() > 1 && !self.list {
            print(format!("all,all,all,{}", summary(&all)))?;
        }
        Ok(())
    }
}

fn listing(game: &Game, position: &str) -> String {
    let turns: Vec<_> = game.turns().iter().map(Turn::to_string).collect();
    let line = serde_json::json!({
        "rules": game.rules().id(), "victory": game.victory().to_string(), "position": position,
        "turns": turns.join(" "), "result": result(game),
    });
    line.to_string()
}

fn summary(played: &[Played]) -> String {
    let games = played.len();
    let [losses, draws, wins] = [0, 1, 2].map(|n| played.iter().filter(|p| p.first == n).count());
    let share = |half_points: u32| f64::from(half_points) / (2 * games) as f64;
    let score = share(played.iter().map(|game| game.first).sum());
    let even = share(played.iter().map(|game| game.even).sum());
    // Draws only narrow the true interval, so this errs on the wide side.
    let (low, high) = wilson(score, games as f64);
    let length = median(played, |game| game.turns);
    let attack = median(played, |game| game.first_attack);
    let results = format!("{games},{wins},{draws},{losses}");
    format!("{results},{score:.3},{low:.3},{high:.3},{even:.3},{length},{attack}")
}

fn median(played: &[Played], figure: fn(&Played) -> usize) -> usize {
    let mut figures: Vec<usize> = played.iter().map(figure).collect();
    figures.sort_unstable();
    (figures[(figures.len() - 1) / 2] + figures[figures.len() / 2]).div_ceil(2)
}
