//! How near every piece is to being taken, kept up to date turn by turn.
//!
//! Only about two hundred strikes and ambushes are arithmetically possible. Each has a grade here,
//! and a turn regrades only those whose pieces it moves or whose lines it opens or closes.

use super::cases::{Cases, IMMINENT, MOST_CASES, REMOTE};
use super::evaluation::Hunting;
use super::lines::{Lines, STRIDES};
use super::threats::{EDGE, Threats, offset, spread};
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::board::Board;
use crate::rithmomachia::{BySide, Piece, Square};

const HIGH_BITS: u64 = 0x8080_8080_8080_8080;

/// The remotest grade of attack that counts in the order of moves.
const NEAR: u8 = 2;

/// What a turn may have changed.
#[derive(Default)]
pub(super) struct Changes {
    strikes: Cases,
    ambushes: Cases,
    /// The pieces to score again.
    pieces: PieceSet,
}

#[derive(Clone, Copy)]
pub(super) struct Dangers {
    lines: Lines,
    /// By square, the index of its piece, or [`EDGE`].
    on: [u8; 128],
    /// By piece, its [`spread`] square.
    at: [u8; 48],
    /// By piece, the empty squares next to it in each direction.
    room: [[u8; 8]; EDGE as usize + 1],
    /// The attacks whose pieces are all on the board, and which the player does not overlook.
    live_strikes: Cases,
    live_ambushes: Cases,
    strike_grades: [u8; MOST_CASES],
    ambush_grades: [u8; MOST_CASES],
    /// By victim, the sum of the dangers of all attacks on it.
    totals: [u32; 48],
    /// By victim, its part of `pressure`.
    scores: [i16; 48],
    /// The pieces that may be attacked at once, other than by siege.
    pub(super) attacked: PieceSet,
    /// In 16ths, the score that a side has from the danger to its enemies.
    pub(super) pressure: BySide<i32>,
}

impl Dangers {
    pub(super) fn new(board: &Board, evaluation: &Hunting) -> Dangers {
        let mut dangers = Dangers {
            lines: Lines::new(),
            on: [EDGE; 128],
            at: [0; 48],
            room: [[0; 8]; EDGE as usize + 1],
            live_strikes: evaluation.noticed_strikes,
            live_ambushes: evaluation.noticed_ambushes,
            strike_grades: [REMOTE; MOST_CASES],
            ambush_grades: [REMOTE; MOST_CASES],
            totals: [0; 48],
            scores: [0; 48],
            attacked: PieceSet::EMPTY,
            pressure: BySide::default(),
        };
        let mut changes = Changes::default();
        for piece in Piece::all() {
            match board.has(piece) {
                true => dangers.place(piece, board.square(piece), evaluation.threats, &mut changes),
                false => dangers.retire(piece, evaluation, &mut changes),
            }
        }
        dangers.update(evaluation, changes);
        dangers
    }

    #[inline(always)]
    pub(super) fn lift(
        &mut self,
        piece: Piece,
        from: Square,
        threats: &Threats,
        changes: &mut Changes,
    ) {
        self.on[from.index()] = EDGE;
        self.relink::<false>(from, self.room[piece.index()], threats, changes);
    }

    #[inline(always)]
    pub(super) fn place(
        &mut self,
        piece: Piece,
        to: Square,
        threats: &Threats,
        changes: &mut Changes,
    ) {
        let runs = self.lines.runs(to);
        self.relink::<true>(to, runs, threats, changes);
        self.on[to.index()] = piece.index() as u8;
        (self.at[piece.index()], self.room[piece.index()]) = (spread(to) as u8, runs);
        changes.strikes |= threats.parts[piece.index()].strikes;
        changes.ambushes |= threats.parts[piece.index()].ambushes;
        changes.pieces |= PieceSet::of(piece);
    }

    /// Strikes out every attack by or on a piece that has left the board for good.
    pub(super) fn retire(&mut self, piece: Piece, evaluation: &Hunting, changes: &mut Changes) {
        let parts = &evaluation.threats.parts[piece.index()];
        for case in parts.strikes & self.live_strikes {
            changes.pieces |= self.regrade_strike(case, REMOTE, evaluation);
        }
        for case in parts.ambushes & self.live_ambushes {
            changes.pieces |= self.regrade_ambush(case, REMOTE, evaluation);
        }
        self.live_strikes = self.live_strikes & !parts.strikes;
        self.live_ambushes = self.live_ambushes & !parts.ambushes;
    }

    /// Corrects the room of the pieces that see a square as it is filled or emptied.
    #[inline(always)]
    fn relink<const FILLED: bool>(
        &mut self,
        square: Square,
        runs: [u8; 8],
        threats: &Threats,
        changes: &mut Changes,
    ) {
        self.lines.toggle(square);
        let beyond = &threats.beyond[square.index()];
        for axis in 0..4 {
            let ways = [2 * axis, 2 * axis + 1];
            let ends = ways.map(|way| self.on[beyond[way][usize::from(runs[way] & 15)].index()]);
            let ends = ends.map(usize::from);
            let whole = runs[ways[0]] + runs[ways[1]] + 1;
            for (end, way) in ways.into_iter().enumerate() {
                let (seen, opposite) = (&threats.parts[ends[end]], &threats.parts[ends[end ^ 1]]);
                self.room[ends[end]][way ^ 1] = if FILLED { runs[way] } else { whole };
                let span = &threats.spans[usize::from(runs[way] << 4 | whole & 15)];
                // The piece opposite may strike from where it stands, or by stepping back.
                changes.strikes |= seen.strikes_on & (span.strikes | opposite.strikes_by);
                if axis < 2 {
                    changes.ambushes |= seen.ambushes_on & span.ambushes;
                    changes.pieces |= span.movers & PieceSet::of(Piece::from_index(ends[end]));
                }
            }
        }
    }

    /// Regrades what `changes` may have touched.
    #[inline(always)]
    pub(super) fn update(&mut self, evaluation: &Hunting, changes: Changes) {
        let (threats, mut rescored) = (evaluation.threats, changes.pieces);
        for case in changes.strikes & self.live_strikes {
            let grade = self.grade_strike(case, threats, |by| self.at[by.index()]);
            rescored |= self.regrade_strike(case, grade, evaluation);
        }
        for case in changes.ambushes & self.live_ambushes {
            let grade = self.grade_ambush(case, threats, |by| self.at[by.index()]);
            rescored |= self.regrade_ambush(case, grade, evaluation);
        }
        let mut gains = [0; 2];
        self.attacked -= rescored;
        for victim in rescored {
            let total = self.totals[victim.index()];
            let exits = (self.exits(victim, evaluation) >> 7).wrapping_mul(0x0101_0101) >> 24;
            let score = evaluation.danger(victim, total % IMMINENT, exits);
            let before = std::mem::replace(&mut self.scores[victim.index()], score);
            gains[victim.origin() as usize] += i32::from(score) - i32::from(before);
            self.attacked |= PieceSet::of_if(victim, total >= IMMINENT);
        }
        self.pressure.odd += gains[0];
        self.pressure.even += gains[1];
    }

    /// In 16ths, roughly what `piece` adds to the dangers of its enemies by moving to each square.
    #[inline]
    pub(super) fn promise(&self, piece: Piece, evaluation: &Hunting) -> impl Fn(Square) -> i32 {
        let (threats, parts) = (evaluation.threats, &evaluation.threats.parts[piece.index()]);
        let near = |cases: Cases, grades: &[u8; MOST_CASES]| {
            let near = cases.filter(|&case| grades[case] <= NEAR);
            near.fold(Cases::NONE, |all, case| all | Cases::only(case))
        };
        let strikes = near(parts.strikes_by & self.live_strikes, &self.strike_grades);
        let ambushes = parts.ambushes & !parts.ambushes_on & self.live_ambushes;
        let ambushes = near(ambushes, &self.ambush_grades);
        move |to| {
            let at = |by: Piece| if by == piece { spread(to) as u8 } else { self.at[by.index()] };
            let rise = |victim: Piece, grades: [u8; 2], dangers: &[u32; 16]| {
                let [old, new] = grades.map(|grade| dangers[usize::from(grade & 15)] % IMMINENT);
                (new as i32 - old as i32) * evaluation.worth[victim.index() & 63] / 16
            };
            let by_strike = |case: usize| {
                let grades = [self.strike_grades[case], self.grade_strike(case, threats, at)];
                rise(threats.strikes[case].victim, grades, &evaluation.strike_danger)
            };
            let by_ambush = |case: usize| {
                let grades = [self.ambush_grades[case], self.grade_ambush(case, threats, at)];
                rise(threats.ambushes[case].victim, grades, &evaluation.ambush_danger)
            };
            strikes.map(by_strike).sum::<i32>() + ambushes.map(by_ambush).sum::<i32>()
        }
    }

    #[inline(always)]
    fn grade_strike(&self, case: usize, threats: &Threats, at: impl Fn(Piece) -> u8) -> u8 {
        let strike = &threats.strikes[case];
        let from = self.offset(at(strike.by), strike.victim);
        let approach = threats.approaches[usize::from(strike.table)][from];
        // All eight directions at once: a byte keeps its high bit if it has room enough.
        let room = u64::from_le_bytes(self.room[strike.victim.index()]) | HIGH_BITS;
        let open = ((room - approach.room) & HIGH_BITS) >> 7;
        let mut bands = approach.bands & (open * 255);
        bands |= bands >> 32;
        bands |= bands >> 16;
        bands |= bands >> 8;
        (bands as u32 | 1 << REMOTE).trailing_zeros() as u8
    }

    #[inline(always)]
    fn grade_ambush(&self, case: usize, threats: &Threats, at: impl Fn(Piece) -> u8) -> u8 {
        let ambush = &threats.ambushes[case];
        let [first, second] =
            ambush.by.map(|by| threats.flanking(by, self.offset(at(by), ambush.victim)));
        // A byte for each flank. A flank that a third piece occupies is ruled out.
        let room = u64::from_le_bytes(self.room[ambush.victim.index()]) as u32;
        let barred = (!((room + 0x7f7f_7f7f) | first | second) & 0x8080_8080) >> 2;
        let [first, second] = [first, second].map(|moves| moves & 0x0f0f_0f0f | barred);
        let opposite = (second & 0x00ff_00ff) << 8 | (second >> 8) & 0x00ff_00ff;
        let [a, b, c, d] = (first + opposite).to_le_bytes();
        a.min(b).min(c.min(d)).saturating_sub(1).min(REMOTE)
    }

    #[inline(always)]
    fn offset(&self, from: u8, victim: Piece) -> usize {
        offset(i32::from(from) - i32::from(self.at[victim.index()]))
    }

    #[inline(always)]
    fn regrade_strike(&mut self, case: usize, grade: u8, evaluation: &Hunting) -> PieceSet {
        let grades = [std::mem::replace(&mut self.strike_grades[case], grade), grade];
        self.retotal(evaluation.threats.strikes[case].victim, grades, &evaluation.strike_danger)
    }

    #[inline(always)]
    fn regrade_ambush(&mut self, case: usize, grade: u8, evaluation: &Hunting) -> PieceSet {
        let grades = [std::mem::replace(&mut self.ambush_grades[case], grade), grade];
        self.retotal(evaluation.threats.ambushes[case].victim, grades, &evaluation.ambush_danger)
    }

    /// Returns the victim, if its total has changed.
    #[inline(always)]
    fn retotal(&mut self, victim: Piece, [old, new]: [u8; 2], dangers: &[u32; 16]) -> PieceSet {
        let total = &mut self.totals[victim.index()];
        *total = *total + dangers[usize::from(new & 15)] - dangers[usize::from(old & 15)];
        PieceSet::of_if(victim, new != old)
    }

    /// The high bit of the nth byte is set if `piece` can move in the nth direction.
    #[inline(always)]
    pub(super) fn exits(&self, piece: Piece, evaluation: &Hunting) -> u32 {
        let room = u64::from_le_bytes(self.room[piece.index()]) as u32;
        let stride = u32::from(evaluation.threats.strides[piece.index()]);
        ((room | 0x8080_8080) - stride * 0x0101_0101) & 0x8080_8080
    }

    /// The squares to which a piece on `from` can move.
    #[inline(always)]
    pub(super) fn destinations(
        &self,
        piece: Piece,
        from: Square,
        evaluation: &Hunting,
    ) -> impl Iterator<Item = Square> + use<> {
        let mut exits = self.exits(piece, evaluation);
        let distance = i32::from(evaluation.threats.strides[piece.index()]);
        std::iter::from_fn(move || {
            (exits != 0).then(|| {
                let stride = STRIDES[exits.trailing_zeros() as usize >> 3 & 3];
                exits &= exits - 1;
                Square::from_index((from.index() as i32 + stride * distance) as u32)
            })
        })
    }

    /// The pieces that may be able to attack one of `victims` at once.
    #[inline]
    pub(super) fn hunters(&self, victims: PieceSet, evaluation: &Hunting) -> PieceSet {
        let (threats, mut hunters) = (evaluation.threats, PieceSet::EMPTY);
        for victim in victims & self.attacked {
            let part = &threats.parts[victim.index()];
            for case in part.strikes_on {
                hunters |= PieceSet::of_if(threats.strikes[case].by, self.strike_grades[case] == 0);
            }
            for case in part.ambushes_on {
                let [first, second] = threats.ambushes[case].by;
                let is_ready = self.ambush_grades[case] == 0;
                hunters |= PieceSet::of_if(first, is_ready) | PieceSet::of_if(second, is_ready);
            }
        }
        hunters
    }
}
