//! The ways to a triumph: which pieces to take, and which to march to what squares.

use super::route::{NEVER, Terrain};
use crate::engine::weights::Tuning;
use crate::rithmomachia::bitsets::{PieceSet, SquareSet};
use crate::rithmomachia::geometry::ALL_DIRECTIONS;
use crate::rithmomachia::{Game, Piece, Progression, Side, Square};

/// The moves reckoned for a square of the row that another piece holds.
pub(super) const ROW_BLOCKED: i32 = 3;

/// The moves reckoned for bringing one more piece into line, before a row is chosen.
const FORMING: i32 = 2;

/// On how many rows a cast is tried.
const ROWS_TRIED: usize = 2;

/// More than any number on the board.
const NUMBERS: usize = 362;

/// A piece for each number of a progression, and perhaps a square for each.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    cast: [Piece; 4],
    length: usize,
    pub(super) members: PieceSet,
    /// With only one piece to bring and the rest to lay down, nearly any square of the enemy's half will do.
    row: Option<[Square; 4]>,
}

impl Plan {
    /// Each member, with its square if the plan has a row.
    pub(super) fn places(&self) -> impl Iterator<Item = (Piece, Option<Square>)> {
        (0..self.length).map(|place| (self.cast[place], self.row.map(|row| row[place])))
    }

    /// The cast on each of its nearest rows, or as it is if it needs none, with the moves needed.
    pub(super) fn placements(self, side: Side, terrain: &Terrain) -> Vec<(i32, Plan)> {
        let (board, lays_down) = (terrain.board, terrain.rules.triumphs_with_prisoner());
        let cast = (0..).zip(self.cast).take(self.length);
        // Anchoring on the piece with the longest stride leaves the fewest squares to try.
        let own = cast.clone().filter(|(_, piece)| piece.side() == side);
        let Some((place, anchor)) = own.max_by_key(|&(_, piece)| terrain.stride(piece)) else {
            return Vec::new();
        };
        if lays_down && self.members & board.army(side) == PieceSet::of(anchor) {
            return vec![(terrain.moves_across(anchor), self)];
        }
        let mut nearest = Vec::new();
        for at in SquareSet::enemy_half(side) {
            let to_beat = nearest.get(ROWS_TRIED - 1).map_or(NEVER.into(), |&(moves, _)| moves);
            if terrain.moves(anchor, at) >= to_beat {
                continue;
            }
            for direction in ALL_DIRECTIONS {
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

    /// Visits each way to complete a cast for `numbers` from their `bearers`.
    fn complete(self, numbers: &[u16], bearers: &[Vec<Piece>], visit: &mut impl FnMut(Plan)) {
        let Some(&number) = numbers.get(self.length) else { return visit(self) };
        for &piece in &bearers[usize::from(number)] {
            let members = self.members | PieceSet::of(piece);
            let mut longer = Plan { length: self.length + 1, members, ..self };
            longer.cast[self.length] = piece;
            longer.complete(numbers, bearers, visit);
        }
    }
}

/// Every cast that `side` could still display, with no squares yet, the most promising first.
///
/// `captures` has the effort of taking each enemy piece.
pub(super) fn casts(
    terrain: &Terrain,
    game: &Game,
    side: Side,
    captures: &[i32; 48],
    weights: &Tuning,
) -> Vec<Plan> {
    let (board, rules, position) = (terrain.board, terrain.rules, game.position());
    // A layer cannot be laid down, so an enemy pyramid that falls in layers is of no use.
    let wanted = board.army(!side) - PieceSet::of_if(Piece::pyramid(!side), rules.loses_layers());
    let mut bearers = vec![Vec::new(); NUMBERS];
    for piece in (board.army(side) | wanted | position.reserves(side)).map(|p| board.current(p)) {
        bearers[usize::from(piece.number())].push(piece);
    }
    let costs: [i32; 48] =
        std::array::from_fn(|index| match board.current(Piece::from_index(index)) {
            piece if !board.has(piece) => 0,
            piece if piece.side() == side => weights.march * terrain.moves_across(piece),
            _ => captures[index],
        });
    let cast = [Piece::from_index(0); 4];
    let (empty, mut casts) =
        (Plan { cast, length: 0, members: PieceSet::EMPTY, row: None }, Vec::new());
    for progression in Progression::winning_with(game.victory(), position.damaged_total(side)) {
        empty.complete(progression.numbers(), &bearers, &mut |plan| {
            let own = plan.members & board.army(side);
            if !own.is_empty() && (own != plan.members || !rules.triumphs_with_prisoner()) {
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
