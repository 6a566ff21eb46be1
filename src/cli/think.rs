//! The `think` command.

use std::io::Write;
use std::time::Instant;

use clap::{Args, value_parser};

use super::Outcome;
use super::position::GameArgs;
use crate::engine::{Level, Reply, Settings, think};
use crate::rithmomachia::Game;

/// The greatest limits: each allows a search of roughly an hour.
pub(super) const MOST_DEPTH: i64 = 24;
pub(super) const MOST_NODES: u64 = 10_000_000_000;
pub(super) const MOST_MILLIS: i64 = 3_600_000;

#[derive(Args)]
#[group(required = true, multiple = false)]
struct Limit {
    /// Search so many turns ahead, at most 24
    #[arg(long, value_parser = value_parser!(u8).range(1..=MOST_DEPTH))]
    depth: Option<u8>,
    /// Search so many positions
    #[arg(long, value_parser = value_parser!(u64).range(1..=MOST_NODES))]
    nodes: Option<u64>,
    /// Search for so many milliseconds
    #[arg(long, value_parser = value_parser!(u32).range(1..=MOST_MILLIS))]
    ms: Option<u32>,
    /// Play as level 1 to 5 does
    #[arg(long, value_parser = value_parser!(u8).range(1..=5))]
    level: Option<u8>,
}

#[derive(Args)]
pub(super) struct Think {
    #[command(flatten)]
    limit: Limit,
    /// Varies the play of a level
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    game: GameArgs,
}

impl Think {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        let Limit { depth, nodes, ms, level } = self.limit;
        let settings = match level.and_then(Level::new) {
            Some(level) => level.settings(self.seed),
            None => Settings {
                depth: depth.unwrap_or(Settings::DEEPEST),
                nodes: nodes.unwrap_or(u64::MAX),
                millis: ms,
                ..Settings::default()
            },
        };
        let reply = think_by_the_clock(&self.game.game()?, &settings);
        Ok(writeln!(out, "{}", reply.ok_or("the game is over, so there is no turn to choose")?)?)
    }
}

pub(super) fn think_by_the_clock(game: &Game, settings: &Settings) -> Option<Reply> {
    let start = Instant::now();
    think(game, settings, &|| start.elapsed().as_secs_f64() * 1e3)
}
