//! A position in the search, with the parts of its evaluation that a turn updates.

use super::evaluation::{Danger, Evaluation};
use super::lines::{Lines, STRIDES};
use crate::rithmomachia::geometry::nearly_besieged;
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::{BySide, Game, Piece, Position, Side, Square, Step, Turn};

#[derive(Clone)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) lines: Lines,
    dangers: [Danger; 48],
    /// The mask of the pieces that have hunters.
    pub(super) attacked: u64,
    /// In 256ths, a side's advance and the danger to its enemies.
    pub(super) pressure: BySide<i32>,
    /// The score for a side's prisoners.
    pub(super) holdings: BySide<i32>,
    /// A side has every number of some progression at hand, if not yet in a row.
    equipped: BySide<bool>,
    pub(super) winner: Option<Side>,
    /// Plain moves in a row.
    pub(super) quiet: u8,
}

impl Node {
    pub(super) fn new(game: &Game, evaluation: &Evaluation) -> Node {
        let position = game.position();
        let board = &position.board;
        let advance = |piece| evaluation.advance(piece, board.square(piece));
        let mut node = Node {
            position: position.clone(),
            lines: Lines::new(board.occupied()),
            dangers: [Danger::default(); 48],
            attacked: 0,
            pressure: BySide::from_fn(|side| pieces(board.army(side)).map(advance).sum()),
            holdings: BySide::from_fn(|side| {
                evaluation.holdings(board.prisoners(side), board.army(!side))
            }),
            equipped: BySide::from_fn(|side| position.is_equipped(evaluation.victory, side)),
            winner: None,
            quiet: game.quiet_turns() as u8,
        };
        node.reassess(u64::MAX, evaluation);
        node
    }

    /// Plays a legal turn.
    pub(super) fn play(&mut self, turn: Turn, evaluation: &Evaluation) {
        let (side, victory) = (self.position.to_play(), evaluation.victory);
        let board = &self.position.board;
        let mover = turn.step().and_then(|step| Some((board.at(step.from)?, step)));
        let lost = self.position.loss(turn).and_then(|square| Some((board.at(square)?, square)));
        self.position.apply(turn);
        self.quiet = if matches!(turn, Turn::Move(_)) { self.quiet + 1 } else { 0 };
        let mut stale = 0;
        if let Some((piece, Step { from, to })) = mover {
            self.lines.toggle(from);
            self.lines.toggle(to);
            stale |= piece.bit() | evaluation.threats.prey[piece.index()];
            stale |= self.watchers(from, evaluation) | self.watchers(to, evaluation);
            self.pressure[side] += evaluation.advance(piece, to) - evaluation.advance(piece, from);
            if (from.index() ^ to.index()) & 64 != 0 {
                self.equipped[side] = self.position.is_equipped(victory, side);
            }
        }
        if let Some((piece, square)) = lost {
            let (captor, board) = (!piece.side(), &self.position.board);
            self.lines.toggle(square);
            stale |= evaluation.threats.prey[piece.index()] | self.watchers(square, evaluation);
            self.pressure[!captor] -= evaluation.advance(piece, square);
            self.pressure[captor] -= std::mem::take(&mut self.dangers[piece.index()]).score;
            self.attacked &= !piece.bit();
            self.holdings[captor] =
                evaluation.holdings(board.prisoners(captor), board.army(!captor));
            self.equipped[captor] = self.position.is_equipped(victory, captor);
            self.winner = victory.is_met_by(board.prisoners(captor)).then_some(captor);
        } else if turn == Turn::Triumph {
            self.winner = Some(side);
        }
        self.reassess(stale, evaluation);
    }

    /// The mask of the pieces whose danger may change when `square` is filled or emptied.
    #[inline(always)]
    fn watchers(&self, square: Square, evaluation: &Evaluation) -> u64 {
        let mut watchers = 0;
        for (run, stride) in self.lines.runs(square).into_iter().zip(STRIDES) {
            // At an edge this wraps to some other square, which costs only a needless update.
            let end = square.index() as i32 + stride * (run as i32 + 1);
            let seen = self.position.board.at(Square::from_index(end as u32));
            watchers |= seen.map_or(0, Piece::bit) & evaluation.threats.watchers[run as usize & 15];
        }
        watchers
    }

    #[inline(always)]
    fn reassess(&mut self, stale: u64, evaluation: &Evaluation) {
        let board = &self.position.board;
        for side in Side::ALL {
            for victim in pieces(stale & board.army(side)) {
                let danger = evaluation.danger(board, &self.lines, victim);
                let before = std::mem::replace(&mut self.dangers[victim.index()], danger);
                self.pressure[!side] += danger.score - before.score;
                self.attacked &= !victim.bit();
                self.attacked |= u64::from(danger.hunters != 0) << victim.index();
            }
        }
    }

    #[inline]
    pub(super) fn can_triumph(&self, side: Side, evaluation: &Evaluation) -> bool {
        self.equipped[side] && self.position.triumph(evaluation.victory, side).is_some()
    }

    #[inline]
    pub(super) fn can_move(&self, evaluation: &Evaluation) -> bool {
        let board = &self.position.board;
        pieces(board.army(self.position.to_play())).any(|piece| {
            self.lines.exits(board.square(piece), evaluation.threats.strides[piece.index()]) != 0
        })
    }

    /// Adds the captures and demands of the side to play, trying only pieces that may have one.
    #[inline]
    pub(super) fn push_attacks(&self, evaluation: &Evaluation, turns: &mut Vec<Turn>) {
        let (board, side) = (&self.position.board, self.position.to_play());
        let victims = pieces(self.attacked & board.army(!side));
        let hunters = victims.fold(0, |all, victim| all | self.dangers[victim.index()].hunters);
        let mut hunters = u64::from(hunters) << (24 * side as u32);
        if nearly_besieged(board.occupied_by(!side), board.occupied_by(side)) != 0 {
            hunters = board.army(side);
        }
        let mut standing = Default::default();
        for piece in pieces(hunters) {
            let from = board.square(piece);
            standing |= board.attacks(evaluation.rules, piece, from);
            for to in self.lines.destinations(from, evaluation.threats.strides[piece.index()]) {
                let attacks = board.attacks(evaluation.rules, piece, to);
                self.position.push_attacks(Some(Step { from, to }), attacks, turns);
            }
        }
        self.position.push_attacks(None, standing, turns);
    }
}
