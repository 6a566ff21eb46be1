//! The order in which turns are tried. Plain moves are generated only if no attack cuts off.

use super::node::{Evaluation, Node};
use super::score::MAX_PLY;
use super::transpositions::Tag;
use crate::rithmomachia::{Piece, Square, Step, Turn};

const HISTORY_LIMIT: i32 = 1 << 13;
const ESCAPE: i32 = 1 << 13;
const KILLER: i32 = 1 << 15;

/// What the search has learnt of good moves, and the turns waiting at every ply.
pub(super) struct Ordering {
    /// By piece and square, and by the direction of arrival: see `slot`.
    history: Vec<i16>,
    killers: [[Tag; 2]; MAX_PLY + 1],
    attacks: Vec<Turn>,
    /// Each move's rank above its two squares, so that the greatest is the best.
    moves: Vec<i32>,
    /// In 16ths, how much the promise of a move counts beside its history.
    promise: i32,
}

fn slot(piece: Piece, step: Step) -> usize {
    (piece.index() * 128 + step.to.index()) * 2 + usize::from(step.to > step.from)
}

impl Ordering {
    pub(super) fn new(promise: i32) -> Ordering {
        Ordering {
            promise,
            history: vec![0; 48 * 256],
            killers: [[Tag::default(); 2]; MAX_PLY + 1],
            attacks: Vec::new(),
            moves: Vec::new(),
        }
    }

    /// Notes that a move cut off, or with a negative `credit` that it failed to.
    #[inline]
    pub(super) fn learn<E: Evaluation>(&mut self, node: &Node<E>, step: Step, credit: i32) {
        let Some(piece) = node.position.piece_at(step.from) else { return };
        let entry = &mut self.history[slot(piece, step)];
        *entry += (credit - i32::from(*entry) * credit.abs() / HISTORY_LIMIT) as i16;
    }

    #[inline]
    pub(super) fn add_killer(&mut self, step: Step, ply: usize) {
        let (tag, killers) = (Tag::of(Turn::Move(step)), &mut self.killers[ply]);
        if killers[0] != tag {
            *killers = [tag, killers[0]];
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Remembered,
    FindAttacks,
    Attacks,
    Moves,
}

/// Hands out one node's turns, best first. It must be `finish`ed.
pub(super) struct Picker {
    stage: Stage,
    remembered: Tag,
    /// Where this node's turns start in the two lists.
    first_attack: usize,
    first_move: usize,
    wants_moves: bool,
}

impl Picker {
    #[inline]
    pub(super) fn new(ordering: &Ordering, remembered: Tag, wants_moves: bool) -> Picker {
        let (first_attack, first_move) = (ordering.attacks.len(), ordering.moves.len());
        Picker { stage: Stage::Remembered, remembered, first_attack, first_move, wants_moves }
    }

    #[inline]
    pub(super) fn finish(self, ordering: &mut Ordering) {
        ordering.attacks.truncate(self.first_attack);
        ordering.moves.truncate(self.first_move);
    }

    #[inline(always)]
    pub(super) fn next<E: Evaluation>(
        &mut self,
        ordering: &mut Ordering,
        node: &Node<E>,
        evaluation: &E,
        ply: usize,
    ) -> Option<Turn> {
        if self.stage == Stage::Remembered {
            self.stage = Stage::FindAttacks;
            if let Some(step) = self.remembered.step().filter(|&s| is_legal(node, evaluation, s)) {
                return Some(Turn::Move(step));
            }
        }
        if self.stage == Stage::FindAttacks {
            self.stage = Stage::Attacks;
            evaluation.push_attacks(node, &mut ordering.attacks);
        }
        if self.stage == Stage::Attacks {
            let rank = |&index: &usize| match ordering.attacks[index] {
                turn if Tag::of(turn) == self.remembered => i32::MAX,
                turn => evaluation.gain(node, turn),
            };
            if let Some(best) = (self.first_attack..ordering.attacks.len()).max_by_key(rank) {
                return Some(ordering.attacks.swap_remove(best));
            }
            self.stage = Stage::Moves;
            if self.wants_moves {
                self.push_moves(ordering, node, evaluation, ply);
            }
        }
        let waiting = &mut ordering.moves[self.first_move..];
        let (last, rest) = waiting.split_last_mut()?;
        // One pass of a bubble sort, free of branches, leaves the best at the end.
        let mut best = *last;
        for other in rest {
            (*other, best) = (best.min(*other), best.max(*other));
        }
        ordering.moves.pop();
        let square = |bits: i32| Square::from_index(bits as u32);
        Some(Turn::Move(Step { from: square(best >> 7), to: square(best) }))
    }

    fn push_moves<E: Evaluation>(
        &self,
        ordering: &mut Ordering,
        node: &Node<E>,
        evaluation: &E,
        ply: usize,
    ) {
        let (board, killers) = (&node.position.board, ordering.killers[ply]);
        let attacked = evaluation.attacked(node, node.position.to_play());
        for piece in board.army(node.position.to_play()) {
            let from = board.square(piece);
            let escape = i32::from(attacked.contains(piece)) * ESCAPE;
            let promise = evaluation.promise(node, piece);
            for to in evaluation.destinations(node, piece) {
                let step = Step { from, to };
                let tag = Tag::of(Turn::Move(step));
                if tag != self.remembered {
                    let rank = i32::from(ordering.history[slot(piece, step)])
                        + escape
                        + (promise(to) * ordering.promise / 16).clamp(-KILLER, KILLER)
                        + i32::from(killers.contains(&tag)) * KILLER;
                    ordering.moves.push(rank << 14 | (from.index() << 7 | to.index()) as i32);
                }
            }
        }
    }
}

fn is_legal<E: Evaluation>(node: &Node<E>, evaluation: &E, Step { from, to }: Step) -> bool {
    node.position.piece_at(from).is_some_and(|piece| {
        piece.side() == node.position.to_play()
            && evaluation.destinations(node, piece).any(|square| square == to)
    })
}
