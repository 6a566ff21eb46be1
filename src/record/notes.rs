//! The comments after `;` in a record.

use std::collections::BTreeSet;

use super::LONGEST_NOTES;

/// Each with the number of words before it, in that order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes(pub(super) Vec<(usize, String)>);

impl Notes {
    /// Takes in those of another copy of the game, unless the record could then not be read.
    pub fn join(&mut self, other: &Notes) {
        let known: BTreeSet<_> = self.0.iter().collect();
        let new = other.0.iter().filter(|note| !known.contains(note));
        let mut both = Notes(self.0.iter().chain(new).cloned().collect());
        both.0.sort_by_key(|(place, _)| *place);
        if both.fit() {
            *self = both;
        }
    }

    pub(super) fn fit(&self) -> bool {
        self.0.iter().map(|(_, note)| "\n; ".len() + note.len()).sum::<usize>() <= LONGEST_NOTES
    }
}
