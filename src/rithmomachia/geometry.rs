//! Directions, lines, and sets of squares as `u128` bitboards.

use super::Square;

/// Opposite directions are neighbours in this list: left, right, down, up.
pub(crate) const STRAIGHT: [(i8, i8); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub(crate) const ALL_DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

/// The most empty squares that can lie between two pieces.
pub(crate) const LONGEST_GAP: u16 = 14;

const FILE_A: u128 = 0x0101_0101_0101_0101_0101_0101_0101_0101;
const FILE_H: u128 = FILE_A << 7;

/// The squares of a bitboard, lowest first.
pub(crate) fn squares(mut set: u128) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let square = Square::from_index(set.trailing_zeros());
            set &= set - 1;
            square
        })
    })
}

/// Every square next to one of `set` along a rank or file.
pub(crate) const fn neighbours(set: u128) -> u128 {
    (set & !FILE_H) << 1 | (set & !FILE_A) >> 1 | set << 8 | set >> 8
}

/// Those of `victims` that have at least three of `besiegers` next to them.
#[inline]
pub(crate) const fn nearly_besieged(victims: u128, besiegers: u128) -> u128 {
    let (left, right) = ((besiegers & !FILE_H) << 1, (besiegers & !FILE_A) >> 1);
    let (below, above) = (besiegers << 8, besiegers >> 8);
    victims & (left & right & (below | above) | below & above & (left | right))
}

/// The way from one square to another along a rank, file or diagonal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    from: Square,
    direction: (i8, i8),
    pub(crate) steps: u8,
}

impl Line {
    pub(crate) fn joining(from: Square, to: Square) -> Option<Line> {
        let (files, ranks) = (to.file() - from.file(), to.rank() - from.rank());
        let steps = files.abs().max(ranks.abs()) as u8;
        let aligned = steps > 0 && (files == 0 || ranks == 0 || files.abs() == ranks.abs());
        aligned.then_some(Line { from, direction: (files.signum(), ranks.signum()), steps })
    }

    pub(crate) fn is_straight(self) -> bool {
        self.direction.0 == 0 || self.direction.1 == 0
    }

    /// The squares between the two ends, starting next to the first.
    pub(crate) fn between(self) -> impl Iterator<Item = Square> {
        (1..self.steps as i8).filter_map(move |step| self.from.shifted(self.direction, step))
    }

    pub(crate) fn first_obstacle(self, occupied: u128) -> Option<Square> {
        self.between().find(|square| occupied & square.bit() != 0)
    }
}

/// The empty squares exactly `distance` from `from`, over empty squares.
#[inline]
pub(crate) fn destinations(from: Square, distance: u8, occupied: u128) -> u128 {
    slide(from.bit(), distance, occupied)
}

/// The [`destinations`] from any square of `start`.
#[inline]
pub(crate) fn slide(start: u128, distance: u8, occupied: u128) -> u128 {
    let empty = !occupied;
    let (mut left, mut right, mut down, mut up) = (start, start, start, start);
    for _ in 0..distance {
        left = (left >> 1) & !FILE_H & empty;
        right = (right << 1) & !FILE_A & empty;
        down = (down >> 8) & empty;
        up = (up << 8) & empty;
    }
    left | right | down | up
}
