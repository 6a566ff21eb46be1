//! Sending pieces towards squares from which they would take something.
//!
//! The posts stay put when a victim moves in the search. Any victim can dodge a distant hunter,
//! and a search that counted on that would never set out.

use super::journeys::{Journeys, NEVER};
use crate::engine::Weights;
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::board::Board;
use crate::rithmomachia::geometry::between;
use crate::rithmomachia::{Piece, Rules, Side, Square};

/// The moves reckoned for clearing away a piece that stands on a post or in its line.
const IN_THE_WAY: i32 = 3;

/// Plain moves in a row beyond this many make the army no more restless.
const MOST_RESTLESS: i32 = 60;

/// A victim, and the one or two posts that would take it.
#[derive(Clone)]
pub(super) struct Hunt {
    pub(super) victim: Piece,
    posts: [Option<(Piece, Square)>; 2],
    pub(super) moves: i32,
}

/// The best form of each meeting, assault and ambush that the numbers allow `side`.
pub(super) fn hunts(board: &Board, rules: Rules, side: Side) -> Vec<Hunt> {
    let (journeys, army, mut hunts) = (Journeys::of(rules), board.army(side), Vec::new());
    for victim in board.army(!side) {
        let (victim, at) = (board.current(victim), board.square(victim));
        let cost = |(piece, post): (Piece, Square)| {
            let way = between(post, at).chain([post]);
            let obstacles =
                way.filter(|&square| board.at(square).is_some_and(|other| other != piece));
            journeys.moves(piece, board.square(piece), post) + IN_THE_WAY * obstacles.count() as i32
        };
        let hunt = |posts: [Option<(Piece, Square)>; 2]| Hunt {
            victim,
            posts,
            moves: posts.into_iter().flatten().map(cost).sum(),
        };
        for first in army.map(|piece| board.current(piece)) {
            let alone =
                journeys.lookup.posts(first, victim, at).map(|post| [Some((first, post)), None]);
            hunts.extend(alone.map(hunt).min_by_key(|hunt| hunt.moves));
            for second in
                (journeys.lookup.partners(first, victim) & army).map(|piece| board.current(piece))
            {
                if first < second && rules.can_ambush([first, second], victim) {
                    let forms = rules.ambush_posts([first, second], at).into_iter();
                    let forms = forms.map(|[a, b]| hunt([Some((first, a)), Some((second, b))]));
                    hunts.extend(forms.min_by_key(|hunt| hunt.moves));
                }
            }
        }
    }
    hunts.retain(|hunt| hunt.moves < NEVER.into());
    hunts
}

/// By piece and square, in 16ths, the score for coming nearer to a post.
pub(super) struct Orders(Vec<[i16; 128]>);

impl Orders {
    /// Draws each piece to its post in the hunt that best repays the journey.
    pub(super) fn new(
        board: &Board,
        journeys: &Journeys,
        mut hunts: Vec<Hunt>,
        need: impl Fn(Piece) -> i32,
        idle: i32,
        weights: &Weights,
    ) -> Orders {
        let merit =
            |hunt: &Hunt| 256 * need(hunt.victim).max(1) / (hunt.moves + weights.horizon + 1);
        hunts.sort_by_cached_key(|hunt| -merit(hunt));
        let best = hunts.first().map_or(1, merit).max(1);
        let chase = weights.pursuit + weights.restless * idle.min(MOST_RESTLESS) / 8;
        let (mut orders, mut sent, mut share) = (vec![[0; 128]; 48], PieceSet::EMPTY, 64);
        for hunt in hunts {
            let posts = hunt.posts.into_iter().flatten();
            if posts.clone().any(|(piece, _)| sent.contains(piece)) {
                continue;
            }
            let pull = (chase * merit(&hunt) / best * share / 64).min(1_000);
            share = share * weights.spread.min(64) / 64;
            for (piece, post) in posts {
                sent |= PieceSet::of(piece);
                let now = journeys.moves(piece, board.square(piece), post);
                for (score, square) in orders[piece.index()].iter_mut().zip(Square::all()) {
                    *score =
                        (pull * (now - journeys.moves(piece, square, post)).clamp(-4, 16)) as i16;
                }
            }
        }
        Orders(orders)
    }

    #[inline(always)]
    pub(super) fn score(&self, piece: Piece, square: Square) -> i32 {
        self.0[piece.index()][square.index()].into()
    }
}
