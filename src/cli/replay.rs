//! Checking the record of a game.

use std::fs::File;
use std::io::{Read, Write};
use std::path::PathBuf;

use super::Outcome;
use crate::record::{LONGEST_FILE, Played, Record, decode};

/// The characters kept at each end of a long message.
const KEPT_LETTERS: usize = 120;

#[derive(clap::Args)]
pub(super) struct Replay {
    /// A record of either game or a link to one, in UTF-8 or UTF-16
    file: PathBuf,
}

impl Replay {
    pub(super) fn run(&self, out: &mut dyn Write) -> Outcome {
        let Record { played, .. } = self.read().map_err(|error| {
            format!("{}: {}", self.file.display(), without_middle(&error.to_string()))
        })?;
        writeln!(out, "game {}", played.kind())?;
        writeln!(out, "turns {}", played.length())?;
        writeln!(out, "result {}", played.result())?;
        match played {
            Played::Battle(battle) => writeln!(out, "position {}", battle.game.position())?,
            Played::Study(study) => {
                writeln!(out, "position {}", study.main_line().game.position())?;
                writeln!(out, "variations {}", study.variations())?;
                writeln!(out, "comments {}", study.comments())?;
            }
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
        let mut bytes = Vec::new();
        File::open(&self.file)?.take(LONGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
        Ok(Record::from_pasted(&decode(&bytes)?)?.record)
    }
}

/// Cuts the middle out of a long message, keeping the line number before a huge quote and the cause after.
fn without_middle(message: &str) -> String {
    let mut places = message.char_indices().map(|(place, _)| place);
    match (places.nth(KEPT_LETTERS), places.nth_back(KEPT_LETTERS)) {
        (Some(start), Some(end)) => format!("{}…{}", &message[..start], &message[end..]),
        _ => message.into(),
    }
}
