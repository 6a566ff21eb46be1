//! How many moves a piece needs to reach each square, going round the other pieces.

use super::threats::{NEVER, Threats, spread};
use crate::rithmomachia::bitsets::SquareSet;
use crate::rithmomachia::board::Board;
use crate::rithmomachia::geometry::slide;
use crate::rithmomachia::{Piece, Square};

/// The moves reckoned for waiting until a blocked way clears.
const WAIT: u8 = 7;

/// By square, the moves between it and an origin. [`NEVER`] where the stride does not allow it.
pub(super) type Route = [u8; 128];

/// The route of a piece on the board to or from `origin`.
pub(super) fn route(board: &Board, threats: &Threats, piece: Piece, origin: Square) -> Route {
    let direct = by_square(|square| threats.moves(piece, spread(square) - spread(origin)) as u8);
    going_round(direct, SquareSet::of(origin), threats.strides[piece.index()], others(board, piece))
}

/// The route of a piece on the board to any free square of the enemy's half.
pub(super) fn route_across(board: &Board, threats: &Threats, piece: Piece) -> Route {
    let (side, stride, others) =
        (piece.side(), threats.strides[piece.index()], others(board, piece));
    let (half, direct) = (
        SquareSet::enemy_half(side),
        by_square(|square| square.ranks_short(side).div_ceil(stride)),
    );
    let mut route = going_round(direct, half - others, stride, others);
    // A square that is held now may be free later in the search.
    (half & others).for_each(|square| route[square.index()] = 0);
    route
}

fn by_square(moves: impl Fn(Square) -> u8) -> Route {
    std::array::from_fn(|index| moves(Square::from_index(index as u32)))
}

fn others(board: &Board, piece: Piece) -> SquareSet {
    board.occupied() - SquareSet::of(board.square(piece))
}

/// The shorter of the way round the `occupied` squares, and waiting to take the `direct` one.
fn going_round(direct: Route, origins: SquareSet, stride: u8, occupied: SquareSet) -> Route {
    let mut route = direct.map(|moves| (moves + WAIT).min(NEVER));
    let (mut frontier, mut seen, mut moves) = (origins, origins, 0);
    while !frontier.is_empty() {
        frontier.for_each(|at| route[at.index()] = route[at.index()].min(moves));
        frontier = slide(frontier, stride, occupied) - seen;
        (seen, moves) = (seen | frontier, moves + 1);
    }
    route
}
