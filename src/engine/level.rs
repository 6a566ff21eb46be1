//! The five strengths of the computer.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};

use super::{Settings, Weights};

/// A strength from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Level(u8);

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Level, D::Error> {
        Level::new(u8::deserialize(from)?).ok_or_else(|| D::Error::custom("no such level"))
    }
}

/// Leaves room, within 2.5 s, to start a worker and build its tables.
const TIME_CAP_MS: u32 = 2_300;

impl Level {
    /// The levels, weakest first.
    pub const ALL: [Level; 5] = [Level(1), Level(2), Level(3), Level(4), Level(5)];

    /// The level of that number, if there is one.
    pub const fn new(number: u8) -> Option<Level> {
        if matches!(number, 1..=5) { Some(Level(number)) } else { None }
    }

    /// 1 to 5.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// How it thinks. The seed varies its games.
    pub fn settings(self, seed: u64) -> Settings {
        let (depth, nodes, sight, lapses, noise) = match self.0 {
            1 => (1, 1_000, 3, 35, 30),
            2 => (2, 1_000, 7, 18, 16),
            3 => (Settings::DEEPEST, 2_000, Settings::FULL_SIGHT, 10, 10),
            4 => (Settings::DEEPEST, 20_000, Settings::FULL_SIGHT, 3, 6),
            _ => (Settings::DEEPEST, 600_000, Settings::FULL_SIGHT, 0, 3),
        };
        let millis = Some(TIME_CAP_MS);
        Settings { depth, nodes, millis, sight, lapses, noise, seed, weights: Weights::default() }
    }
}
