//! Alpha-beta below the root.

mod horizon;
mod variation;

use super::Settings;
use super::node::{Evaluation, Node};
use super::picker::{Ordering, Picker};
use super::progress::nearness;
use super::score::{FORCED, MAX_PLY, WIN};
use super::transpositions::{Bound, Entry, Tag, Transpositions};
use super::weights::Tuning;
use crate::rithmomachia::game::QUIET_LIMIT;
use crate::rithmomachia::{Game, Side, Step, Turn};

/// Nodes between two looks at the clock.
const CLOCK_INTERVAL: u64 = 1024;

/// So many turns from the root, a threat of triumph no longer lengthens a line.
const LONGEST_FORCING: usize = 12;

/// Within so many moves of a triumph by its plans, a side's threats are tried past the horizon.
const BRINK: i32 = 2;

/// Of the demands open at one node, how many a selective search tries.
const DEMANDS_TRIED: u32 = 2;

/// With fewer pieces than this, having to move may be a burden, so passing proves nothing.
const FEWEST_TO_PASS: usize = 5;

pub(super) struct Search<'a, E> {
    pub(super) evaluation: E,
    pub(super) nodes: u64,
    /// A limit was reached, and scores since then mean nothing.
    pub(super) stopped: bool,
    /// Whether unpromising turns may be skipped or searched less deeply.
    pub(super) selective: bool,
    /// The limits do not apply until there is a turn to play.
    pub(super) has_answer: bool,
    node_limit: u64,
    out_of_time: &'a dyn Fn() -> bool,
    own_side: Side,
    pub(super) weights: Tuning,
    /// The nearness to a triumph beyond which a side is racing for it, and on the brink of it.
    race: i32,
    brink: i32,
    transpositions: Transpositions,
    ordering: Ordering,
    /// The hash of each position before the present one, in the game and then in the search.
    path: Vec<u64>,
}

impl<'a, E: Evaluation> Search<'a, E> {
    pub(super) fn new(game: &Game, settings: &Settings, out_of_time: &'a dyn Fn() -> bool) -> Self {
        let weights = &settings.weights.under(game.rules());
        let within = |moves: i32| match game.victory().is_proper() && moves > 0 {
            true => nearness(moves * weights.march, weights),
            false => i32::MAX,
        };
        Search {
            evaluation: E::new(game, settings),
            weights: *weights,
            race: within(weights.race),
            brink: within(BRINK),
            nodes: 0,
            stopped: false,
            selective: false,
            has_answer: false,
            node_limit: settings.nodes,
            out_of_time,
            own_side: game.position().to_play(),
            transpositions: Transpositions::new(settings.likely_nodes()),
            ordering: Ordering::new(weights.promise),
            path: game.positions().iter().map(|position| position.hash()).collect(),
        }
    }

    /// The score of a turn for the side that plays it, searched `depth` turns further.
    pub(super) fn try_turn(
        &mut self,
        node: &Node<E>,
        turn: Turn,
        depth: i32,
        (alpha, beta): (i32, i32),
        ply: usize,
    ) -> i32 {
        if turn == Turn::Triumph {
            return WIN - ply as i32 - 1;
        }
        let mut child = node.clone();
        self.evaluation.play(&mut child, turn);
        match turn {
            Turn::Pay | Turn::Yield => self.visit(&child, depth, alpha, beta, ply + 1),
            _ => -self.visit(&child, depth, -beta, -alpha, ply + 1),
        }
    }

    /// The score of a node for its side to play.
    fn visit(&mut self, node: &Node<E>, depth: i32, alpha: i32, beta: i32, ply: usize) -> i32 {
        self.stopped |= self.has_answer
            && (self.nodes >= self.node_limit
                || self.nodes.is_multiple_of(CLOCK_INTERVAL) && (self.out_of_time)());
        if self.stopped {
            return 0;
        }
        self.nodes += 1;
        let (side, won_now) = (node.position.to_play(), WIN - ply as i32);
        if let Some(winner) = node.winner {
            return if winner == side { won_now } else { -won_now };
        }
        if ply >= MAX_PLY {
            return self.evaluation.score(node);
        }
        if node.position.demand().is_some() {
            let paid = self.try_turn(node, Turn::Pay, depth, (alpha, beta), ply);
            return match paid >= beta {
                true => paid,
                false => {
                    paid.max(self.try_turn(node, Turn::Yield, depth, (alpha.max(paid), beta), ply))
                }
            };
        }
        let hash = node.position.hash();
        if self.is_drawn(node, hash) {
            return if side == self.own_side {
                -self.weights.contempt
            } else {
                self.weights.contempt
            };
        }
        if self.evaluation.can_triumph(node, side) {
            return won_now - 1;
        }
        // A standing triumph must be answered, so the position cannot be judged as it is.
        let in_peril = depth <= 0 && depth > -2 && self.evaluation.can_triumph(node, !side);
        if depth <= 0 && !in_peril {
            return self.exchange(node, depth, alpha, beta, ply);
        }
        // The answer to a threat of triumph is all but forced, so it costs no depth.
        let is_forced = self.selective
            && depth > 0
            && ply < LONGEST_FORCING
            && self.evaluation.can_triumph(node, !side);
        self.path.push(hash);
        let score = self.branch(node, hash, depth + i32::from(is_forced), alpha, beta, ply);
        self.path.pop();
        score
    }

    /// A position that has occurred once can be made to occur again, so it counts as the draw.
    #[inline]
    fn is_drawn(&self, node: &Node<E>, hash: u64) -> bool {
        let earlier = &self.path[self.path.len().saturating_sub(node.reversible.into())..];
        usize::from(node.quiet) >= QUIET_LIMIT && self.evaluation.can_move(node)
            || earlier.rchunks_exact(2).any(|pair| pair[0] == hash)
    }

    /// Before the horizon: try every turn that deserves it.
    #[inline(never)]
    fn branch(
        &mut self,
        node: &Node<E>,
        hash: u64,
        depth: i32,
        mut alpha: i32,
        beta: i32,
        ply: usize,
    ) -> i32 {
        let narrow = beta - alpha == 1;
        let entry = self.transpositions.get(hash, ply);
        if let Some(Entry { score, depth: searched, bound, .. }) = entry {
            let at_least = bound != Bound::AtMost && score >= beta;
            let at_most = bound != Bound::AtLeast && score <= alpha;
            let proven = at_least && score >= FORCED || at_most && score <= -FORCED;
            if proven || narrow && searched >= depth && (at_least || at_most) {
                return score;
            }
        }
        let standing = self.evaluation.score(node);
        let may_prune = self.selective && narrow && beta.abs() < FORCED && depth > 0;
        let side = node.position.to_play();
        // A race is decided by single moves that the evaluation thinks little of.
        let [racing, pursued] =
            [side, !side].map(|side| self.evaluation.nearness(node, side) >= self.race);
        if may_prune
            && !pursued
            && standing >= beta
            && let Some(score) = self.pass(node, standing, depth, beta, ply)
        {
            return score;
        }

        let mut tag = entry.map_or(Tag::default(), |entry| entry.tag);
        let mut picker = Picker::new(&self.ordering, tag, true);
        let (mut best, mut bound) = (ply as i32 - WIN, Bound::AtMost);
        let (mut tried, mut demands, mut threatened) = (0_i32, 0, None);
        let (mut failures, mut failed) = ([None; 16], 0);
        while let Some(turn) = picker.next(&mut self.ordering, node, &self.evaluation, ply) {
            let plain = matches!(turn, Turn::Move(_));
            demands += u32::from(turn.is_demand());
            let mut is_spare = false;
            if self.selective && best > -FORCED {
                if turn.is_demand() && demands > DEMANDS_TRIED {
                    continue;
                }
                let hopeless = depth <= 2 && standing + self.weights.futility * depth <= alpha;
                let late = 16 * tried >= self.weights.breadth * (6 + 4 * depth * depth);
                is_spare = may_prune && plain && (hopeless || late);
                if is_spare && !racing {
                    break;
                }
            }
            let mut child = node.clone();
            self.evaluation.play(&mut child, turn);
            let sprints = racing
                && self.evaluation.nearness(&child, side) > self.evaluation.nearness(node, side);
            if is_spare && !sprints {
                continue;
            }
            tried += 1;

            let mut score = alpha + 1;
            if tried > 1 {
                let mut reduction = 0;
                if self.selective && plain && !sprints && depth >= 3 && tried > 2 {
                    let attacked = |node| self.evaluation.attacked(node, !side);
                    let known = *threatened.get_or_insert_with(|| attacked(node));
                    let threatens = !(attacked(&child) - known).is_empty();
                    let lateness = ((depth.ilog2() + 1) * tried.ilog2()) as i32;
                    reduction = lateness * self.weights.reduction / 64 + 1
                        - i32::from(threatens)
                        - i32::from(!narrow);
                    reduction = reduction.clamp(0, depth - 2);
                }
                score = -self.visit(&child, depth - 1 - reduction, -alpha - 1, -alpha, ply + 1);
                if score > alpha && reduction > 0 {
                    score = -self.visit(&child, depth - 1, -alpha - 1, -alpha, ply + 1);
                }
            }
            if tried == 1 || score > alpha && score < beta {
                score = -self.visit(&child, depth - 1, -beta, -alpha, ply + 1);
            }
            if self.stopped {
                break;
            }

            best = best.max(score);
            if score > alpha {
                (alpha, tag, bound) = (score, Tag::of(turn), Bound::Exact);
            }
            if score >= beta {
                bound = Bound::AtLeast;
                if let Turn::Move(step) = turn {
                    self.reward(node, step, &failures, depth, ply);
                }
                break;
            }
            if plain && failed < failures.len() {
                failures[failed] = turn.step();
                failed += 1;
            }
        }
        picker.finish(&mut self.ordering);
        self.transpositions.put(hash, ply, Entry { tag, score: best, depth, bound });
        best
    }

    /// Null-move pruning: a score of at least `beta`, if the side to play would reach that even by passing.
    #[inline]
    fn pass(
        &mut self,
        node: &Node<E>,
        standing: i32,
        depth: i32,
        beta: i32,
        ply: usize,
    ) -> Option<i32> {
        let side = node.position.to_play();
        let army = node.position.board.army(side);
        if army.len() < FEWEST_TO_PASS {
            return None;
        }
        let is_calm = || {
            self.evaluation.attacked(node, side).is_empty()
                && !self.evaluation.can_triumph(node, !side)
        };
        if depth <= 3 && standing - self.weights.surplus * (depth - 1) >= beta && is_calm() {
            return Some(standing);
        }
        if depth < 2 {
            return None;
        }
        let mut passed = node.clone();
        passed.position.pass();
        (passed.quiet, passed.reversible) = (0, 0);
        let score = -self.visit(&passed, (depth - 3 - depth / 4).max(0), -beta, 1 - beta, ply + 1);
        (score >= beta).then_some(if score >= FORCED { beta } else { score })
    }

    fn reward(
        &mut self,
        node: &Node<E>,
        step: Step,
        failures: &[Option<Step>],
        depth: i32,
        ply: usize,
    ) {
        let credit = (32 * depth * depth).clamp(32, 2_000);
        self.ordering.add_killer(step, ply);
        self.ordering.learn(node, step, credit);
        for &failure in failures.iter().map_while(Option::as_ref) {
            self.ordering.learn(node, failure, -credit);
        }
    }
}
