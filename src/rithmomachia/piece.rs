//! The 48 pieces, and sets of them as `u64` masks.

use std::fmt;

use super::Side;
use super::army::{EVEN_LAYERS, ODD_LAYERS, PIECES};

/// A piece's shape, which sets how far it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    /// Written `C`.
    Circle,
    /// Written `T`.
    Triangle,
    /// Written `S`.
    Square,
    /// Written `P`.
    Pyramid,
}

impl Shape {
    /// The four shapes.
    pub const ALL: [Shape; 4] = [Shape::Circle, Shape::Triangle, Shape::Square, Shape::Pyramid];

    pub(crate) const fn letter(self) -> char {
        ['C', 'T', 'S', 'P'][self as usize]
    }

    pub(crate) const fn id(self) -> &'static str {
        ["circle", "triangle", "square", "pyramid"][self as usize]
    }
}

/// One of the 48 pieces. Even's two circles 4 are different pieces, as are Odd's two circles 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece(u8);

impl Piece {
    /// The piece of that side, shape and number, if its army has one.
    pub fn new(side: Side, shape: Shape, number: u16) -> Option<Piece> {
        Piece::army(side).find(|piece| piece.shape() == shape && piece.number() == number)
    }

    /// A side's 24 pieces, by number and then shape.
    pub fn army(side: Side) -> impl Iterator<Item = Piece> {
        pieces(army_mask(side))
    }

    /// All 48, Even's first.
    pub(crate) fn all() -> impl Iterator<Item = Piece> {
        (0..48).map(Piece)
    }

    /// The first piece of either army that has a number.
    pub(crate) fn bearing(number: u16) -> Option<Piece> {
        Piece::all().find(|piece| piece.number() == number)
    }

    /// Each number that some piece has, in rising order.
    pub(crate) fn numbers() -> impl Iterator<Item = u16> {
        (2..=361).filter(|&number| Piece::bearing(number).is_some())
    }

    /// The army that it belongs to.
    pub const fn side(self) -> Side {
        if self.0 < 24 { Side::Even } else { Side::Odd }
    }

    /// Its shape.
    pub const fn shape(self) -> Shape {
        PIECES[self.index()].0
    }

    /// Its number; a pyramid's is the sum of its layers.
    pub const fn number(self) -> u16 {
        PIECES[self.index()].1
    }

    /// A pyramid's layers, base first. Other pieces have none.
    pub const fn layers(self) -> &'static [u16] {
        match (self.shape(), self.side()) {
            (Shape::Pyramid, Side::Even) => &EVEN_LAYERS,
            (Shape::Pyramid, Side::Odd) => &ODD_LAYERS,
            _ => &[],
        }
    }

    /// The numbers at which it can be struck: its own, then any layers.
    pub(crate) fn targets(self) -> impl Iterator<Item = u16> {
        std::iter::once(self.number()).chain(self.layers().iter().copied())
    }

    /// Whether a strike at `number` takes it without a ransom.
    pub(crate) const fn falls_to(self, number: u16) -> bool {
        number == self.number() || matches!(self.layers(), [base, ..] if *base == number)
    }

    pub(crate) const fn digits(self) -> u16 {
        self.number().ilog10() as u16 + 1
    }

    pub(crate) const fn pyramid(side: Side) -> Piece {
        Piece([20, 45][side as usize])
    }

    /// The piece with the number of the pyramid's base, which is its proper ransom.
    pub(crate) const fn ransom(side: Side) -> Piece {
        Piece([12, 38][side as usize])
    }

    /// The first of the pieces that are written alike.
    pub(crate) const fn canonical(self) -> Piece {
        match self.0 {
            2 | 28 => Piece(self.0 - 1),
            _ => self,
        }
    }

    pub(crate) const fn from_index(index: usize) -> Piece {
        Piece(index as u8)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.0
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.shape().letter(), self.number())
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {self}", self.side())
    }
}

pub(crate) const fn army_mask(side: Side) -> u64 {
    0xff_ffff << (24 * side as u32)
}

/// The pieces of a mask, by side, number and shape.
pub(crate) fn pieces(mut mask: u64) -> impl Iterator<Item = Piece> {
    std::iter::from_fn(move || {
        (mask != 0).then(|| {
            let piece = Piece(mask.trailing_zeros() as u8);
            mask &= mask - 1;
            piece
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_named_by_index_are_the_right_ones() {
        for side in Side::ALL {
            let pyramid = Piece::pyramid(side);
            assert_eq!(pyramid.layers().iter().sum::<u16>(), pyramid.number());
            assert_eq!(Piece::ransom(side).number(), pyramid.layers()[0]);
            for piece in Piece::army(side) {
                let first = Piece::new(side, piece.shape(), piece.number());
                assert_eq!(Some(piece.canonical()), first);
            }
        }
    }
}
