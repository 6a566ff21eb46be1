//! The search past its horizon, where only attacks and threats of triumph are followed.

use super::{DEMANDS_TRIED, Search};
use crate::engine::node::{Evaluation, Node};
use crate::engine::picker::Picker;
use crate::engine::score::{FORCED, WIN};
use crate::engine::transpositions::Tag;
use crate::rithmomachia::bitsets::SquareSet;
use crate::rithmomachia::{Step, Turn};

/// How many attacks in a row are followed past the horizon.
const LONGEST_EXCHANGE: i32 = 6;

impl<E: Evaluation> Search<'_, E> {
    /// Quiescence search: the better of standing pat and attacking.
    #[inline]
    pub(super) fn exchange(
        &mut self,
        node: &Node<E>,
        depth: i32,
        alpha: i32,
        beta: i32,
        ply: usize,
    ) -> i32 {
        let mut best = match self.evaluation.can_move(node) {
            true => self.evaluation.score(node),
            false => ply as i32 - WIN,
        };
        if best >= beta || depth <= -LONGEST_EXCHANGE && best > -FORCED {
            return best;
        }
        let mut picker = Picker::new(&self.ordering, Tag::default(), false);
        let mut demands = 0;
        while let Some(turn) = picker.next(&mut self.ordering, node, &self.evaluation, ply) {
            if turn.is_demand() {
                demands += 1;
                if demands > DEMANDS_TRIED {
                    continue;
                }
            }
            best = best.max(self.try_turn(node, turn, depth - 1, (alpha.max(best), beta), ply));
            if best >= beta {
                break;
            }
        }
        picker.finish(&mut self.ordering);
        let on_brink = self.evaluation.nearness(node, node.position.to_play()) >= self.brink;
        match on_brink && self.selective && depth == 0 && best < beta {
            true => best.max(self.threaten(node, alpha.max(best), beta, ply)),
            false => best,
        }
    }

    /// The best score of the moves that threaten a triumph.
    #[inline(never)]
    fn threaten(&mut self, node: &Node<E>, alpha: i32, beta: i32, ply: usize) -> i32 {
        let (board, side, mut best) = (&node.position.board, node.position.to_play(), -WIN);
        for piece in board.army(side) {
            let squares: SquareSet = self.evaluation.destinations(node, piece).collect();
            for to in squares & SquareSet::enemy_half(side) {
                let (mut child, from) = (node.clone(), board.square(piece));
                self.evaluation.play(&mut child, Turn::Move(Step { from, to }));
                if self.evaluation.can_triumph(&child, side) {
                    best = best.max(-self.visit(&child, -1, -beta, -alpha.max(best), ply + 1));
                    if best >= beta {
                        return best;
                    }
                }
            }
        }
        best
    }
}
