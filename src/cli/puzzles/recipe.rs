//! What makes each grade of each theme.

use std::ops::RangeInclusive;

use super::theme::Theme::{self, *};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Recipe {
    pub(super) theme: Theme,
    pub(super) grade: u8,
    shortest: u8,
    longest: u8,
    /// Pruning stops at this many pieces.
    pub(super) pieces: usize,
}

const fn recipe(theme: Theme, grade: u8, within: RangeInclusive<u8>, pieces: usize) -> Recipe {
    Recipe { theme, grade, shortest: *within.start(), longest: *within.end(), pieces }
}

pub(super) const RECIPES: [Recipe; 24] = [
    recipe(Meeting, 1, 1..=1, 5),
    recipe(Meeting, 2, 1..=1, 18),
    recipe(Meeting, 3, 3..=3, 16),
    recipe(Assault, 1, 1..=1, 4),
    recipe(Assault, 2, 1..=1, 16),
    recipe(Assault, 3, 3..=3, 16),
    recipe(Ambush, 1, 1..=1, 5),
    recipe(Ambush, 2, 1..=1, 14),
    recipe(Ambush, 3, 3..=3, 16),
    recipe(Siege, 1, 1..=1, 7),
    recipe(Siege, 2, 1..=1, 18),
    recipe(Siege, 3, 3..=3, 14),
    recipe(DoubleThreat, 1, 3..=3, 5),
    recipe(DoubleThreat, 2, 3..=3, 12),
    recipe(DoubleThreat, 3, 5..=5, 12),
    recipe(Defence, 1, 2..=2, 6),
    recipe(Defence, 2, 2..=2, 14),
    recipe(Defence, 3, 4..=4, 12),
    recipe(Ransom, 1, 1..=2, 5),
    recipe(Ransom, 2, 2..=3, 14),
    recipe(Ransom, 3, 3..=5, 14),
    recipe(Triumph, 1, 3..=3, 5),
    recipe(Triumph, 2, 3..=3, 14),
    recipe(Triumph, 3, 5..=5, 12),
];

impl Recipe {
    pub(super) fn allows(&self, within: u8) -> bool {
        (self.shortest..=self.longest).contains(&within)
    }
}
