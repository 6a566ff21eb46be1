//! The 48 pieces, and the layers of the pyramids.

use std::fmt;

use super::army::{FIRST_FACES, FIRST_LAYERS, NUMBERS, UNITS};
use super::{Shape, Side};

/// One of the 48 pieces, as it now is, or one layer of a pyramid.
///
/// Even's two circles 4 are different pieces, as are Odd's two circles 9. Under some rules a piece
/// is turned to fight for its captor, and a pyramid loses layers: neither then equals its old self.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Its place among the [`UNITS`].
    pub(super) unit: u8,
    pub(super) turned: bool,
    /// A bit for each layer that a pyramid has lost, from the top down.
    pub(super) lost: u8,
}

impl Piece {
    /// The piece of that side, shape and number, if its army has one.
    pub fn new(side: Side, shape: Shape, number: u16) -> Option<Piece> {
        Piece::army(side).find(|piece| piece.shape() == shape && piece.number() == number)
    }

    /// A side's 24 pieces, by number and then shape.
    pub fn army(side: Side) -> impl Iterator<Item = Piece> {
        (0..24).map(move |place| Piece::from_index(24 * side as usize + place))
    }

    /// All 48, Even's first.
    pub(crate) fn all() -> impl Iterator<Item = Piece> {
        (0..48).map(Piece::from_index)
    }

    /// The first piece of either army that has a number.
    pub(crate) fn bearing(number: u16) -> Option<Piece> {
        Piece::all().find(|piece| piece.number() == number)
    }

    /// Each number that some piece has, in rising order.
    pub(crate) fn numbers() -> impl Iterator<Item = u16> {
        (2..=361).filter(|&number| Piece::bearing(number).is_some())
    }

    /// The side that it fights for: that of its army, unless it is turned.
    pub const fn side(self) -> Side {
        // A bit for each of Odd's pieces and layers.
        const ODD: u64 = 0xff_ffff << 24 | u64::MAX << FIRST_LAYERS[1];
        let is_odd = (ODD >> self.unit & 1 != 0) != self.turned;
        if is_odd { Side::Odd } else { Side::Even }
    }

    /// The army that it came from.
    pub const fn origin(self) -> Side {
        Piece { turned: false, ..self }.side()
    }

    /// Whether it was captured, and now fights for its captor.
    pub const fn is_turned(self) -> bool {
        self.turned
    }

    /// The same piece, fighting for the other side. Pyramids and their layers are never turned.
    pub const fn turned_over(self) -> Option<Piece> {
        if self.is_pyramid() || self.is_layer() {
            return None;
        }
        Some(Piece { turned: !self.turned, ..self })
    }

    /// Whether it is one layer of a pyramid, which is written `L36`.
    pub const fn is_layer(self) -> bool {
        self.unit >= 48
    }

    /// Its shape. A layer is a circle, a triangle or a square.
    pub const fn shape(self) -> Shape {
        UNITS[self.index()].0
    }

    /// Its number; a pyramid's is the sum of the layers that it still has.
    pub const fn number(self) -> u16 {
        NUMBERS[self.face()].all[0]
    }

    /// The numbers of the layers that a pyramid still has, base first. Other pieces have none.
    pub const fn layers(self) -> &'static [u16] {
        let numbers = &NUMBERS[self.face()];
        numbers.all.split_at(numbers.count as usize).0.split_at(1).1
    }

    pub(crate) const fn is_pyramid(self) -> bool {
        self.unit == Piece::pyramid(Side::Even).unit || self.unit == Piece::pyramid(Side::Odd).unit
    }

    pub(super) const fn is_whole(self) -> bool {
        self.lost == 0
    }

    /// The numbers at which it can be struck: its own, then any layers.
    #[inline]
    pub(crate) fn targets(self) -> impl Iterator<Item = u16> + Clone {
        let numbers = &NUMBERS[self.face()];
        // A last layer is the total.
        let count = if numbers.count == 2 { 1 } else { numbers.count };
        numbers.all[..count.into()].iter().copied()
    }

    /// Whether a strike at `number` takes it without a ransom, under rules that have ransom.
    pub(crate) const fn falls_to(self, number: u16) -> bool {
        number == self.number() || matches!(self.layers(), [base, ..] if *base == number)
    }

    pub(crate) const fn digits(self) -> u16 {
        self.number().ilog10() as u16 + 1
    }

    pub(crate) const fn pyramid(side: Side) -> Piece {
        Piece::from_index([20, 45][side as usize])
    }

    /// The piece with the number of the pyramid's base, which is its proper ransom.
    pub(crate) const fn ransom(side: Side) -> Piece {
        Piece::from_index([12, 38][side as usize])
    }

    /// The first of the pieces that are written alike.
    pub(crate) const fn canonical(self) -> Piece {
        let is_twin = matches!(self.unit, 2 | 28);
        Piece { unit: self.unit - is_twin as u8, lost: 0, ..self }
    }

    pub(crate) const fn from_index(index: usize) -> Piece {
        Piece { unit: index as u8, turned: false, lost: 0 }
    }

    /// Below 48 for a piece and below 64 for a layer. It lasts through turning and damage.
    pub(crate) const fn index(self) -> usize {
        self.unit as usize
    }

    /// An index for tables keyed by a piece's numbers: `index`, except that each damaged pyramid has its own.
    #[inline(always)]
    pub(super) const fn face(self) -> usize {
        match self.lost {
            0 => self.index(),
            lost => FIRST_FACES[self.origin() as usize] + lost as usize,
        }
    }
}

/// A pyramid keeps the name that it began with, whatever it has lost.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = if self.is_layer() { 'L' } else { self.shape().letter() };
        write!(f, "{letter}{}{}", UNITS[self.index()].1, if self.turned { "*" } else { "" })
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {self}", self.side())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pieces_named_by_index_are_the_right_ones() {
        for side in Side::ALL {
            let pyramid = Piece::pyramid(side);
            assert_eq!(format!("P{}", pyramid.number()), pyramid.to_string());
            assert_eq!(Piece::ransom(side).number(), pyramid.layers()[0]);
            for piece in Piece::army(side) {
                let first = Piece::new(side, piece.shape(), piece.number());
                assert_eq!(Some(piece.canonical()), first);
            }
        }
    }
}
