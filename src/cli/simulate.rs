//! The `simulate` command: single turns, or whole games.

use std::io::Write;

use clap::{Args, value_parser};

use super::{Outcome, progress};
use crate::ludus::{Ending, Karitas, Mode, Rules};
use crate::odds::{Series, Simulation};

/// Throws between two steps of the progress bar.
const BATCH: u32 = 10_000;

#[derive(Args)]
pub(super) struct Simulate {
    /// Turns to throw, with every virtue free; prints each virtue's wins against its odds
    #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u32).range(1..=100_000_000))]
    throws: u32,
    /// Whole games to play instead; prints each seat's share of the wins, with its 95% interval
    #[arg(long, conflicts_with = "throws", value_parser = value_parser!(u32).range(1..=1_000_000))]
    games: Option<u32>,
    /// letters, pips or pointer
    #[arg(long, default_value = "letters")]
    mode: Mode,
    /// The second throw for Karitas: any-a, one-cube or all-vowels
    #[arg(long, value_name = "READING", default_value = "any-a")]
    karitas: Karitas,
    /// The same seed gives the same throws, here and on the page
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// With --games, 1 to 30 [default: 2]
    #[arg(long, requires = "games", conflicts_with = "throws")]
    players: Option<u8>,
    /// With --games: all, majority, first-N or noon-R [default: as in a new game]
    #[arg(long, requires = "games", conflicts_with = "throws")]
    ending: Option<Ending>,
    /// With --games, print how many games took how many turns
    #[arg(long, requires = "games", conflicts_with = "throws")]
    lengths: bool,
}

impl Simulate {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        let Simulate { mode, karitas, seed, .. } = *self;
        let table = if let Some(games) = self.games {
            let players = self.players.unwrap_or(Rules::default().players);
            let ending = self.ending.unwrap_or(Ending::usual(players));
            let rules = Rules { mode, karitas, players, ending, ..Rules::default() };
            let mut series = Series::new(rules, seed)?;
            progress::bar(games.into(), "games")
                .wrap_iter(0..games)
                .for_each(|_| series.play_one());
            if self.lengths { series.lengths_table() } else { series.seats_table() }
        } else {
            let mut simulation = Simulation::new(mode, karitas, seed);
            let bar = progress::bar(self.throws.into(), "throws");
            for thrown in (0..self.throws).step_by(BATCH as usize) {
                let batch = BATCH.min(self.throws - thrown);
                simulation.run(batch);
                bar.inc(batch.into());
            }
            simulation.tally.wins_table()
        };
        Ok(write!(out, "{}", table.csv())?)
    }
}
