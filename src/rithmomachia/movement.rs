//! How each piece marches and leaps, on an empty board.

use super::bitsets::SquareSet;
use super::clauses::{FREE_MARCH, Gait, Pyramids};
use super::geometry::{Line, in_sight};
use super::{Piece, Rules, Shape, Square, Step};

/// The ways in which one piece moves.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Mobility {
    /// A bit for each of the circle's, the triangle's and the square's gaits.
    shapes: u8,
    /// It also has the free march of a whole pyramid.
    free: bool,
}

impl Mobility {
    pub(crate) const KINDS: usize = 16;

    pub(crate) fn index(self) -> usize {
        usize::from(self.shapes & 7) + 8 * usize::from(self.free)
    }

    pub(crate) fn all() -> impl Iterator<Item = Mobility> {
        (0..Mobility::KINDS as u8).map(|index| Mobility { shapes: index & 7, free: index >= 8 })
    }
}

impl Rules {
    /// How a shape moves. For a pyramid, this is the square's.
    pub(crate) const fn gait(self, shape: Shape) -> Gait {
        self.shape_gaits()[[0, 1, 2, 2][shape as usize]]
    }

    /// How a piece moves. `None` for a pyramid that moves as its layers do.
    #[inline]
    pub(crate) fn gait_of(self, piece: Piece) -> Option<Gait> {
        match self.description().pyramids {
            Pyramids::Layered { .. } if piece.is_pyramid() => None,
            Pyramids::Layered { .. } | Pyramids::Ransomed => Some(self.gait(piece.shape())),
        }
    }

    /// How far a whole pyramid may march in any direction. Zero if it has no such march.
    pub(crate) const fn free_march(self) -> u8 {
        match self.description().pyramids {
            Pyramids::Ransomed | Pyramids::Layered { free_march: false, .. } => 0,
            Pyramids::Layered { free_march: true, .. } => FREE_MARCH,
        }
    }

    #[inline]
    pub(crate) fn mobility(self, piece: Piece) -> Mobility {
        let bit = |piece: Piece| [1, 2, 4, 4][piece.shape() as usize];
        match self.description().pyramids {
            Pyramids::Layered { .. } if piece.is_pyramid() => {
                let shapes = piece.layer_set().fold(0, |shapes, layer| shapes | bit(layer));
                Mobility { shapes, free: piece.is_whole() }
            }
            Pyramids::Layered { .. } | Pyramids::Ransomed => {
                Mobility { shapes: bit(piece), free: false }
            }
        }
    }

    #[inline]
    pub(super) fn gaits(self, mobility: Mobility) -> impl Iterator<Item = Gait> {
        let gaits = self.shape_gaits().iter().copied().zip([1, 2, 4]);
        gaits.filter(move |(_, bit)| mobility.shapes & bit != 0).map(|(gait, _)| gait)
    }

    pub(crate) fn longest_march(self, mobility: Mobility) -> u8 {
        let free = if mobility.free { self.free_march() } else { 0 };
        self.gaits(mobility).map(|gait| gait.distance).fold(free, u8::max)
    }

    /// Whether a line is a march, if nothing is in the way.
    #[inline]
    pub(super) fn is_march(self, mobility: Mobility, line: Line) -> bool {
        let fits = |gait: Gait| gait.distance == line.steps && gait.diagonal != line.is_straight();
        self.gaits(mobility).any(fits) || mobility.free && line.steps <= self.free_march()
    }

    /// The squares that are a march away from `from`, on an empty board.
    pub(crate) fn marches(self, piece: Piece, from: Square) -> SquareSet {
        let mobility = self.mobility(piece);
        let is_march = |&to: &Square| {
            Line::joining(from, to).is_some_and(|line| self.is_march(mobility, line))
        };
        in_sight(from, SquareSet::EMPTY).filter(is_march).collect()
    }

    pub(super) fn is_leap(self, mobility: Mobility, Step { from, to }: Step) -> bool {
        let (files, ranks) = (from.file().abs_diff(to.file()), from.rank().abs_diff(to.rank()));
        let fits = |gait: Gait| (files.max(ranks), files.min(ranks)) == (gait.distance, 1);
        self.gaits(mobility).any(|gait| gait.leaps && fits(gait))
    }
}
