//! What can be taken on the very next turn.

use crate::rithmomachia::bitsets::SquareSet;
use crate::rithmomachia::{Capture, Game, Position, Rules, Side, Square, Step, Turn, Victory};

/// A turn, and one of the attacks that it makes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Threat {
    pub turn: Turn,
    pub capture: Capture,
    /// The attack stands already, and happens by itself after this move or almost any other.
    pub is_standing: bool,
}

impl Threat {
    /// The attacks that a legal turn makes.
    pub fn all_in(position: &Position, rules: Rules, turn: Turn) -> impl Iterator<Item = Threat> {
        position.captures_in(rules, turn).into_iter().map(move |capture| {
            let stands = || position.captures_of(rules, capture.victim).contains(&capture);
            Threat { turn, capture, is_standing: rules.captures_unasked() && stands() }
        })
    }
}

/// The squares of the pieces that a legal turn takes, strips of a layer, or holds to ransom.
pub fn victims_of(position: &Position, rules: Rules, turn: Turn) -> Vec<Square> {
    let (side, Turn::Move(_), true) = (position.to_play(), turn, rules.captures_unasked()) else {
        return turn.victim().into_iter().collect();
    };
    // Playing the move is many times quicker than explaining it.
    let after = position.after(rules, turn);
    if after.board.spoils(side) == position.board.spoils(side) {
        return Vec::new();
    }
    let struck = position.army(!side).filter(|&(at, piece)| after.piece_at(at) != Some(piece));
    struck.map(|(square, _)| square).collect()
}

/// The turns that the side to play would have, were no prisoners ever enough to win.
fn turns_in(position: &Position, rules: Rules) -> Vec<Turn> {
    position.turns(rules, Victory::Praestantissima)
}

/// One threat to each piece of `side` that could be attacked, were the other side to play.
pub fn threats(position: &Position, rules: Rules, side: Side) -> Vec<Threat> {
    let position = position.with_side_to_play(!side);
    let (mut threats, mut settled) = (Vec::<Threat>::new(), SquareSet::EMPTY);
    // An attack that stands needs no move, so it is the plainest to show. One that must be named
    // is among the last turns; one that happens by itself replaces any other.
    for turn in turns_in(&position, rules).into_iter().rev() {
        for victim in victims_of(&position, rules, turn) {
            if settled.contains(victim) {
                continue;
            }
            let mut made = Threat::all_in(&position, rules, turn);
            let Some(threat) = made.find(|own| own.capture.victim == victim) else { continue };
            let stands =
                rules.captures_unasked() && !position.captures_of(rules, victim).is_empty();
            settled |= SquareSet::of_if(victim, threat.is_standing || !stands);
            threats.retain(|own| own.capture.victim != victim);
            threats.push(threat);
        }
    }
    threats
}

/// Each move that leads to an attack, with a victim. Where captures happen by themselves, an attack
/// that already stands is no gain of any one move.
pub fn gains(game: &Game) -> Vec<(Step, Square)> {
    let (position, rules) = (game.position(), game.rules());
    let mut gains = Vec::new();
    for (turn, step) in game.legal_turns().into_iter().filter_map(|t| Some((t, t.step()?))) {
        let mut victims = victims_of(position, rules, turn);
        victims.retain(|&victim| {
            !rules.captures_unasked() || position.captures_of(rules, victim).is_empty()
        });
        gains.extend(victims.into_iter().map(|victim| (step, victim)));
    }
    gains.dedup();
    gains
}

/// The pieces with which the side to play can choose to capture now, with a move or without.
pub fn captors(game: &Game) -> Vec<Square> {
    let position = game.position();
    let standing = (position.army(!position.to_play()))
        .filter(|_| !game.rules().captures_unasked())
        .flat_map(|(victim, _)| position.captures_of(game.rules(), victim))
        .flat_map(|capture| capture.method.attackers().to_vec());
    let moving = gains(game).into_iter().map(|(step, _)| step.from);
    standing.chain(moving).collect::<SquareSet>().collect()
}

/// The destinations on which the piece on `from` could be attacked next, however the turn is finished.
pub fn exposed(game: &Game, from: Square) -> Vec<Square> {
    let (position, rules) = (game.position(), game.rules());
    let (mut all, mut safe) = (SquareSet::EMPTY, SquareSet::EMPTY);
    for turn in game.legal_turns() {
        let Some(Step { to, .. }) = turn.step().filter(|step| step.from == from) else { continue };
        let after = position.after(rules, turn).with_side_to_play(!position.to_play());
        let strikes = |reply| victims_of(&after, rules, reply).contains(&to);
        let is_exposed = after.winner(game.victory()).is_none()
            && turns_in(&after, rules).into_iter().any(strikes);
        all |= SquareSet::of(to);
        safe |= SquareSet::of_if(to, !is_exposed);
    }
    (all - safe).collect()
}

/// Whether the piece on `from` has a destination on which it could not be attacked next.
pub fn can_flee(game: &Game, from: Square) -> bool {
    let exposed = exposed(game, from);
    let mut steps = game.legal_turns().into_iter().filter_map(Turn::step);
    steps.any(|step| step.from == from && !exposed.contains(&step.to))
}
