//! The plain player: alpha-beta to depth 2, with captures followed for three more plies.

use std::cmp::Reverse;

use crate::rithmomachia::{Game, Position, Progression, Side, Turn, Victory};

const DEPTH: i32 = 2;
const CAPTURE_PLIES: i32 = 3;
const WON: i32 = 1_000_000;

/// The first of `turns`, all legal, that it likes best.
pub fn plain_choice(game: &Game, turns: &[Turn]) -> Option<Turn> {
    let (mut best, mut alpha, position) = (None, -2 * WON, game.position());
    for &turn in turns {
        let next = position.after(game.rules(), turn);
        let score = score_of(game, position.to_play(), &next, DEPTH, alpha, 2 * WON);
        if score > alpha {
            (best, alpha) = (Some(turn), score);
        }
    }
    best
}

/// The score for `side` of the position that its turn has led to.
fn score_of(game: &Game, side: Side, next: &Position, depth: i32, alpha: i32, beta: i32) -> i32 {
    match next.to_play() == side {
        true => search(game, next, depth, alpha, beta),
        false => -search(game, next, depth - 1, -beta, -alpha),
    }
}

fn search(game: &Game, position: &Position, depth: i32, alpha: i32, beta: i32) -> i32 {
    let (rules, victory, side) = (game.rules(), game.victory(), position.to_play());
    if position.winner(victory).is_some() || position.is_blockaded(rules, victory) {
        return -WON - depth;
    }
    let (mut best, may_stop) = (-2 * WON, depth <= 0 && position.demand().is_none());
    if may_stop {
        best = standing(position, victory, side) - standing(position, victory, !side);
        if best >= beta || depth <= -CAPTURE_PLIES {
            return best;
        }
    }
    let mut turns = position.turns(rules, victory);
    turns.retain(|turn| !may_stop || rules.captures_unasked() || !matches!(turn, Turn::Move(_)));
    let taken = |next: &Position| next.board.spoils(side).len() - position.board.spoils(side).len();
    let each = turns.into_iter().map(|turn| (turn, position.after(rules, turn)));
    let mut nexts: Vec<_> = each
        .filter(|(turn, next)| !may_stop || !matches!(turn, Turn::Move(_)) || taken(next) > 0)
        .collect();
    // The order changes no score, and saves most of the work.
    nexts.sort_by_cached_key(|(_, next)| Reverse(taken(next)));
    for (_, next) in &nexts {
        best = best.max(score_of(game, side, next, depth, alpha.max(best), beta));
        if best >= beta {
            break;
        }
    }
    best
}

fn standing(position: &Position, victory: Victory, side: Side) -> i32 {
    let ranks = position.army(side).map(|(square, _)| match side {
        Side::Even => square.rank(),
        Side::Odd => 15 - square.rank(),
    });
    let advance: i32 = ranks.map(|ranks| 3 * i32::from(ranks.min(10))).sum();
    200 * position.board.spoils(side).len() as i32 + advance - cheapest_row(position, victory, side)
}

fn cheapest_row(position: &Position, victory: Victory, side: Side) -> i32 {
    if !victory.is_proper() {
        return 0;
    }
    let mut costs = [280; 362];
    for (square, piece) in position.army(side) {
        let cost = &mut costs[usize::from(piece.number())];
        *cost = (*cost).min(40 + 12 * i32::from(square.ranks_short(side)));
    }
    position.reserves(side).for_each(|piece| costs[usize::from(piece.number())] = 0);
    let cost = |row: &Progression| row.numbers().iter().map(|&n| costs[usize::from(n)]).sum();
    Progression::winning(victory).iter().map(cost).min().unwrap_or(0)
}
