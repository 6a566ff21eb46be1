//! A position, its legal turns, and how a turn changes it.

use super::bitsets::PieceSet;
use super::board::{Board, key};
use super::description::Generator;
use super::{Capture, Piece, Rules, Side, Square, Step, Turn, Victory};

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
        self.board.occupied().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The prisoners that `captor` holds off the board, by number and then shape, layers last.
    pub fn prisoners(&self, captor: Side) -> impl Iterator<Item = Piece> + use<> {
        in_order(self.board.prisoners(captor))
    }

    /// All that counts towards a common victory for `captor`, in the same order: its prisoners,
    /// and the pieces that it has turned, as their own army had them.
    pub fn spoils(&self, captor: Side) -> impl Iterator<Item = Piece> + use<> {
        in_order(self.board.spoils(captor))
    }

    /// The side that has won the victory, if one has.
    pub fn winner(&self, victory: Victory) -> Option<Side> {
        if self.triumphed {
            return Some(!self.to_play);
        }
        Side::ALL.into_iter().find(|&side| victory.is_met_by(self.board.spoils(side)))
    }

    /// Every legal turn, in no set order. Draws are a matter for the [`Game`](super::Game).
    ///
    /// Here and wherever rules are given, the position must [fit](Position::fits) them.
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
        match rules.generator() {
            Generator::Ransom => self.board.push_turns_with_ransom(rules, self.to_play, turns),
            Generator::Layers => self.board.push_turns(rules, self.to_play, turns),
        }
        if self.triumph(rules, victory, self.to_play).is_some() {
            turns.push(Turn::Triumph);
        }
    }

    /// Whether the side to play has no turn. A free piece settles that at once.
    pub(crate) fn is_blockaded(&self, rules: Rules, victory: Victory) -> bool {
        let stuck = |piece| self.board.destinations(rules, piece).is_empty();
        self.board.army(self.to_play).all(stuck) && self.turns(rules, victory).is_empty()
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
                let count = |i: usize| {
                    self.after(rules, stack[i]).count_leaves(rules, victory, below, stack)
                };
                turns.map(count).sum()
            }
        };
        stack.truncate(first);
        count
    }

    /// The position after a turn that is known to be legal.
    #[doc(hidden)]
    pub fn after(&self, rules: Rules, turn: Turn) -> Position {
        let mut next = self.clone();
        match rules.generator() {
            Generator::Ransom => next.apply_with_ransom(turn),
            Generator::Layers => next.apply(rules, turn, |_| true),
        }
        next
    }

    /// Plays a legal turn under rules with no ransom. Of the attacks that happen unasked, only
    /// those that are `noticed` take effect.
    #[inline]
    pub(crate) fn apply(&mut self, rules: Rules, turn: Turn, noticed: impl Fn(&Capture) -> bool) {
        self.board.play(rules, self.to_play, turn, noticed);
        self.triumphed |= turn == Turn::Triumph;
        self.pass();
    }

    /// Plays a legal move that is known to take nothing.
    #[inline]
    pub(crate) fn apply_plain(&mut self, step: Step) {
        self.board.shift(step);
        self.pass();
    }

    /// Plays a legal turn under rules with ransom.
    #[inline]
    pub(crate) fn apply_with_ransom(&mut self, turn: Turn) {
        let loss = self.loss(turn);
        if let Some(step) = turn.step() {
            self.board.shift(step);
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

    /// The square of the piece that a legal turn makes a prisoner, under rules with ransom.
    /// [`takings`](Position::takings) serves all rules.
    pub(crate) fn loss(&self, turn: Turn) -> Option<Square> {
        match turn {
            Turn::Attack { victim, ransom: None, .. } => Some(victim),
            Turn::Pay => self.demand,
            Turn::Yield => Some(self.board.square(Piece::pyramid(self.to_play))),
            _ => None,
        }
    }

    /// The board on which a turn's attack is judged, with the same side to play.
    pub(crate) fn after_step_of(&self, turn: Turn) -> Position {
        Position { board: self.board.judged_in(turn), ..self.clone() }
    }

    /// The same pieces with `side` to play and no demand open: what `side` threatens.
    pub(crate) fn with_side_to_play(&self, side: Side) -> Position {
        Position { to_play: side, demand: None, ..self.clone() }
    }

    /// The same, with some squares emptied.
    pub(crate) fn without(&self, squares: impl Iterator<Item = Square>) -> Position {
        let mut position = self.clone();
        squares.for_each(|square| _ = position.board.lift(square));
        position
    }

    pub(crate) fn army(&self, side: Side) -> impl Iterator<Item = (Square, Piece)> {
        self.pieces().filter(move |(_, piece)| piece.side() == side)
    }

    pub(crate) fn number_at(&self, square: Square) -> u16 {
        self.piece_at(square).map_or(0, Piece::number)
    }

    /// Equal for equal positions, natively and in wasm.
    pub(crate) fn hash(&self) -> u64 {
        let demand = self.demand.map_or(0, |named| named.index() as u64 + 1);
        self.board.hash() ^ key(1 << 20 | demand << 1 | self.to_play as u64)
    }
}

fn in_order(prisoners: PieceSet) -> impl Iterator<Item = Piece> {
    prisoners.descending().collect::<Vec<_>>().into_iter().rev()
}
