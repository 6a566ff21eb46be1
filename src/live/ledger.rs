//! A class's throws. All throw at once, so these stay out of the room's history.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Key;
use crate::ludus::{Pips, Throw};
use crate::record::Dice;

/// For each pupil, until the chart is cleared.
pub const MOST_ROLLS: usize = 1000;

/// Three ordinary dice. It is written as their pips, such as 136, and negative if they were real.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "i16", into = "i16")]
pub struct Roll {
    pub cubes: [Pips; 3],
    pub dice: Dice,
}

impl Roll {
    pub fn throw(self) -> Throw {
        Throw::Pips(self.cubes)
    }
}

impl From<Roll> for i16 {
    fn from(Roll { cubes, dice }: Roll) -> i16 {
        let written = cubes.iter().fold(0, |written, pips| written * 10 + i16::from(pips.count()));
        if dice == Dice::Real { -written } else { written }
    }
}

impl TryFrom<i16> for Roll {
    type Error = &'static str;

    fn try_from(written: i16) -> Result<Roll, Self::Error> {
        let dice = if written < 0 { Dice::Real } else { Dice::Simulated };
        match written.unsigned_abs().to_string().parse() {
            Ok(Throw::Pips(cubes)) => Ok(Roll { cubes, dice }),
            _ => Err("not the pips of three dice"),
        }
    }
}

/// One pupil's throws, by the page that made them. Each page only adds to its own, so any two copies join.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rolls(BTreeMap<u32, Vec<Roll>>);

impl From<Vec<Roll>> for Rolls {
    fn from(rolls: Vec<Roll>) -> Rolls {
        Rolls([(0, rolls)].into())
    }
}

impl Rolls {
    pub fn iter(&self) -> impl Iterator<Item = Roll> {
        self.0.values().flatten().copied()
    }

    pub fn count(&self) -> usize {
        self.0.values().map(Vec::len).sum()
    }

    /// A page's last throw, or else any page's.
    pub(super) fn last(&self, page: Option<u32>) -> Option<Roll> {
        page.and_then(|page| self.0.get(&page)).or(self.0.values().last())?.last().copied()
    }

    pub(super) fn push(&mut self, page: u32, roll: Roll) {
        self.0.entry(page).or_default().push(roll);
    }

    pub(super) fn merge(&mut self, other: &Rolls) {
        // Two devices may each reach the limit before they hear of one another.
        let mut room = (2 * MOST_ROLLS).saturating_sub(self.count());
        for (&page, rolls) in &other.0 {
            let known = self.0.get(&page).map_or(0, Vec::len);
            for &roll in rolls.iter().skip(known).take(room) {
                self.push(page, roll);
                room -= 1;
            }
        }
    }
}

/// The teacher's has every pupil's throws. A pupil's has only their own, from the time they join.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ledger {
    pub round: u32,
    pub rolls: BTreeMap<Key, Rolls>,
}

impl Ledger {
    pub fn count(&self, pupil: Key) -> usize {
        self.rolls.get(&pupil).map_or(0, Rolls::count)
    }

    pub fn total(&self) -> usize {
        self.rolls.values().map(Rolls::count).sum()
    }

    pub(super) fn turn_to(&mut self, round: u32) {
        if round > self.round {
            self.round = round;
            self.rolls.values_mut().for_each(|rolls| *rolls = Rolls::default());
        }
    }

    /// Adds what another tab has kept.
    pub(super) fn merge(&mut self, other: &Ledger) {
        self.turn_to(other.round);
        for (&pupil, rolls) in &other.rolls {
            let own = self.rolls.entry(pupil).or_default();
            if self.round == other.round {
                own.merge(rolls);
            }
        }
    }
}
