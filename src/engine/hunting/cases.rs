//! Sets of strikes, or of ambushes, by their places in the tables.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

/// The armies' numbers allow fewer strikes than this, and fewer ambushes.
pub(super) const MOST_CASES: usize = 128;

/// Added to the danger of an attack that may be possible at once, so that totals count them.
pub(super) const IMMINENT: u32 = 1 << 16;

/// The grade of an attack that is not in prospect. Lower grades are nearer.
pub(super) const REMOTE: u8 = 8;

/// A bitset in two words, because wasm has no cheap way to find the bits of a `u128`.
#[derive(Clone, Copy, Default)]
pub(super) struct Cases([u64; 2]);

impl Cases {
    pub(super) const NONE: Cases = Cases([0; 2]);
    pub(super) const ALL: Cases = Cases([u64::MAX; 2]);

    pub(super) fn only(case: usize) -> Cases {
        Cases([0, 1].map(|word| u64::from(case / 64 == word) << (case % 64)))
    }
}

impl Iterator for Cases {
    type Item = usize;

    /// One loop serves both words, for the end of each loop costs a mispredicted branch.
    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let [low, high] = self.0;
        let upper = u64::from(low == 0);
        let word = low | high & upper.wrapping_neg();
        self.0 = [low & low.wrapping_sub(1), high & high.wrapping_sub(upper)];
        (word != 0).then(|| (word.trailing_zeros() as usize + 64 * upper as usize) % MOST_CASES)
    }
}

impl BitOrAssign for Cases {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Cases) {
        *self = *self | other;
    }
}

impl BitAnd for Cases {
    type Output = Cases;

    #[inline(always)]
    fn bitand(self, other: Cases) -> Cases {
        Cases([self.0[0] & other.0[0], self.0[1] & other.0[1]])
    }
}

impl BitOr for Cases {
    type Output = Cases;

    #[inline(always)]
    fn bitor(self, other: Cases) -> Cases {
        Cases([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

impl Not for Cases {
    type Output = Cases;

    fn not(self) -> Cases {
        Cases(self.0.map(|word| !word))
    }
}
