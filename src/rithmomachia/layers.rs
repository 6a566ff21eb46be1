//! The layers that a pyramid has, and has lost.

use super::bitsets::PieceSet;
use super::{Piece, Side};

impl Piece {
    /// The layer of that number, if the pyramid of `side` has one.
    pub fn layer(side: Side, number: u16) -> Option<Piece> {
        PieceSet::layers(side).find(|layer| layer.number() == number)
    }

    /// The layers that a pyramid still has, base first, each with its shape.
    pub fn standing_layers(self) -> impl Iterator<Item = Piece> {
        self.layer_set().descending()
    }

    /// The layers that a pyramid has lost, base first.
    pub fn lost_layers(self) -> impl Iterator<Item = Piece> {
        PieceSet::from_layer_bits(self.lost, self.origin()).descending()
    }

    pub(crate) fn layer_set(self) -> PieceSet {
        let all = if self.is_pyramid() { PieceSet::layers(self.origin()) } else { PieceSet::EMPTY };
        all - PieceSet::from_layer_bits(self.lost, self.origin())
    }

    /// What it has become, given which pieces are `turned` and which layers are `captured`.
    #[inline(always)]
    pub(super) const fn given(self, turned: PieceSet, captured: PieceSet) -> Piece {
        let lost = if self.is_pyramid() { captured.layer_bits(self.origin()) } else { 0 };
        Piece { unit: self.unit, turned: turned.contains(self), lost }
    }

    /// One piece of each face that can stand on a board.
    pub(super) fn faces() -> impl Iterator<Item = Piece> {
        let damaged = |side| {
            let states = 1..(1 << PieceSet::layers(side).len()) - 1;
            states.map(move |lost| Piece { lost, ..Piece::pyramid(side) })
        };
        Piece::all().chain(Side::ALL.into_iter().flat_map(damaged))
    }
}
