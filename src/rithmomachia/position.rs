//! A position, its legal turns, and how a turn changes it.

use super::board::{Board, key};
use super::geometry::{destinations, squares};
use super::piece::pieces;
use super::{Piece, Rules, Setup, Side, Square, Step, Turn, Victory};

/// The pieces, the prisoners, the side to play and any open demand.
///
/// Two positions are equal when their written forms are.
#[derive(Clone)]
pub struct Position {
    pub(crate) board: Board,
    pub(super) to_play: Side,
    pub(super) demand: Option<Square>,
    /// The last turn was `triumph`, which the written form does not show.
    pub(super) triumphed: bool,
}

impl Position {
    /// The `back` array, written `start`.
    pub fn start() -> Position {
        Setup::array(0).try_into().expect("the array is a position")
    }

    /// The `forward` array: each army two ranks nearer the middle.
    pub fn forward() -> Position {
        Setup::array(2).try_into().expect("the array is a position")
    }

    /// The side whose turn it is.
    pub fn to_play(&self) -> Side {
        self.to_play
    }

    /// While a demand is open, the square of the piece named as ransom.
    pub fn demand(&self) -> Option<Square> {
        self.demand
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board.at(square)
    }

    /// The pieces on the board, by rank and then file.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> {
        squares(self.board.occupied()).filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The prisoners that `captor` holds, by number and then shape.
    pub fn prisoners(&self, captor: Side) -> impl Iterator<Item = Piece> + use<> {
        pieces(self.board.prisoners(captor))
    }

    /// The side that has won the victory, if one has.
    pub fn winner(&self, victory: Victory) -> Option<Side> {
        if self.triumphed {
            return Some(!self.to_play);
        }
        Side::ALL.into_iter().find(|&side| victory.is_met_by(self.board.prisoners(side)))
    }

    /// Every legal turn, in no set order. Draws are a matter for the [`Game`](super::Game).
    pub fn turns(&self, rules: Rules, victory: Victory) -> Vec<Turn> {
        let mut turns = Vec::new();
        self.push_turns(rules, victory, &mut turns);
        turns
    }

    fn push_turns(&self, rules: Rules, victory: Victory, turns: &mut Vec<Turn>) {
        if self.winner(victory).is_some() {
            return;
        }
        if self.demand.is_some() {
            return turns.extend([Turn::Pay, Turn::Yield]);
        }
        let occupied = self.board.occupied();
        let mut standing = Default::default();
        for piece in pieces(self.board.army(self.to_play)) {
            let from = self.board.square(piece);
            standing |= self.board.attacks(rules, piece, from);
            for to in squares(destinations(from, rules.distance(piece.shape()), occupied)) {
                let step = Step { from, to };
                turns.push(Turn::Move(step));
                self.push_attacks(Some(step), self.board.attacks(rules, piece, to), turns);
            }
        }
        self.push_attacks(None, standing, turns);
        if self.triumph(victory, self.to_play).is_some() {
            turns.push(Turn::Triumph);
        }
    }

    /// Whether the side to play has no turn. A free piece settles that at once.
    pub(crate) fn is_blockaded(&self, rules: Rules, victory: Victory) -> bool {
        let stuck = |piece: Piece| {
            let distance = rules.distance(piece.shape());
            destinations(self.board.square(piece), distance, self.board.occupied()) == 0
        };
        pieces(self.board.army(self.to_play)).all(stuck) && self.turns(rules, victory).is_empty()
    }

    /// The number of sequences of exactly `depth` turns, draws ignored.
    pub fn perft(&self, rules: Rules, victory: Victory, depth: u8) -> u64 {
        self.count_leaves(rules, victory, depth, &mut Vec::new())
    }

    fn count_leaves(
        &self,
        rules: Rules,
        victory: Victory,
        depth: u8,
        stack: &mut Vec<Turn>,
    ) -> u64 {
        let Some(below) = depth.checked_sub(1) else { return 1 };
        let first = stack.len();
        self.push_turns(rules, victory, stack);
        let turns = first..stack.len();
        let count = match below {
            0 => turns.len() as u64,
            _ => {
                turns.map(|i| self.after(stack[i]).count_leaves(rules, victory, below, stack)).sum()
            }
        };
        stack.truncate(first);
        count
    }

    /// The position after a turn that is known to be legal.
    #[doc(hidden)]
    pub fn after(&self, turn: Turn) -> Position {
        let mut next = self.clone();
        next.apply(turn);
        next
    }

    /// Plays a turn that is known to be legal.
    #[inline]
    pub(crate) fn apply(&mut self, turn: Turn) {
        let loss = self.loss(turn);
        if let Some(step) = turn.step()
            && let Some(piece) = self.board.lift(step.from)
        {
            self.board.place(piece, step.to);
        }
        if let Some(piece) = loss.and_then(|square| self.board.lift(square)) {
            self.board.imprison(piece);
        }
        self.demand = if let Turn::Attack { ransom, .. } = turn { ransom } else { None };
        self.triumphed |= turn == Turn::Triumph;
        if !matches!(turn, Turn::Pay | Turn::Yield) {
            self.pass();
        }
    }

    /// Gives the turn to the other side.
    pub(crate) fn pass(&mut self) {
        self.to_play = !self.to_play;
    }

    /// The square of the piece that a legal turn makes a prisoner.
    pub(crate) fn loss(&self, turn: Turn) -> Option<Square> {
        match turn {
            Turn::Attack { victim, ransom: None, .. } => Some(victim),
            Turn::Pay => self.demand,
            Turn::Yield => Some(self.board.square(Piece::pyramid(self.to_play))),
            _ => None,
        }
    }

    /// The squares of the pieces that may be demanded for the pyramid of `defender`.
    pub(crate) fn ransoms(&self, defender: Side) -> u128 {
        match Piece::ransom(defender) {
            proper if self.board.has(proper) => self.board.square(proper).bit(),
            _ => {
                let pyramid = self.board.square(Piece::pyramid(defender));
                self.board.occupied_by(defender) & !pyramid.bit()
            }
        }
    }

    /// Equal for equal positions, natively and in wasm.
    pub(crate) fn hash(&self) -> u64 {
        let demand = self.demand.map_or(0, |named| named.index() as u64 + 1);
        self.board.hash() ^ key(1 << 20 | demand << 1 | self.to_play as u64)
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.hash() == other.hash() && Setup::from(self) == Setup::from(other)
    }
}

impl Eq for Position {}
