//! The `odds` command.

use std::io::Write;

use clap::Args;

use super::Outcome;
use crate::ludus::Karitas;
use crate::odds::exact::virtues_table;

#[derive(Args)]
pub(super) struct Odds {
    /// The second throw for Karitas: any-a, one-cube or all-vowels
    #[arg(long, value_name = "READING", default_value = "any-a")]
    karitas: Karitas,
}

impl Odds {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        Ok(write!(out, "{}", virtues_table(self.karitas).csv())?)
    }
}
