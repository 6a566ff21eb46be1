//! Where a piece can go among the others.

use super::bitsets::SquareSet;
use super::board::Board;
use super::description::Generator;
use super::geometry::{Line, between, destinations};
use super::lookup::Lookup;
use super::{Piece, Rules, Square};

impl Board {
    /// The squares to which a piece on the board can move.
    #[inline]
    pub(crate) fn destinations(&self, rules: Rules, piece: Piece) -> SquareSet {
        let (from, occupied) = (self.square(piece), self.occupied());
        if rules.generator() == Generator::Ransom {
            return destinations(from, rules.distance(piece.shape()), occupied);
        }
        let ways = Lookup::of(rules).ways(self.current(piece), from);
        let is_open = |&to: &Square| !between(from, to).meets(occupied);
        let marches = match ways.passed.meets(occupied) {
            true => (ways.marches - occupied).filter(is_open).collect(),
            false => ways.marches,
        };
        (marches | ways.leaps) - occupied
    }

    /// Whether the piece on `from` could march to `to`, were that square empty.
    pub(super) fn reaches(&self, rules: Rules, from: Square, to: Square) -> bool {
        let march = |(piece, line)| rules.is_march(rules.mobility(piece), line);
        self.at(from).zip(Line::joining(from, to)).is_some_and(march)
            && !between(from, to).meets(self.occupied())
    }
}
