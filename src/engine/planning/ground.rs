//! What each square is worth to each piece: the orders that the army has for one search.
//!
//! The posts stay put when a victim moves in the search. Any victim can dodge a distant hunter, and
//! a search that counted on that would never set out. For the same reason the enemy has no posts:
//! our pieces would spend their turns dodging.

use super::hunt::Hunt;
use super::route::{Route, Terrain};
use crate::engine::weights::Tuning;
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::board::Board;
use crate::rithmomachia::{Piece, Shape, Side, Square, Victory};

/// Ranks beyond this one, counted from a side's own edge, earn nothing more.
const FRONT: i8 = 7;

/// Plain moves in a row beyond this many make the army no more restless.
const MOST_RESTLESS: i32 = 60;

/// By [`row`] and square, in 16ths.
pub(in crate::engine) struct Ground(Vec<[i16; 128]>);

/// A piece has one row for each side that it may fight for.
#[inline(always)]
fn row(piece: Piece) -> usize {
    piece.index() + 48 * usize::from(piece.is_turned())
}

impl Ground {
    /// Draws every piece forward.
    pub(in crate::engine) fn new(victory: Victory, weights: &Tuning) -> Ground {
        let slope = |piece: Piece| {
            let push = match piece.shape() {
                Shape::Circle => weights.circle_advance,
                Shape::Triangle | Shape::Square => weights.other_advance,
                Shape::Pyramid => weights.pyramid_advance,
            };
            let push = push + i32::from(victory.is_proper()) * weights.invasion;
            std::array::from_fn(|index| {
                let square = Square::from_index(index as u32);
                let (rank, inward) = (square.rank(), square.file().min(7 - square.file()));
                let ranks = if piece.side() == Side::Even { rank } else { 15 - rank };
                (push * i32::from(ranks.min(FRONT)) + weights.centre * i32::from(inward)) as i16
            })
        };
        let turned = Piece::all().map(|piece| piece.turned_over().unwrap_or(piece));
        Ground(Piece::all().chain(turned).map(slope).collect())
    }

    #[inline(always)]
    pub(in crate::engine) fn score(&self, piece: Piece, square: Square) -> i32 {
        self.0[row(piece)][square.index()].into()
    }

    /// Credits each piece with the enemies that it could help to take, which its loss would spare.
    pub(in crate::engine) fn arm(&mut self, hunts: &[Hunt], board: &Board, weights: &Tuning) {
        let mut prey = [PieceSet::EMPTY; 48];
        for hunt in hunts.iter().filter(|hunt| hunt.posts().count() <= 2) {
            hunt.posts().for_each(|(piece, _)| prey[piece.index()] |= PieceSet::of(hunt.victim));
        }
        for piece in Piece::all().filter(|piece| !piece.is_pyramid()) {
            let credit = (weights.arms * prey[piece.index()].len() as i32).min(8_000) as i16;
            let scores = self.0[row(board.current(piece))].iter_mut();
            scores.for_each(|score| *score = score.saturating_add(credit));
        }
    }

    /// Draws each piece to its post in the hunt that best repays the journey. Many hunts go on at
    /// once, so that one that is balked does not hold up the army.
    pub(in crate::engine) fn send_out(
        &mut self,
        hunts: &mut [Hunt],
        need: impl Fn(Piece) -> i32,
        idle: i32,
        terrain: &Terrain,
        weights: &Tuning,
    ) {
        let merit =
            |hunt: &Hunt| 256 * need(hunt.victim).max(1) / (hunt.moves + weights.horizon + 1);
        hunts.sort_by_cached_key(|hunt| -merit(hunt));
        let best = hunts.first().map_or(1, merit).max(1);
        let chase = weights.chase + weights.restless * idle.min(MOST_RESTLESS) / 8;
        let (mut sent, mut share) = (PieceSet::EMPTY, 64);
        for hunt in hunts {
            if hunt.posts().any(|(piece, _)| sent.contains(piece)) {
                continue;
            }
            let pull = (chase * merit(hunt) / best * share / 64).min(1_000);
            share = share * weights.spread.min(64) / 64;
            for (piece, post) in hunt.posts() {
                sent |= PieceSet::of(piece);
                self.draw(piece, &terrain.route(piece, post), pull, terrain.board);
            }
        }
    }

    /// Adds `pull` for each move that brings a piece nearer to the origin of a route.
    pub(super) fn draw(&mut self, piece: Piece, route: &Route, pull: i32, board: &Board) {
        let now = i32::from(route[board.square(piece).index()]);
        for (score, &moves) in self.0[row(piece)].iter_mut().zip(route) {
            *score = score.saturating_add((pull * (now - i32::from(moves)).clamp(-4, 16)) as i16);
        }
    }
}
