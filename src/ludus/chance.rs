//! Fair dice and a fair needle, from a seed.

use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg32;

use super::{Awaited, Face, Mode, Pips, Throw, Virtue};

/// A source of throws. The same seed gives the same throws on every platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Pcg32);

impl Chance {
    /// The throws of a seed.
    pub fn new(seed: u64) -> Chance {
        Chance(Pcg32::seed_from_u64(seed))
    }

    /// A source for one throw of a seeded game, so that the game can resume at any throw.
    pub(crate) fn for_throw(seed: u64, throws_before: u64) -> Chance {
        let mut chance = Chance::new(seed);
        chance.0.advance(throws_before << 8);
        chance
    }

    /// Throws the dice or spins the needle.
    pub fn throw(&mut self, awaited: Awaited) -> Throw {
        if awaited == Awaited::Turn(Mode::Pointer) {
            return Throw::Pointer(Virtue::from_index(self.below(56)));
        }
        let cubes = [(); 3].map(|()| Pips::ALL[self.below(6) as usize]);
        awaited.throw(cubes, Face::ALL[self.below(4) as usize])
    }

    fn below(&mut self, bound: u32) -> u32 {
        // The last, partial run of residues would favour the low ones.
        let fair = u32::MAX - u32::MAX % bound;
        loop {
            let draw = self.0.next_u32();
            if draw < fair {
                return draw % bound;
            }
        }
    }

    /// Strictly between 0 and 1.
    pub(super) fn fraction(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 0.5) / (f64::from(u32::MAX) + 1.0)
    }
}
