//! Telling a misspelt tag from another program's.

use super::sheet::{Sheet, Tag};
use super::{BattleTerms, Fault, LudusTerms, RecordError, Terms, is_ludus};

/// The tags without which a record would be another game.
const TERMS: [&str; 16] = [
    "Game",
    "Rules",
    "Victory",
    "Position",
    "Opponent",
    "Side",
    "Mode",
    "Ending",
    "Field",
    "Karitas",
    "Unions",
    "Karitas-Twice",
    "Players",
    "Computer",
    "Seed",
    "Real-Dice",
];

/// Refuses an unknown tag that is spelt nearly like a missing one, and has a value fit for it.
/// So PGN's `[Site "York"]` is still passed over.
pub(super) fn check(sheet: &Sheet) -> Result<(), RecordError> {
    for term in TERMS {
        let name = term.to_ascii_lowercase();
        let is_meant = |tag: &&Tag| {
            is_near(&tag.name, &name) && takes(&name, &tag.value) && !takes(&tag.name, &tag.value)
        };
        if sheet.tag(&name).is_none()
            && let Some(tag) = sheet.tags().iter().find(is_meant)
        {
            return Err(tag.fault(Fault::Misspelt(tag.name.clone(), term)));
        }
    }
    Ok(())
}

fn is_near(written: &str, name: &str) -> bool {
    let slips = if name.len() < 8 { 1 } else { 2 };
    written.len().abs_diff(name.len()) <= slips && strsim::osa_distance(written, name) <= slips
}

fn takes(name: &str, value: &str) -> bool {
    name == "game" && is_ludus(value).is_some()
        || LudusTerms::default().set(name, value).is_ok()
        || BattleTerms::default().set(name, value).is_ok()
}
