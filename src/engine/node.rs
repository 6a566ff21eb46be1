//! A position in the search, with the parts of its evaluation that a turn updates.

use super::dangers::{Changes, Dangers};
use super::evaluation::Evaluation;
use crate::rithmomachia::geometry::nearly_besieged;
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::{BySide, Game, Position, Side, Step, Turn};

#[derive(Clone)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) dangers: Dangers,
    /// In 16ths, the score for where a side's pieces stand.
    pub(super) ground: BySide<i32>,
    /// The score for a side's prisoners.
    pub(super) holdings: BySide<i32>,
    /// The score for how near a side is to a triumph.
    pub(super) march: BySide<i32>,
    /// A side may have every number of some progression at hand, if not yet in a row.
    equipped: BySide<bool>,
    pub(super) winner: Option<Side>,
    /// Plain moves in a row.
    pub(super) quiet: u8,
}

impl Node {
    pub(super) fn new(game: &Game, evaluation: &Evaluation) -> Node {
        let position = game.position();
        let board = &position.board;
        let ground = |piece| evaluation.ground.score(piece, board.square(piece));
        Node {
            position: position.clone(),
            dangers: Dangers::new(board, evaluation),
            ground: BySide::from_fn(|side| pieces(board.army(side)).map(ground).sum()),
            holdings: BySide::from_fn(|side| {
                evaluation.holdings(side, board.prisoners(side), board.army(!side))
            }),
            march: BySide::from_fn(|side| evaluation.march(board, side)),
            equipped: BySide::from_fn(|side| position.is_equipped(evaluation.victory, side)),
            winner: None,
            quiet: game.quiet_turns() as u8,
        }
    }

    /// Plays a legal turn, other than a triumph.
    pub(super) fn play(&mut self, turn: Turn, evaluation: &Evaluation) {
        let (side, victory, threats) =
            (self.position.to_play(), evaluation.victory, evaluation.threats);
        let (board, mut changes) = (&self.position.board, Changes::default());
        let mover = turn.step().and_then(|step| Some((board.at(step.from)?, step)));
        let lost = self.position.loss(turn).and_then(|square| board.at(square));
        if let Some(piece) = lost {
            let square = board.square(piece);
            self.dangers.lift(piece, square, threats, &mut changes);
            self.dangers.retire(piece, evaluation, &mut changes);
            self.ground[piece.side()] -= evaluation.ground.score(piece, square);
        }
        self.position.apply(turn);
        self.quiet = if matches!(turn, Turn::Move(_)) { self.quiet + 1 } else { 0 };

        let board = &self.position.board;
        if let Some((piece, Step { from, to })) = mover {
            self.dangers.lift(piece, from, threats, &mut changes);
            self.dangers.place(piece, to, threats, &mut changes);
            self.ground[side] +=
                evaluation.ground.score(piece, to) - evaluation.ground.score(piece, from);
            if victory.is_proper() && from.ranks_short(side) != 0 && to.ranks_short(side) == 0 {
                self.equipped[side] = self.position.is_equipped(victory, side);
            }
        }
        if let Some(piece) = lost {
            let captor = !piece.side();
            self.holdings[captor] =
                evaluation.holdings(captor, board.prisoners(captor), board.army(!captor));
            self.equipped[captor] = self.position.is_equipped(victory, captor);
            self.winner = victory.is_met_by(board.prisoners(captor)).then_some(captor);
        }
        self.dangers.update(evaluation, changes);
        for side in Side::ALL {
            if lost.is_some()
                || mover.is_some_and(|(piece, step)| evaluation.bears_on_march(side, piece, step))
            {
                self.march[side] = evaluation.march(board, side);
            }
        }
    }

    /// The mask of a side's pieces that may be attacked at once, other than by siege.
    #[inline]
    pub(super) fn attacked(&self, side: Side) -> u64 {
        self.dangers.attacked & self.position.board.army(side)
    }

    #[inline]
    pub(super) fn can_triumph(&self, side: Side, evaluation: &Evaluation) -> bool {
        self.equipped[side] && self.position.triumph(evaluation.victory, side).is_some()
    }

    #[inline]
    pub(super) fn can_move(&self, evaluation: &Evaluation) -> bool {
        let army = self.position.board.army(self.position.to_play());
        pieces(army).any(|piece| self.dangers.exits(piece, evaluation) != 0)
    }

    /// Adds the captures and demands of the side to play, trying only pieces that may have one.
    #[inline]
    pub(super) fn push_attacks(&self, evaluation: &Evaluation, turns: &mut Vec<Turn>) {
        let (board, side) = (&self.position.board, self.position.to_play());
        let hunters = match nearly_besieged(board.occupied_by(!side), board.occupied_by(side)) {
            0 => self.dangers.hunters(board.army(!side), evaluation),
            _ => board.army(side),
        };
        if hunters == 0 {
            return;
        }
        let mut standing = Default::default();
        for piece in pieces(hunters) {
            let from = board.square(piece);
            standing |= board.attacks(evaluation.rules, piece, from);
            for to in self.dangers.destinations(piece, from, evaluation) {
                let attacks = board.attacks(evaluation.rules, piece, to);
                self.position.push_attacks(Some(Step { from, to }), attacks, turns);
            }
        }
        self.position.push_attacks(None, standing, turns);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::engine::Settings;
    use crate::rithmomachia::board::key;
    use crate::rithmomachia::{Rules, Victory};

    #[test]
    fn updates_agree_with_a_fresh_start_and_miss_no_turn() {
        let mut attacks_seen = 0;
        for seed in 0..64 {
            let (rules, victory) = (Rules::ALL[seed / 8 % 2], Victory::USUAL[seed % 8]);
            let mut game = Game::new(rules, victory, Position::forward()).unwrap();
            let evaluation = Evaluation::new(&game, &Settings::default());
            let mut node = Node::new(&game, &evaluation);
            while game.outcome().is_none() && game.turns().len() < 400 {
                let (fresh, mut turns) = (Node::new(&game, &evaluation), game.legal_turns());
                assert_eq!(evaluation.score(&node), evaluation.score(&fresh), "{game:?}");
                assert_eq!(node.dangers.attacked, fresh.dangers.attacked);
                let side = game.position().to_play();
                let triumph = game.position().triumph(victory, side);
                assert_eq!(node.can_triumph(side, &evaluation), triumph.is_some());
                turns.retain(|&turn| turn != Turn::Triumph);
                if game.position().demand().is_none() {
                    let mut found = Vec::new();
                    node.push_attacks(&evaluation, &mut found);
                    attacks_seen += found.len();
                    for (from, piece) in game.position().army(side) {
                        let squares = node.dangers.destinations(piece, from, &evaluation);
                        found.extend(squares.map(|to| Turn::Move(Step { from, to })));
                    }
                    assert_eq!(HashSet::<&Turn>::from_iter(&found), HashSet::from_iter(&turns));
                }
                let chance = key((seed * 1000 + game.turns().len()) as u64);
                let turn = turns[(chance % turns.len() as u64) as usize];
                node.play(turn, &evaluation);
                game.play(turn).unwrap();
            }
        }
        assert!(attacks_seen > 5_000);
    }
}
