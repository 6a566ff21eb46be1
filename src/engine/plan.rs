//! The cheapest ways to a triumph: which pieces to take, and which to march to what squares.

use std::sync::LazyLock;

use super::Weights;
use super::hunt::Hunt;
use super::lines::DIRECTIONS;
use super::progress::HOPELESS;
use super::threats::{NEVER, Threats, spread};
use crate::rithmomachia::board::Board;
use crate::rithmomachia::geometry::squares;
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::triumph::enemy_half;
use crate::rithmomachia::{Piece, Progression, Side, Square, Step, Victory};

/// How many casts are tried on the board, and how many plans the search then follows.
const CASTS_PLACED: usize = 24;
const PLANS_KEPT: usize = 6;

/// The moves reckoned for a square of the row that another piece holds.
const ROW_BLOCKED: i32 = 3;

/// The mask of the pieces that bear each number.
static BEARERS: LazyLock<[u64; 362]> = LazyLock::new(|| {
    let mut bearers = [0; 362];
    for piece in Side::ALL.into_iter().flat_map(Piece::army) {
        bearers[usize::from(piece.number())] |= piece.bit();
    }
    bearers
});

/// A piece for each number of a progression, and perhaps a square for each.
#[derive(Clone, Copy)]
struct Plan {
    cast: [Piece; 4],
    length: usize,
    /// The mask of the cast.
    members: u64,
    /// With only one own piece in the cast, nearly any square of the enemy's half will do.
    row: Option<[Square; 4]>,
}

/// One side's best plans, and the hunts that they call for.
pub(super) struct Campaign {
    side: Side,
    plans: Vec<Plan>,
    /// The mask of the pieces in the plans and their hunts.
    cast: u64,
    /// By square, whether it is in the row of a plan.
    rows: [bool; 128],
    /// By piece.
    hunts: [Option<Hunt>; 48],
    /// By piece, the effort that its capture would save.
    pub(super) gains: [i32; 48],
}

impl Campaign {
    pub(super) fn new(
        board: &Board,
        victory: Victory,
        side: Side,
        hunts: &[Hunt],
        threats: &Threats,
        weights: &Weights,
    ) -> Campaign {
        let mut campaign = Campaign {
            side,
            plans: Vec::new(),
            cast: 0,
            rows: [false; 128],
            hunts: [None; 48],
            gains: [0; 48],
        };
        hunts.iter().for_each(|hunt| campaign.hunts[hunt.victim.index()] = Some(*hunt));
        let usable = board.army(side) | board.army(!side) | board.prisoners(side);
        let mut costs = [0; 48];
        for piece in pieces(usable) {
            costs[piece.index()] = campaign.cost_of(piece, None, board, threats, weights);
        }
        let mut ranked = Vec::new();
        for progression in Progression::winning(victory) {
            let empty = Plan { cast: [Piece::from_index(0); 4], length: 0, members: 0, row: None };
            each_cast(empty, progression.numbers(), usable, &mut |plan| {
                let own = plan.members & board.army(side);
                if own != 0 && own != plan.members {
                    let cost: i32 = pieces(plan.members).map(|piece| costs[piece.index()]).sum();
                    let forming = 2 * weights.march * (own.count_ones() as i32 - 1);
                    keep(&mut ranked, CASTS_PLACED, cost + forming, plan);
                }
            });
        }
        let mut placed = Vec::new();
        for (_, plan) in ranked {
            for plan in campaign.placements(plan, board, threats) {
                keep(&mut placed, usize::MAX, campaign.cost(&plan, board, threats, weights), plan);
            }
        }
        let least = placed.first().map_or(0, |&(cost, _)| cost);
        for (cost, plan) in &placed {
            for piece in pieces(plan.members & board.army(!side)) {
                let gain = &mut campaign.gains[piece.index()];
                *gain = (*gain).max(least - cost + costs[piece.index()]);
            }
        }
        for (_, plan) in placed.into_iter().take(PLANS_KEPT) {
            let hunts = pieces(plan.members).filter_map(|piece| campaign.hunts[piece.index()]);
            campaign.cast |= hunts.fold(plan.members, |cast, hunt| cast | hunt.cast);
            plan.row.iter().flatten().for_each(|square| campaign.rows[square.index()] = true);
            campaign.plans.push(plan);
        }
        campaign
    }

    /// Whether a move can change the [`effort`](Campaign::effort).
    #[inline(always)]
    pub(super) fn depends_on(&self, piece: Piece, Step { from, to }: Step) -> bool {
        (self.cast & piece.bit() != 0) | self.rows[from.index()] | self.rows[to.index()]
    }

    /// The effort, as a score, that the cheapest plan still needs.
    pub(super) fn effort(&self, board: &Board, threats: &Threats, weights: &Weights) -> i32 {
        let costs = self.plans.iter().map(|plan| self.cost(plan, board, threats, weights));
        costs.min().unwrap_or(HOPELESS)
    }

    #[inline]
    fn cost(&self, plan: &Plan, board: &Board, threats: &Threats, weights: &Weights) -> i32 {
        let member = |place: usize| {
            let square = plan.row.map(|row| row[place & 3]);
            self.cost_of(plan.cast[place & 3], square, board, threats, weights)
        };
        (0..plan.length).map(member).sum()
    }

    /// The effort of bringing one member to its square, or else to the enemy's half.
    #[inline(always)]
    fn cost_of(
        &self,
        piece: Piece,
        square: Option<Square>,
        board: &Board,
        threats: &Threats,
        weights: &Weights,
    ) -> i32 {
        let taken = square.and_then(|square| board.at(square)).is_some_and(|other| other != piece);
        let blocked = i32::from(taken) * ROW_BLOCKED * weights.march;
        match (piece.side() == self.side, board.has(piece)) {
            (true, true) => blocked + weights.march * march(piece, square, board, threats),
            // Some other plan will be found for a lost piece, at about the price of a capture.
            (true, false) => weights.wanted + 12 * weights.march,
            (false, true) => {
                let hunt = self.hunts[piece.index()].as_ref();
                let moves = hunt.map_or(0, |hunt| hunt.moves_left(board, threats));
                blocked + weights.wanted + weights.stalk * moves
            }
            (false, false) => blocked,
        }
    }

    /// The plan on each of its two nearest rows, or as it is if it needs no row.
    fn placements(&self, plan: Plan, board: &Board, threats: &Threats) -> Vec<Plan> {
        if (plan.members & board.army(self.side)).count_ones() == 1 {
            return vec![plan];
        }
        let cast = &plan.cast[..plan.length];
        let mut nearest = Vec::new();
        // Anchoring on the piece with the longest stride leaves the fewest squares to try.
        let own = (0..).zip(cast).filter(|(_, piece)| piece.side() == self.side);
        let anchor = own.max_by_key(|(_, piece)| threats.strides[piece.index()]);
        let Some((place, &anchor)) = anchor else { return Vec::new() };
        for at in squares(enemy_half(self.side)) {
            let journey = march(anchor, Some(at), board, threats);
            if journey >= nearest.get(1).map_or(NEVER.into(), |&(moves, _)| moves) {
                continue;
            }
            for direction in DIRECTIONS {
                let mut row = [at; 4];
                let moves = (0..).zip(cast).try_fold(0, |moves, (index, &piece)| {
                    let square = at.shifted(direction, index - place)?;
                    row[index as usize] = square;
                    let own = piece.side() == self.side;
                    let journey = if own { march(piece, Some(square), board, threats) } else { 0 };
                    let taken = board.at(square).is_some_and(|other| other != piece);
                    (square.ranks_short(self.side) == 0 && journey < NEVER.into())
                        .then_some(moves + journey + i32::from(taken) * ROW_BLOCKED)
                });
                if let Some(moves) = moves {
                    keep(&mut nearest, 2, moves, Plan { row: Some(row), ..plan });
                }
            }
        }
        nearest.into_iter().map(|(_, plan)| plan).collect()
    }
}

/// The moves that take a piece to a square, or else to the enemy's half, on an empty board.
#[inline(always)]
fn march(piece: Piece, to: Option<Square>, board: &Board, threats: &Threats) -> i32 {
    let from = board.square(piece);
    match to {
        Some(to) => threats.moves(piece, spread(to) - spread(from)),
        None => from.ranks_short(piece.side()).div_ceil(threats.strides[piece.index()]).into(),
    }
}

/// Visits each way to complete a cast for `numbers` from the mask `usable`.
fn each_cast(plan: Plan, numbers: &[u16], usable: u64, visit: &mut impl FnMut(Plan)) {
    let Some(&number) = numbers.get(plan.length) else { return visit(plan) };
    for piece in pieces(BEARERS[usize::from(number)] & usable) {
        let mut longer =
            Plan { length: plan.length + 1, members: plan.members | piece.bit(), ..plan };
        longer.cast[plan.length] = piece;
        each_cast(longer, numbers, usable, visit);
    }
}

/// Adds to a list that holds the `most` cheapest, in order.
fn keep(ranked: &mut Vec<(i32, Plan)>, most: usize, cost: i32, plan: Plan) {
    let place = ranked.partition_point(|&(other, _)| other <= cost);
    if place < most {
        ranked.insert(place, (cost, plan));
        ranked.truncate(most);
    }
}
