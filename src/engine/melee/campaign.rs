//! The cheapest ways to a triumph: which pieces to take, and which to bring to what squares.

use super::journeys::{Journeys, NEVER};
use super::orders::Hunt;
use crate::engine::Weights;
use crate::engine::progress::HOPELESS;
use crate::rithmomachia::bitsets::{PieceSet, SquareSet};
use crate::rithmomachia::board::Board;
use crate::rithmomachia::geometry::ALL_DIRECTIONS;
use crate::rithmomachia::{Game, Member, Piece, Side, Square, Step};

/// How many progressions are tried on the board, and how many the search then follows.
const PROSPECTS_PLACED: usize = 32;
const PLANS_KEPT: usize = 10;

/// The moves reckoned for a square of the row that another piece holds.
const ROW_BLOCKED: i32 = 2;

/// The moves reckoned for a piece that no meeting, assault or ambush can take.
const OUT_OF_REACH: i32 = 20;

/// A piece for each number of a progression, each with its square if the row needs one.
type Plan = Vec<(Piece, Option<Square>)>;

/// One side's best plans.
pub(super) struct Campaign {
    side: Side,
    journeys: &'static Journeys,
    /// A wanted piece comes back on the hindmost rank, and must then make its own journey.
    prisoners_march: bool,
    plans: Vec<Plan>,
    /// The pieces of the plans, and the squares of their rows.
    cast: PieceSet,
    rows: SquareSet,
    /// By enemy piece, the effort of taking it.
    captures: [i32; 48],
}

impl Campaign {
    pub(super) fn new(game: &Game, side: Side, hunts: &[Hunt], weights: &Weights) -> Campaign {
        let (rules, position) = (game.rules(), game.position());
        let mut moves = [OUT_OF_REACH; 48];
        for hunt in hunts {
            moves[hunt.victim.index()] = moves[hunt.victim.index()].min(hunt.moves);
        }
        let mut campaign = Campaign {
            side,
            journeys: Journeys::of(rules),
            prisoners_march: rules.turns_prisoners(),
            plans: Vec::new(),
            cast: PieceSet::EMPTY,
            rows: SquareSet::EMPTY,
            captures: moves.map(|moves| weights.wanted + weights.stalk * moves),
        };
        let prospects = position.prospects(rules, game.victory(), side, PROSPECTS_PLACED);
        let placed =
            prospects.iter().filter_map(|each| campaign.place(&each.members, &position.board));
        let mut plans: Vec<Plan> = placed.collect();
        plans.sort_by_cached_key(|plan| campaign.cost(plan, &position.board, weights));
        plans.truncate(PLANS_KEPT);
        campaign.cast = plans.iter().flatten().map(|&(piece, _)| piece).collect();
        campaign.rows = plans.iter().flatten().filter_map(|&(_, square)| square).collect();
        Campaign { plans, ..campaign }
    }

    /// The members on their nearest row. With only one to bring, nearly any square will do.
    fn place(&self, members: &[Member], board: &Board) -> Option<Plan> {
        let marchers = members.iter().filter(|member| member.piece().side() == self.side);
        if marchers.count() == 1 && !self.prisoners_march {
            return Some(members.iter().map(|member| (member.piece(), None)).collect());
        }
        let half = SquareSet::enemy_half(self.side);
        let moves = |&(first, direction): &(Square, (i8, i8))| {
            (0..).zip(members).try_fold(0, |moves, (place, member)| {
                let square =
                    first.shifted(direction, place).filter(|&square| half.contains(square))?;
                let (piece, is_own) = (member.piece(), member.piece().side() == self.side);
                let journey = if is_own {
                    self.journeys.moves(piece, board.square(piece), square)
                } else {
                    0
                };
                (journey < NEVER.into()).then(|| moves + journey + blockage(board, piece, square))
            })
        };
        let rows = half.flat_map(|first| ALL_DIRECTIONS.map(|direction| (first, direction)));
        let (_, (first, direction)) = rows.filter_map(|row| Some((moves(&row)?, row))).min()?;
        let squares = (0..).map(|place| first.shifted(direction, place));
        Some(members.iter().map(|member| member.piece()).zip(squares).collect())
    }

    /// Whether a plain move can change the [`effort`](Campaign::effort).
    #[inline(always)]
    pub(super) fn depends_on(&self, piece: Piece, Step { from, to }: Step) -> bool {
        self.cast.contains(piece) || self.rows.contains(from) || self.rows.contains(to)
    }

    /// The effort, as a score, that the cheapest plan still needs.
    pub(super) fn effort(&self, board: &Board, weights: &Weights) -> i32 {
        self.plans.iter().fold(HOPELESS, |least, plan| self.cost_up_to(least, plan, board, weights))
    }

    /// The effort that the capture of `victim` would save.
    pub(super) fn gain(&self, victim: Piece, board: &Board, weights: &Weights) -> i32 {
        let wanting =
            self.plans.iter().filter(|plan| plan.iter().any(|&(piece, _)| piece == victim));
        let least = wanting.map(|plan| self.cost(plan, board, weights)).min();
        let saved = |cost| self.effort(board, weights) - cost + self.captures[victim.index()];
        least.map_or(0, saved).max(0)
    }

    fn cost(&self, plan: &Plan, board: &Board, weights: &Weights) -> i32 {
        self.cost_up_to(i32::MAX, plan, board, weights)
    }

    /// The cost of a plan or `most`, whichever is less.
    #[inline]
    fn cost_up_to(&self, most: i32, plan: &Plan, board: &Board, weights: &Weights) -> i32 {
        // Some other plan will be found for a lost piece, at about the price of a capture.
        let replacement = weights.wanted + 8 * weights.march;
        let cost = |&(member, square): &(Piece, Option<Square>)| {
            let (piece, at) = (board.current(member), board.square(member));
            let moves = match square {
                _ if !board.has(piece) && piece.side() == self.side => return replacement,
                _ if !board.has(piece) => 0,
                _ if piece.side() != self.side
                    && (self.prisoners_march || member.side() == self.side) =>
                {
                    return replacement + self.captures[piece.index()];
                }
                _ if piece.side() != self.side => return self.captures[piece.index()],
                _ if piece.number() != member.number() => return replacement,
                Some(square) => self.journeys.moves(piece, at, square).min(12),
                None => self.journeys.to_cross(piece, at),
            };
            weights.march * (moves + square.map_or(0, |square| blockage(board, piece, square)))
        };
        let add = |sum: i32, member| Some(sum + cost(member)).filter(|&sum| sum < most);
        plan.iter().try_fold(0, add).unwrap_or(most)
    }
}

#[inline(always)]
fn blockage(board: &Board, piece: Piece, square: Square) -> i32 {
    ROW_BLOCKED * i32::from(board.at(square).is_some_and(|other| other.index() != piece.index()))
}
