//! What the fast path looks up under rules whose pyramids lose layers. Built once for each set.

use std::array::from_fn;
use std::sync::OnceLock;

use super::army::FACES;
use super::bitsets::{PieceSet, SquareSet};
use super::clauses::Meeting;
use super::geometry::{Line, between};
use super::movement::Mobility;
use super::{Piece, Rules, Side, Square, Step};

/// More than any number on the board.
const NUMBERS: usize = 362;

/// Where a piece could go from one square of an empty board. Each way also leads back.
#[derive(Clone, Copy, Default)]
pub(crate) struct Ways {
    pub(crate) marches: SquareSet,
    pub(crate) leaps: SquareSet,
    /// The squares that its marches pass over.
    pub(super) passed: SquareSet,
}

/// An attacker's places in the tables, found once for all its victims.
#[derive(Clone, Copy, Default)]
pub(super) struct Stance {
    face: u8,
    mobility: u8,
    place: u8,
}

pub(crate) struct Lookup {
    /// The most ranks or files that any move crosses.
    pub(super) longest_move: u8,
    /// By face.
    mobility: [Mobility; FACES],
    /// By mobility and square.
    ways: Vec<[Ways; 128]>,
    /// By square and steps, the squares so far away along a line.
    rings: Vec<[SquareSet; 16]>,
    /// By mobility and [`offset`], a bit for each distance along a line at which a piece stands
    /// from a victim, or may stand after one move.
    closings: Vec<[u16; 512]>,
    /// By the victim's face and the attacker's, a bit for each distance at which it may strike alone.
    ranges: Vec<[u16; FACES]>,
    /// By the victim's face, the pieces that have such a distance, and the pyramids.
    hunters: [PieceSet; FACES],
    /// By the victim's face and one attacker's, the pieces that complete an ambush, and the
    /// pyramids, whose numbers change.
    partners: Vec<[PieceSet; FACES]>,
}

impl Lookup {
    #[inline]
    pub(crate) fn of(rules: Rules) -> &'static Lookup {
        const SETS: usize = Rules::ALL.len();
        static BUILT: [OnceLock<Lookup>; SETS] = [const { OnceLock::new() }; SETS];
        BUILT[rules.index()].get_or_init(|| Lookup::new(rules))
    }

    #[inline(always)]
    pub(crate) fn mobility(&self, piece: Piece) -> Mobility {
        self.mobility[piece.face()]
    }

    #[inline(always)]
    pub(crate) fn ways(&self, piece: Piece, from: Square) -> &Ways {
        self.ways_of(self.mobility(piece), from)
    }

    #[inline(always)]
    pub(crate) fn ways_of(&self, mobility: Mobility, from: Square) -> &Ways {
        &self.ways[mobility.index()][from.index()]
    }

    /// The squares from which `by` may meet or assault a victim on `at`, if nothing is between.
    #[inline(always)]
    pub(crate) fn posts(&self, by: Piece, victim: Piece, at: Square) -> SquareSet {
        let (mut ranges, mut posts) = (self.ranges[victim.face()][by.face()], SquareSet::EMPTY);
        while ranges != 0 {
            posts |= self.rings[at.index()][ranges.trailing_zeros() as usize];
            ranges &= ranges - 1;
        }
        posts
    }

    #[inline(always)]
    pub(super) fn stance(&self, by: Piece, from: Square) -> Stance {
        let (face, mobility) = (by.face() as u8, self.mobility(by).index() as u8);
        Stance { face, mobility, place: place(from) }
    }

    /// Tells whether a piece may stand on one of its [`posts`](Lookup::posts), or one move from it.
    #[inline(always)]
    pub(super) fn closeness(&self, victim: Piece, at: Square) -> impl Fn(Stance) -> bool {
        let (ranges, closings, at) = (&self.ranges[victim.face()], &*self.closings, place(at));
        move |by| {
            ranges[usize::from(by.face)] & closings[usize::from(by.mobility)][offset(by.place, at)]
                != 0
        }
    }

    #[inline(always)]
    pub(crate) fn hunters(&self, victim: Piece) -> PieceSet {
        self.hunters[victim.face()]
    }

    #[inline(always)]
    pub(crate) fn partners(&self, by: Piece, victim: Piece) -> PieceSet {
        self.partners[victim.face()][by.face()]
    }

    fn new(rules: Rules) -> Lookup {
        let square = |index: usize| Square::from_index(index as u32);
        let mut lookup = Lookup {
            longest_move: Mobility::all().map(|kind| rules.longest_march(kind)).fold(0, u8::max),
            mobility: [Mobility::default(); FACES],
            ways: Mobility::all()
                .map(|kind| from_fn(|from| ways(rules, kind, square(from))))
                .collect(),
            rings: vec![[SquareSet::EMPTY; 16]; 128],
            closings: vec![[0; 512]; Mobility::KINDS],
            ranges: vec![[0; FACES]; FACES],
            hunters: [PieceSet::EMPTY; FACES],
            partners: vec![[PieceSet::EMPTY; FACES]; FACES],
        };
        for (at, post) in Square::all().flat_map(|at| Square::all().map(move |post| (at, post))) {
            let Some(line) = Line::joining(at, post) else { continue };
            lookup.rings[at.index()][usize::from(line.steps)] |= SquareSet::of(post);
            for (closings, ways) in lookup.closings.iter_mut().zip(&lookup.ways) {
                let Ways { marches, leaps, .. } = ways[post.index()];
                for from in marches | leaps | SquareSet::of(post) {
                    closings[offset(place(from), place(at))] |= 1 << line.steps;
                }
            }
        }
        let pyramids: PieceSet = Side::ALL.map(Piece::pyramid).into_iter().collect();
        let mut completing = vec![[None; NUMBERS]; NUMBERS];
        let mut partners = |own: u16, number: u16| -> PieceSet {
            let completes = |other: &Piece| rules.ambush(own, other.number(), number).is_some();
            let known = &mut completing[usize::from(own)][usize::from(number)];
            *known.get_or_insert_with(|| Piece::all().filter(completes).collect())
        };
        for victim in Piece::faces() {
            let face = victim.face();
            lookup.mobility[face] = rules.mobility(victim);
            for by in Piece::faces().filter(|by| by.index() != victim.index()) {
                let ranges = ranges(rules, by, victim);
                lookup.ranges[face][by.face()] = ranges;
                lookup.hunters[face] |= PieceSet::of_if(by, ranges != 0);
                let pairs = victim
                    .targets()
                    .flat_map(|number| rules.weapons(by).map(move |own| (own, number)));
                let all = pairs.fold(pyramids, |all, (own, number)| all | partners(own, number));
                lookup.partners[face][by.face()] = all - PieceSet::of(by);
            }
        }
        lookup
    }
}

/// A square on a board twice as wide, where the difference of two tells the way between them.
#[inline(always)]
fn place(square: Square) -> u8 {
    square.rank() as u8 * 16 + square.file() as u8
}

#[inline(always)]
fn offset(from: u8, at: u8) -> usize {
    usize::from(from).wrapping_sub(at.into()) & 511
}

#[inline(never)]
fn ways(rules: Rules, mobility: Mobility, from: Square) -> Ways {
    let longest = rules.longest_march(mobility);
    let mut ways = Ways::default();
    for to in Square::all().filter(|to| to.rank().abs_diff(from.rank()) <= longest) {
        if Line::joining(from, to).is_some_and(|line| rules.is_march(mobility, line)) {
            ways.marches |= SquareSet::of(to);
            ways.passed |= between(from, to);
        }
        ways.leaps |= SquareSet::of_if(to, rules.is_leap(mobility, Step { from, to }));
    }
    ways
}

#[inline(never)]
fn ranges(rules: Rules, by: Piece, victim: Piece) -> u16 {
    let mut ranges = 0;
    for number in victim.targets() {
        if rules.meets(by, victim, number) {
            rules.gaits(rules.mobility(by)).for_each(|gait| ranges |= 1 << gait.distance);
            let free_march = match rules.description().meeting {
                Meeting::Reach if by.is_pyramid() => rules.free_march(),
                Meeting::Reach | Meeting::Distance => 0,
            };
            (1..=free_march).for_each(|steps| ranges |= 1 << steps);
        }
        let assaults = rules.weapons(by).filter_map(|own| rules.assault_steps(own, number));
        assaults.for_each(|steps| ranges |= 1 << steps);
    }
    ranges
}
