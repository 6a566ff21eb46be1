//! The parts of the evaluation that a turn updates, and the turns that they point to.

use super::Hunting;
use super::dangers::{Changes, Dangers};
use crate::engine::Settings;
use crate::engine::node::{Evaluation, Node};
use crate::engine::planning::Campaign;
use crate::engine::progress::faded;
use crate::rithmomachia::bitsets::PieceSet;
use crate::rithmomachia::geometry::nearly_besieged;
use crate::rithmomachia::{BySide, Game, Piece, Position, Side, Square, Step, Turn};

#[derive(Clone)]
pub(in crate::engine) struct State {
    pub(super) dangers: Dangers,
    /// In 16ths, the score for where a side's pieces stand.
    pub(super) ground: BySide<i32>,
    /// The score for a side's prisoners.
    pub(super) holdings: BySide<i32>,
    /// The score for how near a side is to a triumph.
    pub(super) march: BySide<i32>,
    /// A side may have every number of some progression at hand, if not yet in a row.
    equipped: BySide<bool>,
}

impl Hunting {
    /// The score of a side for its pieces, its prisoners and its threats.
    #[inline(always)]
    fn standing(&self, state: &State, side: Side) -> i32 {
        let threats = self.threat_score(side, state.dangers.pressure[side]);
        state.holdings[side] + state.march[side] + ((threats + state.ground[side]) >> 4)
    }
}

impl Evaluation for Hunting {
    type State = State;

    const EXHAUSTIVE_DEPTH: u8 = 4;

    fn new(game: &Game, settings: &Settings) -> Hunting {
        Hunting::aimed(game, settings)
    }

    fn campaign(&self, side: Side) -> &Campaign {
        &self.campaigns[side]
    }

    fn state(&self, position: &Position) -> State {
        let board = &position.board;
        let ground = |piece| self.ground.score(piece, board.square(piece));
        State {
            dangers: Dangers::new(board, self),
            ground: BySide::from_fn(|side| board.army(side).map(ground).sum()),
            holdings: BySide::from_fn(|side| {
                self.holdings(side, board.prisoners(side), board.army(!side))
            }),
            march: BySide::from_fn(|side| self.campaigns[side].nearness(board, &self.weights)),
            equipped: BySide::from_fn(|side| position.is_equipped(self.rules, self.victory, side)),
        }
    }

    fn play(&self, node: &mut Node<Hunting>, turn: Turn) {
        let (side, victory, threats) = (node.position.to_play(), self.victory, self.threats);
        let (board, state, mut changes) =
            (&node.position.board, &mut node.state, Changes::default());
        let mover = turn.step().and_then(|step| Some((board.at(step.from)?, step)));
        let lost = node.position.loss(turn).and_then(|square| board.at(square));
        if let Some(piece) = lost {
            let square = board.square(piece);
            state.dangers.lift(piece, square, threats, &mut changes);
            state.dangers.retire(piece, self, &mut changes);
            state.ground[piece.side()] -= self.ground.score(piece, square);
        }
        node.position.apply_with_ransom(turn);
        node.quiet = if matches!(turn, Turn::Move(_)) { node.quiet + 1 } else { 0 };
        node.reversible = node.quiet;

        let board = &node.position.board;
        if let Some((piece, Step { from, to })) = mover {
            state.dangers.lift(piece, from, threats, &mut changes);
            state.dangers.place(piece, to, threats, &mut changes);
            state.ground[side] += self.ground.score(piece, to) - self.ground.score(piece, from);
            if victory.is_proper() && from.ranks_short(side) != 0 && to.ranks_short(side) == 0 {
                state.equipped[side] = node.position.is_equipped(self.rules, victory, side);
            }
        }
        if let Some(piece) = lost {
            let captor = !piece.side();
            state.holdings[captor] =
                self.holdings(captor, board.prisoners(captor), board.army(!captor));
            state.equipped[captor] = node.position.is_equipped(self.rules, victory, captor);
            node.winner = victory.is_met_by(board.prisoners(captor)).then_some(captor);
        }
        state.dangers.update(self, changes);
        for side in Side::ALL {
            let plans = &self.campaigns[side];
            if lost.is_some() || mover.is_some_and(|(by, step)| plans.depends_on(board, by, step)) {
                state.march[side] = plans.nearness(board, &self.weights);
            }
        }
    }

    #[inline]
    fn score(&self, node: &Node<Hunting>) -> i32 {
        let (side, w) = (node.position.to_play(), &self.weights);
        // One turn seldom saves two pieces, so the second best is likely to fall.
        let (mut saved, mut lost) = (0, 0);
        let attacked = self.attacked(node, side);
        if attacked.has_several() {
            for worth in attacked.map(|victim| self.worth[victim.index()]) {
                (saved, lost) = (saved.max(worth), lost.max(saved.min(worth)));
            }
        }
        let lead = self.standing(&node.state, side) - self.standing(&node.state, !side);
        faded(lead + w.tempo - lost * w.fork / 256, node.quiet)
    }

    #[inline]
    fn promise(&self, node: &Node<Hunting>, piece: Piece) -> impl Fn(Square) -> i32 {
        let now = self.ground.score(piece, node.position.board.square(piece));
        let threats = node.state.dangers.promise(piece, self);
        move |to| self.ground.score(piece, to) - now + threats(to)
    }

    /// Only the pieces that may have an attack are tried.
    #[inline]
    fn push_attacks(&self, node: &Node<Hunting>, turns: &mut Vec<Turn>) {
        let (board, side) = (&node.position.board, node.position.to_play());
        let hunters =
            match nearly_besieged(board.occupied_by(!side), board.occupied_by(side)).is_empty() {
                true => node.state.dangers.hunters(board.army(!side), self),
                false => board.army(side),
            };
        if hunters.is_empty() {
            return;
        }
        let mut standing = Default::default();
        for piece in hunters {
            let from = board.square(piece);
            standing |= board.attacks(self.rules, piece, from);
            for to in self.destinations(node, piece) {
                let attacks = board.attacks(self.rules, piece, to);
                board.push_attacks(side, Some(Step { from, to }), attacks, turns);
            }
        }
        board.push_attacks(side, None, standing, turns);
    }

    /// The victim's worth or, for a demand, that of the pyramid or its ransom, whichever is less.
    #[inline]
    fn gain(&self, node: &Node<Hunting>, turn: Turn) -> i32 {
        let Turn::Attack { victim, ransom, .. } = turn else { return 0 };
        let worth = |square| node.position.piece_at(square).map_or(0, |p| self.worth[p.index()]);
        ransom.map_or(worth(victim), |named| worth(named).min(worth(victim)) - 1)
    }

    #[inline(always)]
    fn destinations(&self, node: &Node<Hunting>, piece: Piece) -> impl Iterator<Item = Square> {
        node.state.dangers.destinations(piece, node.position.board.square(piece), self)
    }

    /// Sieges are left out.
    #[inline]
    fn attacked(&self, node: &Node<Hunting>, side: Side) -> PieceSet {
        node.state.dangers.attacked & node.position.board.army(side)
    }

    #[inline]
    fn nearness(&self, node: &Node<Hunting>, side: Side) -> i32 {
        node.state.march[side]
    }

    #[inline]
    fn can_triumph(&self, node: &Node<Hunting>, side: Side) -> bool {
        node.state.equipped[side] && node.position.triumph(self.rules, self.victory, side).is_some()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rithmomachia::board::key;
    use crate::rithmomachia::{Rules, Victory};

    #[test]
    fn updates_agree_with_a_fresh_start_and_miss_no_turn() {
        let mut attacks_seen = 0;
        for seed in 0..64 {
            let (rules, victory) = (Rules::ALL[seed / 8 % 2], Victory::USUAL[seed % 8]);
            let mut game = Game::new(rules, victory, Position::forward()).unwrap();
            let evaluation = Hunting::new(&game, &Settings::default());
            let mut node = Node::new(&game, &evaluation);
            while game.outcome().is_none() && game.turns().len() < 400 {
                let (fresh, mut turns) = (Node::new(&game, &evaluation), game.legal_turns());
                assert_eq!(evaluation.score(&node), evaluation.score(&fresh), "{game:?}");
                assert_eq!(node.state.dangers.attacked, fresh.state.dangers.attacked);
                let side = game.position().to_play();
                let triumph = game.position().triumph(rules, victory, side);
                assert_eq!(evaluation.can_triumph(&node, side), triumph.is_some());
                turns.retain(|&turn| turn != Turn::Triumph);
                if game.position().demand().is_none() {
                    let mut found = Vec::new();
                    evaluation.push_attacks(&node, &mut found);
                    attacks_seen += found.len();
                    for (from, piece) in game.position().army(side) {
                        let squares = evaluation.destinations(&node, piece);
                        found.extend(squares.map(|to| Turn::Move(Step { from, to })));
                    }
                    assert_eq!(HashSet::<&Turn>::from_iter(&found), HashSet::from_iter(&turns));
                }
                let chance = key((seed * 1000 + game.turns().len()) as u64);
                let turn = turns[(chance % turns.len() as u64) as usize];
                evaluation.play(&mut node, turn);
                game.play(turn).unwrap();
            }
        }
        assert!(attacks_seen > 5_000);
    }
}
