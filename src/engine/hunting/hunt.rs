//! The ways to take a piece, however far off: which pieces must go where.

use super::cases::Cases;
use super::lines::DIRECTIONS;
use super::route::{Route, route};
use super::threats::{NEVER, Threats};
use crate::rithmomachia::bitsets::{PieceSet, SquareSet};
use crate::rithmomachia::board::Board;
use crate::rithmomachia::{Piece, Square};

/// The moves reckoned for clearing away a piece of the victim's side, and one of our own.
const ENEMY_IN_THE_WAY: i32 = 9;
const FRIEND_IN_THE_WAY: i32 = 3;

/// A siege is easily escaped, so it is a last resort.
const SIEGE_HANDICAP: i32 = 6;

/// The moves reckoned for a piece that cannot be got at as it stands.
pub(super) const OUT_OF_REACH: i32 = NEVER as i32;

/// A victim, and the posts around it that would take it.
#[derive(Clone, Copy)]
pub(super) struct Hunt {
    pub(super) victim: Piece,
    posts: [Option<(Piece, Square)>; 4],
    /// The moves reckoned for the journeys and for what stands in the way.
    pub(super) moves: i32,
}

impl Hunt {
    /// Each hunter, with its post.
    pub(super) fn posts(&self) -> impl Iterator<Item = (Piece, Square)> + use<> {
        self.posts.into_iter().flatten()
    }
}

/// The board at the root of a search, with every piece's route from where it stands.
pub(super) struct Terrain<'a> {
    pub(super) board: &'a Board,
    pub(super) threats: &'static Threats,
    routes: Vec<Route>,
}

impl<'a> Terrain<'a> {
    pub(super) fn new(board: &'a Board, threats: &'static Threats) -> Terrain<'a> {
        let route = |piece| match board.has(piece) {
            true => route(board, threats, piece, board.square(piece)),
            false => [NEVER; 128],
        };
        Terrain { board, threats, routes: Piece::all().map(route).collect() }
    }

    pub(super) fn moves(&self, piece: Piece, to: Square) -> i32 {
        self.routes[piece.index()][to.index()].into()
    }

    /// The moves that take a piece to the enemy's half.
    pub(super) fn moves_across(&self, piece: Piece) -> i32 {
        let half = SquareSet::enemy_half(piece.side());
        half.map(|square| self.moves(piece, square)).fold(OUT_OF_REACH, i32::min)
    }

    /// Adds the best form of each strike that is `noticed`, each ambush and the siege of `victim`.
    pub(super) fn push_hunts(&self, victim: Piece, noticed: Cases, hunts: &mut Vec<Hunt>) {
        let (at, parts) = (self.board.square(victim), &self.threats.parts[victim.index()]);
        let within_reach = |hunt: &Hunt| hunt.moves < OUT_OF_REACH;
        for strike in (parts.strikes_on & noticed).map(|case| self.threats.strikes[case]) {
            let forms = DIRECTIONS[..strike.directions.into()].iter().filter_map(|&direction| {
                let post = at.shifted(direction, strike.steps as i8)?;
                let between = (1..strike.steps as i8).filter_map(|n| at.shifted(direction, n));
                let delay = between.map(|square| self.obstacle(square, victim, strike.by)).sum();
                Some(self.hunt(victim, [Some((strike.by, post)), None, None, None], delay))
            });
            hunts.extend(forms.min_by_key(|hunt| hunt.moves).filter(within_reach));
        }
        let sides = [0, 1, 2, 3].map(|way| at.shifted(DIRECTIONS[way], 1));
        for [first, second] in parts.ambushes_on.map(|case| self.threats.ambushes[case].by) {
            let forms = (0..4).filter_map(|way| {
                let posts =
                    [Some((first, sides[way]?)), Some((second, sides[way ^ 1]?)), None, None];
                Some(self.hunt(victim, posts, 0))
            });
            hunts.extend(forms.min_by_key(|hunt| hunt.moves).filter(within_reach));
        }
        hunts.extend(self.siege(victim, sides).filter(within_reach));
    }

    /// The shortest journeys are settled first, so that no besieger is called off its post.
    fn siege(&self, victim: Piece, sides: [Option<Square>; 4]) -> Option<Hunt> {
        let sides = [sides[0]?, sides[1]?, sides[2]?, sides[3]?];
        let (mut posts, mut free) = ([None; 4], self.board.army(!victim.side()));
        for _ in 0..4 {
            let mut nearest = (i32::MAX, 0, victim);
            for way in (0..4).filter(|&way| posts[way].is_none()) {
                let journeys = free.map(|piece| (self.moves(piece, sides[way]), way, piece));
                nearest = nearest.min(journeys.min()?);
            }
            let (_, way, piece) = nearest;
            posts[way] = Some((piece, sides[way]));
            free -= PieceSet::of(piece);
        }
        Some(self.hunt(victim, posts, SIEGE_HANDICAP))
    }

    fn hunt(&self, victim: Piece, posts: [Option<(Piece, Square)>; 4], delay: i32) -> Hunt {
        let journeys = posts.iter().flatten().map(|&(piece, post)| self.moves(piece, post));
        Hunt { victim, posts, moves: delay + journeys.sum::<i32>() }
    }

    fn obstacle(&self, square: Square, victim: Piece, hunter: Piece) -> i32 {
        match self.board.at(square) {
            Some(piece) if piece.side() == victim.side() => ENEMY_IN_THE_WAY,
            Some(piece) if piece != hunter => FRIEND_IN_THE_WAY,
            _ => 0,
        }
    }
}
