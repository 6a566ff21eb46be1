//! Choosing a turn: iterative deepening over the turns of the present position.

use super::hint::visible_reason;
use super::hunting::Hunting;
use super::melee::Melee;
use super::node::{Evaluation, Node};
use super::score::{FORCED, WIN};
use super::search::Search;
use super::weights::Tuning;
use super::written::Written;
use super::{Line, PRISONER, Reply, Settings};
use crate::rithmomachia::board::key;
use crate::rithmomachia::description::Generator;
use crate::rithmomachia::{Game, Step, Turn};

/// The penalty, at levels with noise, for reversing one of the engine's own recent moves.
const SHUFFLE: i32 = 40;

/// That penalty at depth 1 when the move has no pressing reason, as no deeper one can have been seen.
const IDLE_SHUFFLE: i32 = 5 * PRISONER;

#[derive(Clone)]
struct Candidate {
    turn: Turn,
    /// Added to its score when turns are compared.
    favour: i32,
    /// The nodes that it took to refute: the more, the more it deserves an early look.
    effort: u64,
}

/// Chooses a turn, unless the game is over.
pub fn think(game: &Game, settings: &Settings, now_ms: &dyn Fn() -> f64) -> Option<Reply> {
    think_aloud(game, settings, 0, now_ms)
}

/// The same, and tells so many of the best `lines`.
pub(super) fn think_aloud(
    game: &Game,
    settings: &Settings,
    lines: usize,
    now_ms: &dyn Fn() -> f64,
) -> Option<Reply> {
    match game.rules().generator() {
        Generator::Ransom => choose::<Hunting>(game, settings, lines, now_ms),
        Generator::Layers => choose::<Melee>(game, settings, lines, now_ms),
    }
}

fn choose<E: Evaluation>(
    game: &Game,
    settings: &Settings,
    lines: usize,
    now_ms: &dyn Fn() -> f64,
) -> Option<Reply> {
    let deadline = settings.millis.map(|millis| now_ms() + f64::from(millis));
    let out_of_time = || deadline.is_some_and(|deadline| now_ms() >= deadline);
    let mut search = Search::<E>::new(game, settings, &out_of_time);
    let root = Node::new(game, &search.evaluation);
    let mut candidates = candidates(game, settings);
    // Lines stand in the order of their scores alone.
    for candidate in candidates.iter_mut().filter(|_| lines == 0) {
        candidate.favour += initiative(&root, candidate.turn, &search.evaluation, &search.weights);
    }
    candidates.sort_by_cached_key(|each| -(search.evaluation.gain(&root, each.turn) + each.favour));
    let turn = candidates.first()?.turn;
    let mut reply = Reply { turn, score: 0, depth: 0, nodes: 0, lines: Vec::new() };

    let head_start =
        search.evaluation.campaign(root.position.to_play()).head_start(&search.weights);

    for depth in 1..=settings.depth.clamp(1, Settings::DEEPEST) {
        search.selective = depth > settings.exhaustive_depth(E::EXHAUSTIVE_DEPTH);
        let mut found = Vec::new();
        for rank in 0..lines.clamp(1, candidates.len()) {
            let rest = &mut candidates[rank..];
            let Some((best, score)) = deepen(&mut search, &root, rest, depth.into()) else { break };
            let score = favoured(score, -head_start);
            rest[..=best].rotate_right(1);
            rest[1..].sort_by_key(|candidate| std::cmp::Reverse(candidate.effort));
            match lines {
                0 => (reply.turn, reply.score) = (rest[0].turn, score),
                _ => {
                    let turns = search.variation(game, rest[0].turn).into_iter().map(Written);
                    found.push(Line { turns: turns.collect(), score });
                }
            }
        }
        if search.stopped {
            break;
        }
        found.sort_by_key(|line| -line.score);
        if let Some(best) = found.first() {
            (reply.turn, reply.score, reply.lines) = (best.turns[0].0, best.score, found);
        }
        (reply.depth, search.has_answer) = (depth, true);
        if reply.forced().is_some_and(|turns| turns.abs() <= i32::from(depth) + 1) {
            break;
        }
    }
    Some(Reply { nodes: search.nodes, ..reply })
}

/// A score raised `by` so much, unless it is a forced result.
fn favoured(score: i32, by: i32) -> i32 {
    if score.abs() < FORCED { score + by } else { score }
}

/// A small favour for doing now what the search would as gladly put off.
///
/// The search expects every threat to be parried, so it saves its threats for the horizon and never
/// makes them. Real opponents slip.
fn initiative<E: Evaluation>(root: &Node<E>, turn: Turn, evaluation: &E, weights: &Tuning) -> i32 {
    if !matches!(turn, Turn::Move(_) | Turn::Attack { .. }) {
        return 0;
    }
    let mut next = root.clone();
    evaluation.play(&mut next, turn);
    let threat = if next.quiet > 0 {
        next.position.pass();
        let mut attacks = Vec::new();
        evaluation.push_attacks(&next, &mut attacks);
        let best = attacks.iter().map(|&attack| evaluation.gain(&next, attack)).max();
        let triumph = evaluation.can_triumph(&next, next.position.to_play());
        if triumph { 2 * PRISONER } else { best.unwrap_or(0).min(2 * PRISONER) }
    } else {
        return (weights.haste * PRISONER / 4 + weights.menace * PRISONER / 2) / 16;
    };
    let progress =
        (evaluation.score(&next) - evaluation.score(root)).clamp(-PRISONER / 4, PRISONER / 4);
    (weights.haste * progress + weights.menace * threat / 4) / 16
}

/// The place and score of the best candidate, among those searched to `depth` before any stop.
fn deepen<E: Evaluation>(
    search: &mut Search<E>,
    root: &Node<E>,
    candidates: &mut [Candidate],
    depth: i32,
) -> Option<(usize, i32)> {
    let (mut best, mut to_beat) = (None, -WIN);
    for (place, candidate) in candidates.iter_mut().enumerate() {
        let (turn, nodes_before) = (candidate.turn, search.nodes);
        let alpha = favoured(to_beat, -candidate.favour);
        let mut beats = |depth| search.try_turn(root, turn, depth, (alpha, alpha + 1), 0) > alpha;
        let late = depth > 4 && place >= 4 && matches!(turn, Turn::Move(_));
        if place == 0 || (!late || beats(depth - 2)) && beats(depth - 1) {
            let score = search.try_turn(root, turn, depth - 1, (alpha, WIN), 0);
            if score > alpha && !search.stopped {
                (best, to_beat) = (Some((place, score)), favoured(score, candidate.favour));
            }
        }
        if search.stopped {
            // A loss is not forced until every other turn has been tried.
            return best.filter(|&(_, score)| score > -FORCED);
        }
        candidate.effort = search.nodes - nodes_before;
    }
    best
}

/// The legal turns that the player notices.
fn candidates(game: &Game, settings: &Settings) -> Vec<Candidate> {
    let position = game.position();
    let mut turns = game.legal_turns();
    let overlooked = |turn: &Turn| {
        let captures = || position.captures_in(game.rules(), *turn);
        turn.victim().is_some() && !captures().iter().any(|capture| settings.sees(capture))
    };
    if settings.sight < Settings::FULL_SIGHT && !turns.iter().all(overlooked) {
        turns.retain(|turn| !overlooked(turn));
    }
    let recent = game.turns().iter().rev().take(game.quiet_turns().min(8)).skip(1).step_by(2);
    let candidate = |(turn, place): (Turn, u64)| {
        let chance = key(settings.seed ^ position.hash().wrapping_add(place));
        let noise = (chance % (u64::from(settings.noise.unsigned_abs()) + 1)) as i32;
        let undoes = |Step { from, to }| Turn::Move(Step { from: to, to: from }) == turn;
        let shuffles = settings.noise != 0 && recent.clone().filter_map(|t| t.step()).any(undoes);
        let penalty = match shuffles {
            true if settings.depth == 1 && !visible_reason(game, turn).is_pressing() => {
                IDLE_SHUFFLE
            }
            true => SHUFFLE,
            false => 0,
        };
        Candidate { turn, favour: noise - penalty, effort: 0 }
    };
    turns.into_iter().zip(0..).map(candidate).collect()
}
