//! The ways to take a piece, however far off: which pieces must go where.

use super::route::{NEVER, Terrain};
use crate::rithmomachia::bitsets::{PieceSet, SquareSet};
use crate::rithmomachia::clauses::{Ambush, Meeting, Siege};
use crate::rithmomachia::geometry::{ALL_DIRECTIONS, Line, STRAIGHT, between};
use crate::rithmomachia::{Piece, Side, Square};

/// The moves reckoned for clearing away a piece of the victim's side, and one of our own.
const ENEMY_IN_THE_WAY: i32 = 9;
const FRIEND_IN_THE_WAY: i32 = 3;

/// A siege is easily escaped, so it is a last resort.
const SIEGE_HANDICAP: i32 = 6;

/// The moves reckoned for a piece that cannot be got at as it stands.
pub(in crate::engine) const OUT_OF_REACH: i32 = NEVER as i32;

/// A victim, and the posts around it that would take it.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Hunt {
    pub(in crate::engine) victim: Piece,
    posts: [Option<(Piece, Square)>; 4],
    /// The moves reckoned for the journeys and for what stands in the way.
    pub(in crate::engine) moves: i32,
}

impl Hunt {
    /// Each hunter, with its post.
    pub(in crate::engine) fn posts(&self) -> impl Iterator<Item = (Piece, Square)> + use<> {
        self.posts.into_iter().flatten()
    }
}

impl Terrain<'_> {
    /// The best form of each strike, ambush and siege that the numbers allow `side`. Assaults over
    /// more empty squares than `sight` are left out.
    pub(in crate::engine) fn hunts(&self, side: Side, sight: u8) -> Vec<Hunt> {
        let (board, army, mut hunts) = (self.board, self.board.army(side), Vec::new());
        let pyramid = PieceSet::of(Piece::pyramid(side));
        for victim in board.army(!side).map(|piece| board.current(piece)) {
            for first in army.map(|piece| board.current(piece)) {
                hunts.extend(self.strike(first, victim, sight));
                // Each pair comes once, and a pyramid first, as only then is the table exact.
                let partners = (self.lookup.partners(first, victim) & army) - pyramid;
                for second in partners.filter(|p| first.is_pyramid() || first.index() < p.index()) {
                    hunts.extend(self.ambush([first, board.current(second)], victim));
                }
            }
            hunts.extend(self.siege(victim));
        }
        hunts.retain(|hunt| hunt.moves < OUT_OF_REACH);
        hunts
    }

    /// A meeting or an assault.
    fn strike(&self, by: Piece, victim: Piece, sight: u8) -> Option<Hunt> {
        let (rules, at) = (self.rules, self.board.square(victim));
        let serves = |&post: &Square| {
            let steps = Line::joining(post, at).map_or(0, |line| line.steps);
            let is_placed = match rules.description().meeting {
                Meeting::Reach => self.lookup.ways(by, at).marches.contains(post),
                Meeting::Distance => steps <= self.stride(by),
            };
            let assaults = |n| rules.weapons(by).any(|own| rules.assault(own, steps, n).is_some());
            let within_sight = steps.saturating_sub(1) <= sight;
            victim.targets().any(|number| {
                is_placed && rules.meets(by, victim, number) || within_sight && assaults(number)
            })
        };
        let post = self.nearest(by, self.lookup.posts(by, victim, at).filter(serves), victim)?;
        Some(self.hunt(victim, [Some((by, post)), None, None, None]))
    }

    fn ambush(&self, [first, second]: [Piece; 2], victim: Piece) -> Option<Hunt> {
        let at = self.board.square(victim);
        let form = |a, b| self.hunt(victim, [Some((first, a)), Some((second, b)), None, None]);
        let directions: &[_] = match self.rules.description().ambush {
            Ambush::Flanks => &STRAIGHT,
            Ambush::Opposite => &ALL_DIRECTIONS,
            Ambush::Reach => {
                let marches = |piece| self.lookup.ways(piece, at).marches;
                let a = self.nearest(first, marches(first), victim)?;
                let apart = marches(second) - SquareSet::of(a) - between(a, at);
                let apart = apart.filter(|&b| !between(b, at).contains(a));
                return Some(form(a, self.nearest(second, apart, victim)?));
            }
        };
        let flanks = |&way| Some(form(at.shifted(way, 1)?, at.shifted(way, -1)?));
        directions.iter().filter_map(flanks).min_by_key(|hunt| hunt.moves)
    }

    /// The shortest journeys are settled first, so that no besieger is called off its post.
    fn siege(&self, victim: Piece) -> Option<Hunt> {
        match self.rules.description().siege {
            Siege::Adjacent => {}
            // Under these, ambushes are so many that no piece need be left to a siege.
            Siege::Marches | Siege::AdjacentOrEdge => return None,
        }
        let [a, b, c, d] = STRAIGHT.map(|way| self.board.square(victim).shifted(way, 1));
        let sides = [a?, b?, c?, d?];
        let (mut posts, mut free) = ([None; 4], self.board.army(!victim.side()));
        for _ in 0..4 {
            let mut nearest = (i32::MAX, 0, victim);
            for way in (0..4).filter(|&way| posts[way].is_none()) {
                let journeys = free.map(|piece| (self.moves(piece, sides[way]), way, piece));
                nearest = nearest.min(journeys.min()?);
            }
            let (_, way, piece) = nearest;
            posts[way] = Some((self.board.current(piece), sides[way]));
            free -= PieceSet::of(piece);
        }
        let hunt = self.hunt(victim, posts);
        Some(Hunt { moves: hunt.moves + SIEGE_HANDICAP, ..hunt })
    }

    fn nearest(
        &self,
        hunter: Piece,
        posts: impl Iterator<Item = Square>,
        victim: Piece,
    ) -> Option<Square> {
        posts.min_by_key(|&post| self.moves_to_post(hunter, post, victim))
    }

    fn hunt(&self, victim: Piece, posts: [Option<(Piece, Square)>; 4]) -> Hunt {
        let each = posts.iter().flatten().map(|&(by, post)| self.moves_to_post(by, post, victim));
        Hunt { victim, posts, moves: each.sum() }
    }

    /// The journey, and the clearing of the line from the post to the victim.
    fn moves_to_post(&self, hunter: Piece, post: Square, victim: Piece) -> i32 {
        let board = self.board;
        let line = between(post, board.square(victim)) - SquareSet::of(board.square(hunter));
        let count = |side| (line & board.occupied_by(side)).len() as i32;
        self.moves(hunter, post)
            + ENEMY_IN_THE_WAY * count(victim.side())
            + FRIEND_IN_THE_WAY * count(hunter.side())
    }
}
