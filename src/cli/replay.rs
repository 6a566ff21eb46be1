//! Checking the record of a game.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use super::Outcome;
use crate::record::{LONGEST_RECORD, Played, Record, RecordError};

#[derive(clap::Args)]
pub(super) struct Replay {
    /// A record of either game, in UTF-8
    file: PathBuf,
}

impl Replay {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        let Record { played, .. } =
            self.read().map_err(|error| format!("{}: {error}", self.file.display()))?;
        writeln!(out, "game {}", played.kind())?;
        writeln!(out, "turns {}", played.length())?;
        writeln!(out, "result {}", played.result())?;
        match played {
            Played::Battle(battle) => writeln!(out, "position {}", battle.game.position())?,
            Played::Ludus(ludus) => {
                for seat in 0..ludus.game.rules().players {
                    let (count, points) = (ludus.game.count(seat), ludus.game.score(seat).total());
                    writeln!(out, "seat {} virtues {count} points {points}", seat + 1)?;
                }
            }
        }
        Ok(())
    }

    fn read(&self) -> Result<Record, Box<dyn std::error::Error>> {
        let mut head = File::open(&self.file)?.take(LONGEST_RECORD as u64 + 1);
        let text = io::read_to_string(&mut head);
        if head.limit() == 0 {
            return Err(RecordError::TooLarge.into());
        }
        Ok(text?.parse()?)
    }
}
