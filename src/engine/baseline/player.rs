//! The plain player: alpha-beta to depth 2, with captures followed for three more plies.

use crate::rithmomachia::{Game, Position, Progression, Side, Turn, Victory};

const DEPTH: i32 = 2;
const CAPTURE_PLIES: i32 = 3;
const WON: i32 = 1_000_000;

/// The first of `turns`, all legal, that it likes best.
pub fn plain_choice(game: &Game, turns: &[Turn]) -> Option<Turn> {
    let (mut best, mut alpha) = (None, -2 * WON);
    for &turn in turns {
        let score = try_turn(game, game.position(), turn, DEPTH, alpha, 2 * WON);
        if score > alpha {
            (best, alpha) = (Some(turn), score);
        }
    }
    best
}

fn try_turn(
    game: &Game,
    position: &Position,
    turn: Turn,
    depth: i32,
    alpha: i32,
    beta: i32,
) -> i32 {
    let next = position.after(turn);
    match next.to_play() == position.to_play() {
        true => search(game, &next, depth, alpha, beta),
        false => -search(game, &next, depth - 1, -beta, -alpha),
    }
}

fn search(game: &Game, position: &Position, depth: i32, alpha: i32, beta: i32) -> i32 {
    let (victory, side) = (game.victory(), position.to_play());
    let mut turns = position.turns(game.rules(), victory);
    if turns.is_empty() {
        return -WON - depth;
    }
    let mut best = -2 * WON;
    if depth <= 0 && position.demand().is_none() {
        best = standing(position, victory, side) - standing(position, victory, !side);
        turns.retain(|turn| depth > -CAPTURE_PLIES && !matches!(turn, Turn::Move(_)));
    }
    for turn in turns {
        if best >= beta {
            break;
        }
        best = best.max(try_turn(game, position, turn, depth, alpha.max(best), beta));
    }
    best
}

fn standing(position: &Position, victory: Victory, side: Side) -> i32 {
    let ranks = position.army(side).map(|(square, _)| match side {
        Side::Even => square.rank(),
        Side::Odd => 15 - square.rank(),
    });
    let advance: i32 = ranks.map(|ranks| 3 * i32::from(ranks.min(10))).sum();
    200 * position.prisoners(side).count() as i32 + advance - cheapest_row(position, victory, side)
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
    position.prisoners(side).for_each(|piece| costs[usize::from(piece.number())] = 0);
    let cost = |row: &Progression| row.numbers().iter().map(|&n| costs[usize::from(n)]).sum();
    Progression::winning(victory).iter().map(cost).min().unwrap_or(0)
}
