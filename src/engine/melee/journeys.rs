//! How many marches and leaps lead from one square to another, on an empty board.

use std::array::from_fn;
use std::sync::OnceLock;

use crate::rithmomachia::bitsets::SquareSet;
use crate::rithmomachia::lookup::Lookup;
use crate::rithmomachia::movement::Mobility;
use crate::rithmomachia::{Piece, Rules, Square};

/// More moves than any journey takes.
pub(super) const NEVER: u8 = 40;

pub(in crate::engine) struct Journeys {
    pub(super) lookup: &'static Lookup,
    /// By mobility, goal and start.
    moves: Vec<[[u8; 128]; 128]>,
    /// By mobility, the most ranks that one move gains.
    strides: Vec<u8>,
}

impl Journeys {
    pub(in crate::engine) fn of(rules: Rules) -> &'static Journeys {
        const SETS: usize = Rules::ALL.len();
        static BUILT: [OnceLock<Journeys>; SETS] = [const { OnceLock::new() }; SETS];
        BUILT[rules.index()].get_or_init(|| {
            let lookup = Lookup::of(rules);
            let all = |kind| from_fn(|goal| spread(lookup, kind, Square::from_index(goal as u32)));
            let strides = Mobility::all().map(|kind| rules.longest_march(kind).max(1)).collect();
            Journeys { lookup, moves: Mobility::all().map(all).collect(), strides }
        })
    }

    /// The fewest moves between two squares, with the layers that the piece has left.
    #[inline(always)]
    pub(in crate::engine) fn moves(&self, piece: Piece, from: Square, to: Square) -> i32 {
        self.moves[self.lookup.mobility(piece).index()][to.index()][from.index()].into()
    }

    /// The moves that take a piece into the enemy's half.
    #[inline(always)]
    pub(super) fn to_cross(&self, piece: Piece, from: Square) -> i32 {
        let stride = self.strides[self.lookup.mobility(piece).index()];
        from.ranks_short(piece.side()).div_ceil(stride).into()
    }

    /// The fewest moves to a square from which `piece` would strike `victim`, if the way were clear.
    pub(in crate::engine) fn to_strike(
        &self,
        (from, piece): (Square, Piece),
        (at, victim): (Square, Piece),
    ) -> Option<i32> {
        self.lookup.posts(piece, victim, at).map(|post| self.moves(piece, from, post)).min()
    }
}

#[inline(never)]
fn spread(lookup: &Lookup, mobility: Mobility, goal: Square) -> [u8; 128] {
    let (mut moves, mut frontier, mut seen) = ([NEVER; 128], SquareSet::of(goal), SquareSet::EMPTY);
    for count in 0..NEVER {
        seen |= frontier;
        for square in std::mem::take(&mut frontier) {
            let ways = lookup.ways_of(mobility, square);
            moves[square.index()] = count;
            frontier |= (ways.marches | ways.leaps) - seen;
        }
    }
    moves
}
