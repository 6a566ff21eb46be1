//! The coach's findings, in words.

use super::{Arg, Phrase, battle, say};
use crate::coach::{Imbalance, Threat, Timing, Way};
use crate::rithmomachia::{Capture, Piece, Position, Side, Square};

/// More pieces than this are counted, and not named.
const MOST_NAMED: usize = 3;

fn numbers(position: &Position, squares: &[Square]) -> Phrase {
    Phrase::list(squares.iter().map(|&at| Phrase::verbatim(position.number_at(at))).collect())
}

pub fn threat(position: &Position, Threat { turn, capture, .. }: Threat) -> Phrase {
    let id = if capture.outright { "threat" } else { "threat-layer" };
    battle::attack(id, position, capture).with("turn", turn.into())
}

/// A piece's number, and the layer that it strikes with if the sum does not show its total.
fn attacker(piece: Piece, capture: Capture) -> Phrase {
    let used = capture.equation.map_or([capture.number; 2], |sum| [sum.left, sum.right]);
    match used.into_iter().find(|number| piece.layers().contains(number)) {
        Some(layer) if !used.contains(&piece.number()) && !capture.method.is_siege() => {
            say!("way-by-layer", number = piece.number(), layer = layer)
        }
        _ => Phrase::verbatim(piece.number()),
    }
}

/// "From c6, your 6 takes the 30: 6 × 5 = 30. It needs 2 moves."
///
/// It speaks of this turn and the next only if `player` may play now.
pub fn way(position: &Position, way: &Way, player: Side, may_play: bool) -> Phrase {
    let (capture, attackers) = (way.capture, way.attackers());
    let is_own = position.piece_at(capture.victim).is_some_and(|piece| piece.side() != player);
    let posts = capture.method.attackers().iter().map(|&post| Phrase::verbatim(post)).collect();
    let victim = match capture.outright {
        true => say!("way-piece", number = position.number_at(capture.victim), own = !is_own),
        false => say!("way-layer", number = capture.number, own = !is_own),
    };
    let told = say!(
        if is_own { "way-own" } else { "way-enemy" },
        attackers = Phrase::list(
            attackers
                .iter()
                .filter_map(|&at| Some(attacker(position.piece_at(at)?, capture)))
                .collect()
        ),
        count = attackers.len(),
        victim = victim,
        posts = Phrase::list(posts),
        sum = battle::arithmetic(capture),
    );
    let when = match way.timing {
        Timing::Standing | Timing::AtOnce if !may_play => say!("way-one-turn"),
        Timing::Standing => say!("way-standing", own = is_own),
        Timing::AtOnce => say!("way-at-once", own = is_own),
        Timing::Later => say!("way-moves", count = way.legs.len()),
        Timing::Blocked => say!("way-blocked"),
    };
    told.then(when)
}

/// The player's pieces that are in danger.
pub fn dangers(position: &Position, squares: &[Square]) -> Option<Phrase> {
    named("coach-danger", "coach-dangers", position, squares)
}

/// The player's pieces that can capture.
pub fn chances(position: &Position, squares: &[Square]) -> Option<Phrase> {
    named("coach-chance", "coach-chances", position, squares)
}

fn named(
    few: &'static str,
    many: &'static str,
    position: &Position,
    squares: &[Square],
) -> Option<Phrase> {
    match squares.len() {
        0 => None,
        count @ ..=MOST_NAMED => {
            Some(say!(few, numbers = numbers(position, squares), count = count))
        }
        count => Some(say!(many, count = count)),
    }
}

/// In a few words, for the status line.
pub fn imbalance(imbalance: Imbalance) -> Phrase {
    match imbalance {
        Imbalance::Weaker(side, _) => say!("terms-weaker", side = battle::side(side)),
        Imbalance::LostByForce(side) => say!("terms-forced", side = battle::side(!side)),
    }
}

/// With the figure behind it.
pub fn imbalance_measured(found: Imbalance) -> Phrase {
    match found {
        Imbalance::Weaker(_, score) => {
            imbalance(found).then(say!("terms-score", percent = Arg::Number(score * 100.0, 0)))
        }
        Imbalance::LostByForce(_) => imbalance(found),
    }
}
