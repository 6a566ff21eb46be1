//! The `bench` command: the speed of the search and of the turn generator, on middlegames.

use std::error::Error;
use std::io::Write;
use std::time::Instant;

use clap::{Args, value_parser};
use serde::Deserialize;

use super::Outcome;
use super::think::{MOST_NODES, think_by_the_clock};
use crate::engine::baseline::plain_perft;
use crate::engine::{Reply, Settings, Task, answer, request};
use crate::rithmomachia::description::Generator;
use crate::rithmomachia::{Game, Position, Rules, Victory};

const MIDDLEGAMES: &str = concat!(
    include_str!("../../tests/vectors/middlegames.jsonl"),
    include_str!("../../tests/engine/middlegames.jsonl"),
);
const PERFT_DEPTH: u8 = 3;

#[derive(Args)]
pub(super) struct Bench {
    /// The rule sets whose middlegames to use; may be repeated
    #[arg(long, default_value = "smith-eaton,renaissance", value_delimiter = ',')]
    rules: Vec<Rules>,
    /// The nodes to search in each position
    #[arg(long, default_value_t = 500_000, value_parser = value_parser!(u64).range(1..=MOST_NODES))]
    nodes: u64,
    /// Print only each request to the engine and its reply, as JSON lines
    #[arg(long)]
    requests: bool,
    /// With --requests, add the milliseconds that each took
    #[arg(long, requires = "requests")]
    timed: bool,
}

fn middlegames() -> Result<Vec<Game>, Box<dyn Error>> {
    #[derive(Deserialize)]
    struct Case<'a> {
        rules: &'a str,
        victory: &'a str,
        position: &'a str,
    }
    let game = |line| {
        let case: Case = serde_json::from_str(line)?;
        Ok(Game::new(case.rules.parse()?, case.victory.parse()?, case.position.parse()?)?)
    };
    MIDDLEGAMES.lines().map(game).collect()
}

/// The result of some work, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

impl Bench {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        let mut games = middlegames()?;
        games.retain(|game| self.rules.contains(&game.rules()));
        let (mut nodes, mut seconds) = (0, 0.0);
        for game in &games {
            let request = request(game, Task::Analyse { nodes: self.nodes });
            let (reply, taken) = timed(|| answer(&request, false, &|| 0.0));
            (nodes, seconds) = (nodes + reply.parse::<Reply>()?.nodes, seconds + taken);
            if self.requests {
                let mut line = serde_json::json!({ "request": request, "reply": reply });
                if self.timed {
                    line["ms"] = (taken * 1e3).into();
                }
                writeln!(out, "{line}")?;
            } else {
                writeln!(out, "{} {}: {reply} in {taken:.3} s", game.rules(), game.victory())?;
            }
        }
        if self.requests {
            return Ok(());
        }
        writeln!(out, "search: {:.0} nodes a second", nodes as f64 / seconds)?;

        let second = Settings { millis: Some(1_000), ..Settings::default() };
        let replies = games.iter().filter_map(|game| think_by_the_clock(game, &second));
        let mut depths: Vec<u8> = replies.map(|reply| reply.depth).collect();
        depths.sort_unstable();
        writeln!(
            out,
            "depth within 1 s: median {}, of {depths:?}",
            depths[(depths.len() - 1) / 2]
        )?;

        let speed = |perft: fn(&Position, Rules, Victory, u8) -> u64| {
            let count =
                |game: &Game| perft(game.position(), game.rules(), game.victory(), PERFT_DEPTH);
            let (count, seconds) = timed(|| games.iter().map(count).sum::<u64>());
            count as f64 / seconds
        };
        let fast = speed(Position::perft);
        // The plain generator knows only the rules with ransom.
        let is_known = |rules: &Rules| rules.generator() == Generator::Ransom;
        let plain = self.rules.iter().all(is_known).then(|| speed(plain_perft));
        let ratio = plain.map(|plain| format!(", {:.1} times the plain generator", fast / plain));
        Ok(writeln!(out, "perft: {fast:.0} leaves a second{}", ratio.unwrap_or_default())?)
    }
}
