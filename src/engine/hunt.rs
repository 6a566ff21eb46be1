//! The quickest way to take one piece, however far off: which pieces must go where.

use super::cases::Cases;
use super::lines::DIRECTIONS;
use super::threats::{NEVER, Threats, spread};
use crate::rithmomachia::board::Board;
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::{Piece, Square};

/// The moves reckoned for clearing away a piece of the victim's side, and one of our own.
const ENEMY_IN_THE_WAY: i32 = 7;
const FRIEND_IN_THE_WAY: i32 = 2;

/// A siege is easily escaped, so it is a last resort.
const SIEGE_HANDICAP: i32 = 10;

/// The moves reckoned for a piece that cannot be got at as it stands.
const OUT_OF_REACH: i32 = 48;

/// A victim, and the posts around it that would take it.
#[derive(Clone, Copy)]
pub(super) struct Hunt {
    pub(super) victim: Piece,
    /// The mask of the victim and its hunters.
    pub(super) cast: u64,
    /// Each hunter, with its post as a difference of spread squares from the victim.
    posts: [Option<(Piece, i32)>; 4],
    /// The moves reckoned for what stands in the way.
    delay: i32,
    /// The moves reckoned in all, when it was chosen.
    pub(super) moves: i32,
}

impl Hunt {
    /// The best hunt of a piece on the board, leaving out strikes that are not `noticed`.
    pub(super) fn best(board: &Board, threats: &Threats, noticed: Cases, victim: Piece) -> Hunt {
        let at = board.square(victim);
        let mut best =
            Hunt { victim, cast: 0, posts: [None; 4], delay: OUT_OF_REACH, moves: OUT_OF_REACH };
        let mut consider = |posts, delay| {
            let mut hunt = Hunt { victim, cast: 0, posts, delay, moves: 0 };
            hunt.moves = hunt.reckon(board, threats);
            if hunt.moves < best.moves {
                best = hunt;
            }
        };
        let obstacle = |square: Square, hunters: u64| match board.at(square) {
            Some(piece) if piece.side() == victim.side() => ENEMY_IN_THE_WAY,
            Some(piece) if hunters & piece.bit() == 0 => FRIEND_IN_THE_WAY,
            _ => 0,
        };
        let post = |piece, square| Some((piece, spread(square) - spread(at)));

        let parts = &threats.parts[victim.index()];
        for strike in (parts.strikes_on & noticed).map(|case| threats.strikes[case]) {
            for &direction in &DIRECTIONS[..strike.directions.into()] {
                let Some(end) = at.shifted(direction, strike.steps as i8) else { continue };
                let line = (1..=strike.steps as i8).filter_map(|n| at.shifted(direction, n));
                let delay = line.map(|square| obstacle(square, strike.by.bit())).sum();
                consider([post(strike.by, end), None, None, None], delay);
            }
        }

        let sides = [0, 1, 2, 3].map(|way| at.shifted(DIRECTIONS[way], 1));
        for [first, second] in parts.ambushes_on.map(|case| threats.ambushes[case].by) {
            for way in 0..4 {
                if let (Some(near), Some(far)) = (sides[way], sides[way ^ 1]) {
                    let both = first.bit() | second.bit();
                    let delay = obstacle(near, both) + obstacle(far, both);
                    consider([post(first, near), post(second, far), None, None], delay);
                }
            }
        }

        if let [Some(a), Some(b), Some(c), Some(d)] = sides {
            let (mut posts, mut free) = ([None; 4], board.army(!victim.side()));
            // The shortest journeys are settled first, so that no besieger is called off its post.
            for _ in 0..4 {
                let open = (0..4).zip([a, b, c, d]).filter(|&(way, _)| posts[way].is_none());
                let journeys = open.flat_map(|(way, side)| {
                    let moves = move |p| threats.moves(p, spread(side) - spread(board.square(p)));
                    pieces(free).map(move |piece| (moves(piece), piece, way, side))
                });
                let Some((_, piece, way, side)) = journeys.min() else { break };
                posts[way] = post(piece, side);
                free &= !piece.bit();
            }
            if posts.iter().all(Option::is_some) {
                let delay: i32 = [a, b, c, d].map(|side| obstacle(side, u64::MAX)).iter().sum();
                consider(posts, delay + SIEGE_HANDICAP);
            }
        }
        let hunters = best.posts.iter().flatten().map(|(piece, _)| piece.bit());
        Hunt { cast: victim.bit() + hunters.sum::<u64>(), ..best }
    }

    /// The moves still needed. If the victim has slipped away, a little more than at first.
    #[inline]
    pub(super) fn moves_left(&self, board: &Board, threats: &Threats) -> i32 {
        self.reckon(board, threats).min(self.moves + 3)
    }

    #[inline]
    fn reckon(&self, board: &Board, threats: &Threats) -> i32 {
        let at = spread(board.square(self.victim));
        let journey = |&(piece, post): &(Piece, i32)| match board.has(piece) {
            true => threats.moves(piece, at + post - spread(board.square(piece))),
            false => NEVER.into(),
        };
        let moves: i32 = self.posts.iter().map_while(Option::as_ref).map(journey).sum();
        if moves >= NEVER.into() { OUT_OF_REACH } else { self.delay + moves }
    }
}
