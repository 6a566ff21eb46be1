//! Sieges: on one piece exactly, and on a whole army at a glance.

use super::bitsets::SquareSet;
use super::board::Board;
use super::clauses::Siege;
use super::geometry::{DIAGONAL, STRAIGHT, around, in_three};
use super::{Method, Rules, Shape, Side, Square};

/// Four ways out from a victim, in each of which a siege needs a piece within a distance.
#[derive(Clone, Copy)]
pub(super) struct Ring {
    pub(super) diagonal: bool,
    distance: u8,
}

impl Ring {
    const BESIDE: Ring = Ring { diagonal: false, distance: 1 };
    const CORNERS: Ring = Ring { diagonal: true, distance: 1 };

    const fn directions(self) -> [(i8, i8); 4] {
        if self.diagonal { DIAGONAL } else { STRAIGHT }
    }

    fn way(self, from: Square, direction: (i8, i8)) -> impl Iterator<Item = Square> {
        (1..=self.distance as i8).map_while(move |steps| from.shifted(direction, steps))
    }
}

/// The enemies around which one side has closed at least three ways of a ring, and all four.
#[derive(Clone, Copy, Default)]
pub(super) struct Beset {
    /// Along ranks and files, and along diagonals.
    nearly: [SquareSet; 2],
    pub(super) wholly: SquareSet,
}

impl Beset {
    #[inline(always)]
    pub(super) fn presses(&self, victim: Square) -> bool {
        (self.nearly[0] | self.nearly[1]).contains(victim)
    }

    /// The squares on which a piece may complete a siege of the piece on `victim`.
    #[inline(always)]
    pub(super) fn posts(&self, rules: Rules, victim: Square, shape: Shape) -> SquareSet {
        if !self.presses(victim) {
            return SquareSet::EMPTY;
        }
        let mut posts = SquareSet::EMPTY;
        for ring in rules
            .rings(shape)
            .filter(|ring| self.nearly[usize::from(ring.diagonal)].contains(victim))
        {
            for direction in ring.directions() {
                posts |= ring.way(victim, direction).collect();
            }
        }
        posts
    }
}

impl Rules {
    /// The ways to besiege a shape.
    #[inline]
    pub(super) fn rings(self, victim: Shape) -> impl Iterator<Item = Ring> {
        let gait = self.gait(victim);
        let (first, second) = match self.description().siege {
            Siege::Marches if victim != Shape::Pyramid => {
                (Ring { diagonal: gait.diagonal, distance: gait.distance }, None)
            }
            Siege::Adjacent | Siege::Marches => (Ring::BESIDE, None),
            Siege::AdjacentOrEdge => (Ring::BESIDE, Some(Ring::CORNERS)),
        };
        std::iter::once(first).chain(second)
    }

    fn edge_besieges(self) -> bool {
        match self.description().siege {
            Siege::Adjacent | Siege::Marches => false,
            Siege::AdjacentOrEdge => true,
        }
    }
}

impl Board {
    /// Visits the sieges of `victim`. `seen` holds the enemies that have a clear line to it.
    #[inline]
    pub(super) fn each_siege(
        &self,
        rules: Rules,
        victim: Square,
        seen: SquareSet,
        mut visit: impl FnMut(Method),
    ) {
        let is_pressed = match rules.edge_besieges() {
            true => seen.meets(around(SquareSet::of(victim))),
            false => seen.has_several() && seen.len() >= 4,
        };
        let Some(target) = self.at(victim).filter(|_| is_pressed) else { return };
        for ring in rules.rings(target.shape()) {
            match self.besiegers(rules, victim, !target.side(), ring) {
                (by, 4, _) => visit(Method::Siege { by }),
                ([a, b, c, _], count, 4) => visit(Method::SiegeAtEdge { by: [a, b, c], count }),
                _ => {}
            }
        }
    }

    /// The captor's pieces in a ring and their count, and how many of its four sides are closed.
    pub(super) fn besiegers(
        &self,
        rules: Rules,
        victim: Square,
        captor: Side,
        ring: Ring,
    ) -> ([Square; 4], u8, u8) {
        let (mut by, mut count, mut edges) = ([victim; 4], 0, 0);
        for direction in ring.directions() {
            match ring.way(victim, direction).find(|&square| self.occupied().contains(square)) {
                Some(first) if self.occupied_by(captor).contains(first) => {
                    by[usize::from(count)] = first;
                    count += 1;
                }
                _ => {
                    edges +=
                        u8::from(rules.edge_besieges() && victim.shifted(direction, 1).is_none())
                }
            }
        }
        (by, count, count + edges)
    }

    /// The enemies that `side` besieges, or nearly.
    #[inline]
    pub(super) fn beset(&self, rules: Rules, side: Side) -> Beset {
        let by_shape = match rules.description().siege {
            Siege::Adjacent | Siege::AdjacentOrEdge => false,
            Siege::Marches => true,
        };
        let mut all = Beset::default();
        for &shape in &Shape::ALL[..if by_shape { 4 } else { 1 }] {
            for ring in rules.rings(shape) {
                let closed = match ring.diagonal {
                    true => self.closed(rules, side, DIAGONAL, ring.distance),
                    false => self.closed(rules, side, STRAIGHT, ring.distance),
                };
                let fits = |&square: &Square| {
                    !by_shape || self.at(square).is_some_and(|p| p.shape() == shape)
                };
                let nearly: SquareSet =
                    (in_three(closed) & self.occupied_by(!side)).filter(fits).collect();
                all.nearly[usize::from(ring.diagonal)] |= nearly;
                all.wholly |= closed.into_iter().fold(nearly, |all, side| all & side);
            }
        }
        all
    }

    /// For each direction, the squares from which the way back along it is closed by `side`.
    #[inline(always)]
    fn closed(
        &self,
        rules: Rules,
        side: Side,
        [a, b, c, d]: [(i8, i8); 4],
        distance: u8,
    ) -> [SquareSet; 4] {
        let (own, enemies) = (self.occupied_by(side), self.occupied_by(!side));
        let shifted =
            |[w, x, y, z]: [SquareSet; 4]| [w.shifted(a), x.shifted(b), y.shifted(c), z.shifted(d)];
        if rules.edge_besieges() {
            // Only a square of the board that is not the captor's leaves a side open.
            return shifted([SquareSet::ALL - own; 4]).map(|open| SquareSet::ALL - open);
        }
        let mut closed = [SquareSet::EMPTY; 4];
        for _ in 0..distance {
            closed = shifted(closed.map(|so_far| (so_far - enemies) | own));
        }
        closed
    }
}
