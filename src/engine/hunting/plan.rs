//! The ways to a triumph: which pieces to take, and which to march to what squares.

use std::sync::LazyLock;

use super::hunt::Terrain;
use super::lines::DIRECTIONS;
use super::threats::NEVER;
use crate::engine::Weights;
use crate::rithmomachia::bitsets::{PieceSet, SquareSet};
use crate::rithmomachia::{Piece, Progression, Side, Square, Victory};

/// The moves reckoned for a square of the row that another piece holds.
pub(super) const ROW_BLOCKED: i32 = 3;

/// The moves reckoned for bringing one more piece into line, before a row is chosen.
const FORMING: i32 = 2;

/// On how many rows a cast is tried.
const ROWS_TRIED: usize = 2;

/// The pieces that bear each number.
static BEARERS: LazyLock<[PieceSet; 362]> = LazyLock::new(|| {
    let mut bearers = [PieceSet::EMPTY; 362];
    for piece in Piece::all() {
        bearers[usize::from(piece.number())] |= PieceSet::of(piece);
    }
    bearers
});

/// A piece for each number of a progression, and perhaps a square for each.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    cast: [Piece; 4],
    length: usize,
    pub(super) members: PieceSet,
    /// With only one own piece in the cast, nearly any square of the enemy's half will do.
    row: Option<[Square; 4]>,
}

impl Plan {
    /// Each member, with its square if the plan has a row.
    pub(super) fn places(&self) -> impl Iterator<Item = (Piece, Option<Square>)> {
        (0..self.length).map(|place| (self.cast[place], self.row.map(|row| row[place])))
    }

    /// The cast on each of its nearest rows, or as it is if it needs none, with the moves needed.
    pub(super) fn placements(self, side: Side, terrain: &Terrain) -> Vec<(i32, Plan)> {
        let (board, threats) = (terrain.board, terrain.threats);
        let cast = (0..).zip(self.cast).take(self.length);
        // Anchoring on the piece with the longest stride leaves the fewest squares to try.
        let own = cast.clone().filter(|(_, piece)| piece.side() == side);
        let Some((place, anchor)) = own.max_by_key(|(_, piece)| threats.strides[piece.index()])
        else {
            return Vec::new();
        };
        if self.members & board.army(side) == PieceSet::of(anchor) {
            return vec![(terrain.moves_across(anchor), self)];
        }
        let mut nearest = Vec::new();
        for at in SquareSet::enemy_half(side) {
            let to_beat = nearest.get(ROWS_TRIED - 1).map_or(NEVER.into(), |&(moves, _)| moves);
            if terrain.moves(anchor, at) >= to_beat {
                continue;
            }
            for direction in DIRECTIONS {
                let mut row = [at; 4];
                let moves = cast.clone().try_fold(0, |moves, (index, piece)| {
                    let square = at.shifted(direction, index - place)?;
                    row[index as usize] = square;
                    let journey =
                        if piece.side() == side { terrain.moves(piece, square) } else { 0 };
                    let taken = board.at(square).is_some_and(|other| other != piece);
                    (square.ranks_short(side) == 0 && journey < NEVER.into())
                        .then_some(moves + journey + i32::from(taken) * ROW_BLOCKED)
                });
                if let Some(moves) = moves {
                    let place = nearest.partition_point(|&(fewer, _)| fewer <= moves);
                    nearest.insert(place, (moves, Plan { row: Some(row), ..self }));
                    nearest.truncate(ROWS_TRIED);
                }
            }
        }
        nearest
    }

    /// Visits each way to complete a cast for `numbers` from those `usable`.
    fn complete(self, numbers: &[u16], usable: PieceSet, visit: &mut impl FnMut(Plan)) {
        let Some(&number) = numbers.get(self.length) else { return visit(self) };
        for piece in BEARERS[usize::from(number)] & usable {
            let members = self.members | PieceSet::of(piece);
            let mut longer = Plan { length: self.length + 1, members, ..self };
            longer.cast[self.length] = piece;
            longer.complete(numbers, usable, visit);
        }
    }
}

/// Every cast that `side` could still display, with no squares yet, the most promising first.
///
/// `captures` has the effort of taking each enemy piece.
pub(super) fn casts(
    terrain: &Terrain,
    victory: Victory,
    side: Side,
    captures: &[i32; 48],
    weights: &Weights,
) -> Vec<Plan> {
    let board = terrain.board;
    let usable = board.army(side) | board.army(!side) | board.prisoners(side);
    let costs: [i32; 48] = std::array::from_fn(|index| match Piece::from_index(index) {
        piece if !board.has(piece) => 0,
        piece if piece.side() == side => weights.march * terrain.moves_across(piece),
        _ => captures[index],
    });
    let cast = [Piece::from_index(0); 4];
    let (empty, mut casts) =
        (Plan { cast, length: 0, members: PieceSet::EMPTY, row: None }, Vec::new());
    for progression in Progression::winning(victory) {
        empty.complete(progression.numbers(), usable, &mut |plan| {
            let own = plan.members & board.army(side);
            if !own.is_empty() && own != plan.members {
                casts.push(plan);
            }
        });
    }
    casts.sort_by_cached_key(|plan| {
        let followers = (plan.members & board.army(side)).len() as i32 - 1;
        let cost: i32 = plan.members.map(|piece| costs[piece.index()]).sum();
        cost + FORMING * weights.march * followers
    });
    casts
}
