//! The commands that look at one position: `turns`, `state` and `perft`.

use std::error::Error;
use std::io::Write;

use clap::Args;

use super::{Outcome, progress};
use crate::rithmomachia::{Game, Position, Rules, Turn, Victory};

/// A count that is expected to pass this would take hours.
const MOST_SEQUENCES: f64 = 1e11;

/// The terms of a game of Rithmomachia.
#[derive(Args)]
pub(super) struct Terms {
    /// smith-eaton, renaissance, fulke or modern
    #[arg(long, default_value = "smith-eaton")]
    rules: String,
    /// corpore-N, bonis-V, lite-V-D, honore-V-N, liteque-V-N-D, magna, major or praestantissima
    #[arg(long, default_value = "corpore-4")]
    victory: String,
    /// start, forward, or a written position
    // A position in which Even has no pieces begins with a hyphen.
    #[arg(long, default_value = "start", allow_hyphen_values = true)]
    position: String,
}

impl Terms {
    pub(super) fn game(&self) -> Result<Game, Box<dyn Error>> {
        let (rules, victory): (Rules, Victory) = (self.rules.parse()?, self.victory.parse()?);
        Ok(Game::new(rules, victory, self.position.parse::<Position>()?)?)
    }
}

#[derive(Args)]
pub(super) struct GameArgs {
    #[command(flatten)]
    terms: Terms,
    /// Turns to play first, such as f4-f5 or g13-g12xg2
    #[arg(value_name = "TURN")]
    turns: Vec<String>,
}

impl GameArgs {
    pub(super) fn game(&self) -> Result<Game, Box<dyn Error>> {
        let mut game = self.terms.game()?;
        for (number, written) in (1..).zip(&self.turns) {
            let turn: Turn = written.parse()?;
            game.play(turn).map_err(|why| format!("turn {number}, `{turn}`, is illegal: {why}"))?;
        }
        Ok(game)
    }
}

pub(super) fn turns(args: &GameArgs, out: &mut dyn Write) -> Outcome {
    let mut turns: Vec<String> = args.game()?.legal_turns().iter().map(Turn::to_string).collect();
    turns.sort();
    Ok(turns.iter().try_for_each(|turn| writeln!(out, "{turn}"))?)
}

pub(super) fn state(args: &GameArgs, out: &mut dyn Write) -> Outcome {
    let game = args.game()?;
    Ok(writeln!(out, "{} {}", result(&game), game.position())?)
}

pub(super) fn result(game: &Game) -> &'static str {
    game.outcome().map_or("open", |end| end.winner().map_or("draw", |side| side.id()))
}

#[derive(Args)]
pub(super) struct Perft {
    /// The length of the sequences, at most 20
    #[arg(long, value_parser = clap::value_parser!(u8).range(..=20))]
    depth: u8,
    #[command(flatten)]
    game: GameArgs,
}

impl Perft {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        const SAMPLE_DEPTH: u8 = 3;
        let (game, depth) = (self.game.game()?, self.depth);
        let count = |depth| game.position().perft(game.rules(), game.victory(), depth);
        let growth = f64::from(depth) / f64::from(SAMPLE_DEPTH);
        let expected = (count(SAMPLE_DEPTH) as f64).powf(growth);
        if expected > MOST_SEQUENCES {
            let limit = format!("the limit is {MOST_SEQUENCES:e}");
            return Err(
                format!("depth {depth} means about {expected:.0e} sequences: {limit}").into()
            );
        }
        Ok(writeln!(out, "{}", count_with_progress(&game, depth))?)
    }
}

fn count_with_progress(game: &Game, depth: u8) -> u64 {
    let Some(below) = depth.checked_sub(1) else { return 1 };
    let (position, rules, victory) = (game.position(), game.rules(), game.victory());
    let turns = position.turns(rules, victory);
    let bar = progress::bar(turns.len() as u64, "first turns");
    bar.tick();
    let count = |turn| position.after(rules, turn).perft(rules, victory, below);
    bar.wrap_iter(turns.into_iter()).map(count).sum()
}
