//! The comments after `;` in a record.

use std::collections::BTreeSet;

/// Each with the number of words before it, in that order.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes(pub(super) Vec<(usize, String)>);

impl Notes {
    /// Takes in those of another copy of the game.
    pub fn join(&mut self, other: &Notes) {
        let known: BTreeSet<_> = self.0.iter().collect();
        let new: Vec<_> = other.0.iter().filter(|note| !known.contains(note)).cloned().collect();
        self.0.extend(new);
        self.0.sort_by_key(|(place, _)| *place);
    }
}
