//! The patterns that one column of a table of throws may show.

use std::collections::HashSet;
use std::ops::Range;

use super::cell::{Kind, kind, number, throws, without_decimals};
use crate::ludus::Virtue;
use crate::record::table::{Row, most};

/// In fewer rows, real dice often show a pattern by chance.
pub(super) const ROWS_FOR_A_PATTERN: usize = 5;

pub(super) struct Column<'a> {
    pub at: usize,
    pub cells: Vec<(&'a Row, &'a str)>,
    /// That of most of its cells.
    pub kind: Option<Kind>,
}

impl Column<'_> {
    fn steps(&self, is_step: impl Fn(u64, u64) -> bool) -> bool {
        let numbers: Vec<u64> = self.cells.iter().filter_map(|own| number(own.1)).collect();
        most(4, numbers.windows(2).map(|pair| is_step(pair[0], pair[1])))
    }

    pub fn counts(&self) -> bool {
        self.steps(|last, next| next == last + 1)
    }

    /// As the numbers of rows, rounds and pairs do, it stays, goes up by one or begins again.
    pub fn is_orderly(&self) -> bool {
        let first = self.cells.iter().find_map(|own| number(own.1));
        (first == Some(1) || self.cells.len() >= ROWS_FOR_A_PATTERN)
            && self.steps(|last, next| next == last || next == last + 1 || Some(next) == first)
    }

    /// Whether it adds up the three columns from this one on.
    fn sums(&self, from: Option<usize>) -> bool {
        let is_sum = |&(row, cell): &(&Row, &str)| {
            let dice = row.cells.get(from?..from? + 3)?.iter().map(|die| number(die));
            Some(number(cell)? == dice.sum::<Option<u64>>()?)
        };
        most(4, self.cells.iter().filter_map(is_sum))
    }

    pub fn is_no_die(&self) -> bool {
        let is_sum = || self.sums(self.at.checked_sub(3)) || self.sums(Some(self.at + 1));
        self.is_orderly() || !self.is_all(4, Kind::Die) || is_sum()
    }

    /// Whether these columns, which begin with it, name again the virtue that the earlier ones name.
    pub fn repeats(&self, width: usize, earlier: Range<usize>) -> bool {
        let is_same = |&(row, _): &(&Row, &str)| {
            Some(virtue(row, self.at..self.at + width)? == virtue(row, earlier.clone())?)
        };
        most(4, self.cells.iter().filter_map(is_same))
    }

    /// The same, but not by the chance of a single row.
    pub fn copies(&self, width: usize, earlier: Range<usize>) -> bool {
        self.cells.len() > 1 && self.repeats(width, earlier)
    }

    /// Whether it may say how often the throw in these columns came up. A tally lists none twice.
    pub fn tallies(&self, throw: Range<usize>) -> bool {
        let (mut seen, mut running, mut follows) = (HashSet::new(), 0, Vec::new());
        for &(row, cell) in &self.cells {
            let (Some(own), Some(virtue)) = (number(cell), virtue(row, throw.clone())) else {
                continue;
            };
            let points = u64::from(virtue.points());
            running += points;
            follows.push([points, running].contains(&own));
            if !seen.insert(&row.cells[throw.clone()]) {
                return false;
            }
        }
        seen.len() > 1
            && self.kind != Some(Kind::Throws)
            && most(4, self.cells.iter().map(|own| number(own.1).is_some()))
            && !most(4, follows.into_iter())
            && !self.counts()
    }

    pub fn is_all(&self, fifths: usize, own: Kind) -> bool {
        most(fifths, self.cells.iter().map(|cell| kind(cell.1) == own))
    }

    /// A column of `M` and `F`, or a class's letter, may look like the fourth die.
    pub fn may_be_no_face(&self) -> bool {
        let letters = || self.cells.iter().map(|own| own.1.to_ascii_uppercase());
        self.cells.len() > 1
            && (letters().all(|own| own == "M" || own == "F") || letters().min() == letters().max())
    }
}

fn virtue(row: &Row, columns: Range<usize>) -> Option<Virtue> {
    let cells = row.cells.get(columns)?.iter().map(|cell| without_decimals(cell));
    Some(throws(&cells.collect::<Vec<_>>().join(" "))?[0].virtue())
}
