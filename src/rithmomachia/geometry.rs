//! Directions and lines.

use std::sync::LazyLock;

use super::Square;
use super::bitsets::SquareSet;

/// Opposite directions are neighbours in this list: left, right, down, up.
pub(crate) const STRAIGHT: [(i8, i8); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];
pub(crate) const DIAGONAL: [(i8, i8); 4] = [(-1, -1), (1, 1), (1, -1), (-1, 1)];
pub(crate) const ALL_DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

/// One direction of each rank, file and diagonal: that in which the squares rise.
pub(crate) const AXES: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// The most empty squares that can lie between two pieces.
pub(crate) const LONGEST_GAP: u16 = 14;

pub(crate) const fn opposite((files, ranks): (i8, i8)) -> (i8, i8) {
    (-files, -ranks)
}

/// Every square next to one of `set` along a rank or file.
#[inline]
pub(crate) fn neighbours(set: SquareSet) -> SquareSet {
    set.shifted((1, 0)) | set.shifted((-1, 0)) | set.shifted((0, 1)) | set.shifted((0, -1))
}

/// The squares that lie between two of `set`, next to both, along a rank, file or diagonal.
#[inline]
pub(super) fn flanked(set: SquareSet) -> SquareSet {
    // Written out, so that each shift is by a constant.
    set.shifted((1, 0)) & set.shifted((-1, 0))
        | set.shifted((0, 1)) & set.shifted((0, -1))
        | set.shifted((1, 1)) & set.shifted((-1, -1))
        | set.shifted((-1, 1)) & set.shifted((1, -1))
}

/// The squares that are in at least three of four sets.
#[inline(always)]
pub(super) fn in_three([a, b, c, d]: [SquareSet; 4]) -> SquareSet {
    a & b & (c | d) | c & d & (a | b)
}

/// Those of `victims` that have at least three of `besiegers` next to them.
#[inline]
pub(crate) fn nearly_besieged(victims: SquareSet, besiegers: SquareSet) -> SquareSet {
    let beside = |way: usize| besiegers.shifted(STRAIGHT[way]);
    victims & in_three([beside(0), beside(1), beside(2), beside(3)])
}

/// By square and axis, all the squares above it and all those below.
static RAYS: LazyLock<Vec<[[SquareSet; 2]; 4]>> = LazyLock::new(|| {
    let ray = |from: Square, way| (1..).map_while(|steps| from.shifted(way, steps)).collect();
    let rays = |from| AXES.map(|axis| [ray(from, axis), ray(from, opposite(axis))]);
    Square::all().map(rays).collect()
});

/// The first of `occupied` in each of the eight directions from a square.
#[inline]
pub(super) fn in_sight(from: Square, occupied: SquareSet) -> SquareSet {
    let mut seen = SquareSet::EMPTY;
    for &[above, below] in &RAYS[from.index()] {
        seen |= (above & occupied).lowest().map_or(SquareSet::EMPTY, SquareSet::of);
        seen |= (below & occupied).highest().map_or(SquareSet::EMPTY, SquareSet::of);
    }
    seen
}

/// The squares between two, if they share a line.
#[inline]
pub(crate) fn between(a: Square, b: Square) -> SquareSet {
    let (low, high, rays) = (a.min(b), a.max(b), &*RAYS);
    // Only one axis can join them. If it does not, the two rays are parallel and share nothing.
    let rising = [3, 1, 2][((high.file() - low.file()).signum() + 1) as usize];
    let axis = if low.rank() == high.rank() { 0 } else { rising };
    rays[low.index()][axis][0] & rays[high.index()][axis][1]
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

    pub(crate) fn first_obstacle(self, occupied: SquareSet) -> Option<Square> {
        self.between().find(|&square| occupied.contains(square))
    }
}

/// The empty squares exactly `distance` from `from` along a rank or file, over empty squares.
#[inline]
pub(crate) fn destinations(from: Square, distance: u8, occupied: SquareSet) -> SquareSet {
    slide(SquareSet::of(from), distance, occupied)
}

/// The [`destinations`] from any square of `start`.
#[inline]
pub(crate) fn slide(start: SquareSet, distance: u8, occupied: SquareSet) -> SquareSet {
    let (mut left, mut right, mut down, mut up) = (start, start, start, start);
    for _ in 0..distance {
        left = left.shifted((-1, 0)) - occupied;
        right = right.shifted((1, 0)) - occupied;
        down = down.shifted((0, -1)) - occupied;
        up = up.shifted((0, 1)) - occupied;
    }
    left | right | down | up
}

/// The squares of a set, and those next to them in any of the eight directions.
#[inline]
pub(super) fn around(set: SquareSet) -> SquareSet {
    let wide = set | set.shifted((1, 0)) | set.shifted((-1, 0));
    wide | wide.shifted((0, 1)) | wide.shifted((0, -1))
}
