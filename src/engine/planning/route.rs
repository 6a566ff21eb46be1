//! How many moves a piece needs to reach each square, going round the other pieces.

use std::array::from_fn;
use std::sync::OnceLock;

use crate::rithmomachia::bitsets::SquareSet;
use crate::rithmomachia::board::Board;
use crate::rithmomachia::geometry::between;
use crate::rithmomachia::lookup::Lookup;
use crate::rithmomachia::movement::Mobility;
use crate::rithmomachia::{Piece, Rules, Square};

/// More moves than any journey takes.
pub(in crate::engine) const NEVER: u8 = 40;

/// The moves reckoned for waiting until a blocked way clears.
const WAIT: u8 = 7;

/// By square, the moves between it and an origin. [`NEVER`] where the piece's gait does not allow it.
pub(in crate::engine) type Route = [u8; 128];

/// The board at the root of a search, with every piece's route from where it stands.
pub(in crate::engine) struct Terrain<'a> {
    pub(super) board: &'a Board,
    pub(super) rules: Rules,
    pub(super) lookup: &'static Lookup,
    routes: Vec<Route>,
}

impl<'a> Terrain<'a> {
    pub(in crate::engine) fn new(board: &'a Board, rules: Rules) -> Terrain<'a> {
        let terrain = Terrain { board, rules, lookup: Lookup::of(rules), routes: Vec::new() };
        let route = |piece| match board.has(piece) {
            true => terrain.route(board.current(piece), board.square(piece)),
            false => [NEVER; 128],
        };
        Terrain { routes: Piece::all().map(route).collect(), ..terrain }
    }

    #[inline]
    pub(super) fn moves(&self, piece: Piece, to: Square) -> i32 {
        self.routes[piece.index()][to.index()].into()
    }

    /// The moves that take a piece to the enemy's half.
    pub(super) fn moves_across(&self, piece: Piece) -> i32 {
        let half = SquareSet::enemy_half(piece.side());
        half.map(|square| self.moves(piece, square)).fold(NEVER.into(), i32::min)
    }

    /// The route of a piece to or from `origin`, were the board empty.
    pub(in crate::engine) fn direct(&self, piece: Piece, origin: Square) -> &'static Route {
        type ByOrigin = OnceLock<Vec<Route>>;
        static BUILT: [[ByOrigin; Mobility::KINDS]; Rules::ALL.len()] =
            [const { [const { OnceLock::new() }; Mobility::KINDS] }; Rules::ALL.len()];
        let route = |from| self.spread([NEVER; 128], piece, SquareSet::of(from), SquareSet::EMPTY);
        let routes = &BUILT[self.rules.index()][self.lookup.mobility(piece).index()];
        &routes.get_or_init(|| Square::all().map(route).collect())[origin.index()]
    }

    /// The route of a piece on the board to or from `origin`.
    pub(super) fn route(&self, piece: Piece, origin: Square) -> Route {
        let waiting = self.direct(piece, origin).map(|moves| (moves + WAIT).min(NEVER));
        self.spread(waiting, piece, SquareSet::of(origin), self.others(piece))
    }

    /// The route of a piece on the board to any free square of the enemy's half.
    pub(super) fn route_across(&self, piece: Piece) -> Route {
        let (side, stride, others) = (piece.side(), self.stride(piece), self.others(piece));
        let half = SquareSet::enemy_half(side);
        let ranks = |index| Square::from_index(index as u32).ranks_short(side);
        let waiting = from_fn(|index| ranks(index).div_ceil(stride) + WAIT);
        let mut route = self.spread(waiting, piece, half - others, others);
        // A square that is held now may be free later in the search.
        (half & others).for_each(|square| route[square.index()] = 0);
        route
    }

    /// The most ranks that one move gains.
    pub(super) fn stride(&self, piece: Piece) -> u8 {
        self.rules.longest_march(self.lookup.mobility(piece)).max(1)
    }

    fn others(&self, piece: Piece) -> SquareSet {
        self.board.occupied() - SquareSet::of(self.board.square(piece))
    }

    /// Shortens a route wherever there is a quicker way round the `occupied` squares.
    fn spread(
        &self,
        mut route: Route,
        piece: Piece,
        origins: SquareSet,
        occupied: SquareSet,
    ) -> Route {
        let (mut frontier, mut closed, mut moves) = (origins, origins | occupied, 0);
        while !frontier.is_empty() {
            let before = closed;
            for at in frontier {
                route[at.index()] = route[at.index()].min(moves);
                let ways = self.lookup.ways(piece, at);
                let is_open = |&to: &Square| !between(at, to).meets(occupied);
                closed |= (ways.marches - closed).filter(is_open).collect::<SquareSet>();
                closed |= ways.leaps;
            }
            (frontier, moves) = (closed - before, moves + 1);
        }
        route
    }
}
