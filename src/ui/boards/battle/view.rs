//! How the board lies on the screen.

use crate::rithmomachia::{Side, Square};
use crate::ui::art::{Area, Point};

/// The side of a square, in SVG units.
pub const CELL: f32 = 68.0;

/// How much border there is room for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trim {
    /// Coordinates and ornaments.
    Rich,
    /// Coordinates, and larger figures.
    Plain,
    /// As `Plain`, with coordinates that can still be read when a square is 24 px.
    Small,
    /// Larger figures alone, for a picture.
    Bare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub upright: bool,
    /// The side whose army is at the bottom or on the left.
    pub facing: Side,
    pub trim: Trim,
    /// The first and the last that are shown, from 0.
    pub ranks: (i8, i8),
}

impl View {
    pub const WHOLE: (i8, i8) = (0, 15);

    pub const fn new(upright: bool, facing: Side, trim: Trim) -> View {
        View { upright, facing, trim, ranks: View::WHOLE }
    }

    pub fn shows(self, square: Square) -> bool {
        (self.ranks.0..=self.ranks.1).contains(&square.rank())
    }

    pub(super) fn has_large_figures(self) -> bool {
        self.trim != Trim::Rich
    }

    /// Columns and rows.
    pub(super) fn shape(self) -> (i8, i8) {
        let ranks = self.ranks.1 - self.ranks.0 + 1;
        if self.upright { (8, ranks) } else { (ranks, 8) }
    }

    pub(super) fn cell(self, square: Square) -> (i8, i8) {
        let (first, last) = self.ranks;
        let (file, rank) = match self.facing {
            Side::Even => (square.file(), square.rank() - first),
            Side::Odd => (7 - square.file(), last - square.rank()),
        };
        if self.upright { (file, last - first - rank) } else { (rank, file) }
    }

    pub(super) fn square(self, (column, row): (i8, i8)) -> Option<Square> {
        let (first, last) = self.ranks;
        let (file, rank) = if self.upright { (column, last - first - row) } else { (row, column) };
        let square = match self.facing {
            Side::Even => Square::new(file, first + rank),
            Side::Odd => Square::new(7 - file, last - rank),
        };
        square.filter(|&square| self.shows(square))
    }

    pub fn centre(self, square: Square) -> Point {
        let (column, row) = self.cell(square);
        ((f32::from(column) + 0.5) * CELL, (f32::from(row) + 0.5) * CELL)
    }

    pub(super) fn area(self, square: Square) -> Area {
        let (x, y) = self.centre(square);
        [x - CELL / 2.0, y - CELL / 2.0, CELL, CELL]
    }

    /// The width and height of the squares together.
    pub(super) fn size(self) -> Point {
        (f32::from(self.shape().0) * CELL, f32::from(self.shape().1) * CELL)
    }

    /// The border on the sides with coordinates (left and bottom), and on the other two.
    pub(super) fn borders(self) -> (f32, f32) {
        match self.trim {
            Trim::Rich => (18.0, 18.0),
            Trim::Plain => (27.0, 5.0),
            Trim::Small => (32.0, 2.0),
            Trim::Bare => (5.0, 5.0),
        }
    }

    /// The squares with their border.
    pub fn bounds(self) -> Area {
        let ((width, height), (lettered, plain)) = (self.size(), self.borders());
        [-lettered, -plain, width + lettered + plain, height + lettered + plain]
    }

    /// Whether a square lies in the half of the screen that comes first: the top or the left.
    pub fn is_in_first_half(self, square: Square) -> bool {
        let (column, row) = self.cell(square);
        (if self.upright { row } else { column }) < 8
    }
}
