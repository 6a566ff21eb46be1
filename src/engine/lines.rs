//! The occupied squares of every rank, file and diagonal, each in one machine word.

use crate::rithmomachia::Square;
use crate::rithmomachia::geometry::squares;

/// As (files, ranks), in the order of [`Lines::runs`]. The first four are straight.
pub(super) const DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (-1, 1), (1, -1)];

/// What each of [`DIRECTIONS`] adds to a square's index.
pub(super) const STRIDES: [i32; 8] = [1, -1, 8, -8, 9, -9, 7, -7];

/// A set bit is a piece or lies off the board, so no edge needs a test of its own.
#[derive(Clone)]
pub(super) struct Lines([u32; 70]);

/// Spare bits below a line's first square: as many as the longest move.
const MARGIN: usize = 4;

/// The rank, file and two diagonals through a square, each with the square's bit in it.
#[inline(always)]
const fn through(square: Square) -> [(usize, usize); 4] {
    let (file, rank) = (square.index() & 7, square.index() >> 3);
    let bit = rank + MARGIN;
    [(rank, file + MARGIN), (16 + file, bit), (31 + rank - file, bit), (47 + rank + file, bit)]
}

impl Lines {
    pub(super) fn new(occupied: u128) -> Lines {
        let mut lines = Lines([u32::MAX; 70]);
        squares(!occupied).for_each(|square| lines.toggle(square));
        lines
    }

    #[inline(always)]
    pub(super) fn toggle(&mut self, square: Square) {
        for (line, bit) in through(square) {
            self.0[line] ^= 1 << bit;
        }
    }

    /// The empty squares in a row from `square`, in each of [`DIRECTIONS`].
    #[inline(always)]
    pub(super) fn runs(&self, square: Square) -> [u32; 8] {
        let mut runs = [0; 8];
        for (axis, (line, bit)) in through(square).into_iter().enumerate() {
            // The extra bit spares the processor the case of zero.
            runs[2 * axis] = (self.0[line] >> (bit + 1) | 1 << 31).trailing_zeros();
            runs[2 * axis + 1] = (self.0[line] << (32 - bit) | 1).leading_zeros();
        }
        runs
    }

    /// Bit n is set if a piece can move `distance` in the nth of [`DIRECTIONS`].
    #[inline(always)]
    pub(super) fn exits(&self, square: Square, distance: u8) -> u32 {
        let [(rank, across), (file, along), ..] = through(square);
        let (path, back) = ((1 << distance) - 1, usize::from(distance));
        let clear = |line: usize, first: usize| u32::from(self.0[line] >> first & path == 0);
        clear(rank, across + 1)
            | clear(rank, across - back) << 1
            | clear(file, along + 1) << 2
            | clear(file, along - back) << 3
    }

    /// The squares that a piece can move to.
    #[inline(always)]
    pub(super) fn destinations(
        &self,
        from: Square,
        distance: u8,
    ) -> impl Iterator<Item = Square> + use<> {
        let mut exits = self.exits(from, distance);
        std::iter::from_fn(move || {
            (exits != 0).then(|| {
                let stride = STRIDES[exits.trailing_zeros() as usize & 3];
                exits &= exits - 1;
                Square::from_index((from.index() as i32 + stride * i32::from(distance)) as u32)
            })
        })
    }
}
