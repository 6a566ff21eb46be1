//! Rithmomachia in words.

use super::{Arg, Phrase, Who, say};
use crate::engine::Reason;
use crate::record::{BattleRecord, Opponent, Parting};
use crate::rithmomachia::clauses::Pyramids;
use crate::rithmomachia::{
    Capture, Equation, Game, Kind, Member, Method, Operation, Outcome, Piece, Position,
    Progression, Rules, Side, Square, Taking, Turn, Victory,
};

pub fn side(side: Side) -> Phrase {
    say!(format!("side-{side}"))
}

/// "triangle 20", "circle 5 (turned from Odd)" or "layer 36". A pyramid goes by its present total.
pub fn piece(piece: Piece) -> Phrase {
    let shaped = say!(format!("shape-{}", piece.shape().id()), number = piece.number());
    match piece {
        _ if piece.is_layer() => say!("piece-layer", number = piece.number()),
        _ if piece.is_turned() => say!("piece-turned", piece = shaped, side = side(piece.origin())),
        _ => shaped,
    }
}

/// "Even triangle 20".
pub fn owned_piece(owned: Piece) -> Phrase {
    say!("piece-of-side", side = side(owned.side()), piece = piece(owned))
}

/// "layers 36, 25, 16, 9, 4 and 1", for a pyramid.
pub fn layers(piece: Piece) -> Option<Phrase> {
    let layers: Vec<Phrase> = piece.layers().iter().map(|&layer| Phrase::verbatim(layer)).collect();
    (!layers.is_empty()).then(|| say!("piece-layers", layers = Phrase::list(layers)))
}

pub fn piece_on((square, placed): (Square, Piece)) -> Phrase {
    say!("piece-on", piece = piece(placed), square = square)
}

pub fn player(record: &BattleRecord, of: Side) -> Who {
    let has_side = record.opponent != Opponent::Human && !record.is_watched();
    let you = has_side && of == record.side;
    let name = match record.opponent {
        _ if !record.names[of].is_empty() => Phrase::verbatim(record.names[of].as_str()),
        Opponent::Computer(_) if of != record.side => say!("player-computer"),
        _ if you => say!("player-you"),
        _ if has_side => say!("player-friend"),
        _ => side(of),
    };
    Who { name, you }
}

/// What counts toward a victory: "Pieces", or "Great triumph".
pub fn victory_name(victory: Victory) -> Phrase {
    say!(format!("victory-{}", victory.name()))
}

/// "capture 4 pieces".
pub fn victory_goal(victory: Victory) -> Phrase {
    let [value, count, digits] = victory.figures().map(Option::unwrap_or_default);
    say!(format!("goal-{}", victory.name()), value = value, count = count, digits = digits)
}

/// "Capture 4 pieces".
pub fn victory(victory: Victory) -> Phrase {
    Phrase::verbatim(Arg::Capitalised(victory_goal(victory)))
}

/// How far a side's prisoners go toward the victory, one measure at a time.
pub fn progress(position: &Position, victory: Victory, captor: Side) -> Vec<Phrase> {
    let held = || position.spoils(captor);
    let [value, count, digits] = victory.figures();
    // Once some selection has the right count and digits, only the best such selection matters.
    let sum = victory.best_value(position.board.spoils(captor));
    let sum = sum.unwrap_or_else(|| held().map(Piece::number).sum());
    let all_digits: u16 = held().map(Piece::digits).sum();
    let measures = [
        count.map(|goal| say!("progress-count", held = held().count(), goal = goal)),
        value.map(|goal| match sum > goal {
            true => say!("progress-value-passed", held = sum),
            false => say!("progress-value", held = sum, goal = goal),
        }),
        digits.map(|goal| say!("progress-digits", held = all_digits, goal = goal)),
        victory.is_proper().then(|| say!("progress-prisoners", held = held().count())),
    ];
    measures.into_iter().flatten().collect()
}

/// Why prisoners that pass every figure of the victory still do not win it.
pub fn shortfall(position: &Position, victory: Victory, captor: Side) -> Option<Phrase> {
    let [Some(value), count, Some(digits)] = victory.figures() else { return None };
    let held = || position.spoils(captor);
    let has_enough = held().map(Piece::number).sum::<u16>() >= value
        && held().map(Piece::digits).sum::<u16>() >= digits
        && held().count() >= count.unwrap_or_default().into();
    let id = if count.is_some() { "shortfall-count" } else { "shortfall-digits" };
    (has_enough && victory.best_value(position.board.spoils(captor)).is_none())
        .then(|| say!(id, count = count.unwrap_or_default(), digits = digits))
}

/// "20 × 5 = 100", or "30 − 28 = 2".
pub fn arithmetic(capture: Capture) -> Phrase {
    let Some(Equation { left, operation, right, result: number }) = capture.equation else {
        return match capture.method {
            method if method.is_siege() => siege(capture),
            _ => say!("sum-meeting", number = capture.number),
        };
    };
    match operation {
        Operation::Sum => say!("sum-ambush", first = left, second = right, number = number),
        Operation::Difference => {
            say!("sum-difference", first = left, second = right, number = number)
        }
        Operation::Product => say!("sum-assault", by = left, gap = right, number = number),
        Operation::Quotient => say!("sum-quotient", first = left, second = right, number = number),
    }
}

/// What a siege closes: the victim's sides, its corners, or from further off its marches.
fn siege(Capture { victim, method, .. }: Capture) -> Phrase {
    let stand = |offsets: &[(u8, u8)]| {
        let offset =
            |by: &Square| (by.file().abs_diff(victim.file()), by.rank().abs_diff(victim.rank()));
        method.attackers().iter().all(|by| offsets.contains(&offset(by)))
    };
    match (stand(&[(0, 1), (1, 0)]), stand(&[(1, 1)]), method) {
        (true, _, Method::SiegeAtEdge { .. }) => say!("sum-siege-edge"),
        (true, ..) => say!("sum-siege"),
        (_, true, Method::SiegeAtEdge { .. }) => say!("sum-siege-corners-edge"),
        (_, true, _) => say!("sum-siege-corners"),
        _ => say!("sum-siege-marches"),
    }
}

/// "by assault".
pub fn method(capture: Capture) -> Phrase {
    say!(format!("by-{}", capture.method.id()))
}

/// "the 100 by assault: 20 × 5 = 100", under the message `id`.
pub fn attack(id: &'static str, position: &Position, capture: Capture) -> Phrase {
    let number = position.number_at(capture.victim);
    say!(
        id,
        number = number,
        square = capture.victim,
        method = method(capture),
        sum = arithmetic(capture)
    )
}

/// The last of so many turns, each with the position before it. Whoever answers a demand plays
/// again, and then the answer comes first.
pub fn last_turns(game: &Game, turns: usize) -> impl Iterator<Item = (&Position, Turn)> {
    let is_answer = |&index: &usize| matches!(game.turns()[index], Turn::Pay | Turn::Yield);
    let first = turns.checked_sub(2).filter(is_answer).unwrap_or(turns.saturating_sub(1));
    (first..turns).map(|index| (&game.positions()[index], game.turns()[index]))
}

/// What a turn did, from the position before it.
pub fn turn(before: &Position, rules: Rules, turn: Turn, who: &Who) -> Phrase {
    let moved = turn.step().and_then(|step| {
        let piece = piece(before.piece_at(step.from)?);
        let id = if step.is_leap() { "did-leap" } else { "did-move" };
        Some(say!(id, piece = piece, from = step.from, to = step.to).by(who))
    });
    let sentences = moved.into_iter().chain(turn_result(before, rules, turn, who));
    sentences.reduce(Phrase::then).unwrap_or_else(|| Phrase::verbatim(turn))
}

/// What a turn did besides moving.
pub fn turn_result(before: &Position, rules: Rules, turn: Turn, who: &Who) -> Option<Phrase> {
    let result = match (turn, rules.description().pyramids) {
        (Turn::Move(_) | Turn::Attack { .. }, Pyramids::Layered { .. }) => {
            let takings = before.takings(rules, turn);
            let took = match takings[..] {
                [] => return None,
                [only] => taking(before, only, who)?,
                ref several => haul(several).by(who),
            };
            return Some(takings.into_iter().filter_map(fallen_pyramid).fold(took, Phrase::then));
        }
        (Turn::Move(_), Pyramids::Ransomed) => return None,
        (Turn::Attack { ransom, .. }, Pyramids::Ransomed) => {
            let capture = *before.captures_in(rules, turn).first()?;
            let id = if ransom.is_some() { "did-demand" } else { "did-capture" };
            let named = ransom.map_or(0, |named| before.number_at(named));
            attack(id, &before.after_step_of(turn), capture).with("ransom", named.into())
        }
        (Turn::Pay, _) => say!("did-pay", number = before.number_at(before.demand()?)),
        (Turn::Yield, _) => say!("did-yield"),
        (Turn::Triumph, _) => say!("did-triumph"),
    };
    Some(result.by(who))
}

/// One capture of a turn, and what became of the victim, from the position before the turn.
fn taking(before: &Position, taking: Taking, who: &Who) -> Option<Phrase> {
    let capture = taking.capture?;
    let took = match taking.layer {
        Some(_) => layer_attack("did-take-layer", capture),
        None => attack("did-capture", before, capture),
    };
    let turned = taking.set_down.map(|square| {
        let id = if taking.victim.is_turned() { "did-turn-back" } else { "did-turn" };
        say!(id, side = side(!taking.victim.side()), square = square)
    });
    Some(turned.into_iter().fold(took.by(who), Phrase::then))
}

/// Why one capture counts as several, if it took all the layers of a pyramid.
fn fallen_pyramid(Taking { victim, layer, .. }: Taking) -> Option<Phrase> {
    let count = victim.layers().len();
    (layer.is_none() && count > 1)
        .then(|| say!("did-fell-pyramid", number = victim.number(), count = count))
}

/// Several captures in one sentence.
fn haul(takings: &[Taking]) -> Phrase {
    let told = takings.iter().filter_map(|taking| {
        let (number, sum) =
            (taking.layer.unwrap_or(taking.victim).number(), arithmetic(taking.capture?));
        Some(say!("haul-one", number = number, sum = sum, layer = taking.layer.is_some()))
    });
    say!("did-haul", captures = Phrase::list(told.collect()))
}

/// How a piece moves.
pub fn gait(rules: Rules, piece: Piece) -> Phrase {
    let id = match rules.gait_of(piece) {
        None => "prompt-move-layers",
        Some(gait) if gait.leaps => "prompt-move-or-leap",
        Some(gait) if gait.diagonal => "prompt-move-diagonal",
        Some(_) => "prompt-move",
    };
    say!(id, number = piece.number(), distance = rules.distance(piece.shape()))
}

/// An [`attack`] that names the layer struck, and not the pyramid.
pub fn layer_attack(id: &'static str, capture: Capture) -> Phrase {
    say!(id, number = capture.number, method = method(capture), sum = arithmetic(capture))
}

/// How the game ended, if it has: who won, and why.
pub fn result(record: &BattleRecord) -> Option<(Phrase, Option<Phrase>)> {
    let wins = |winner, why| (say!("end-wins").by(&player(record, winner)), Some(why));
    Some(match (record.parting, record.game.outcome()) {
        (Some(Parting::Resigned(loser)), _) => {
            wins(!loser, say!("end-resigned").by(&player(record, loser)))
        }
        (Some(Parting::DrawAgreed), _) => (say!("end-draw-agreed"), None),
        (_, Some(Outcome::Victory(winner))) => wins(winner, winning(&record.game, winner)),
        (_, Some(Outcome::Blockade(winner))) => {
            wins(winner, say!("end-blockade", side = side(!winner)))
        }
        (_, Some(Outcome::Repetition)) => (say!("end-repetition"), None),
        (_, Some(Outcome::Standstill)) => (say!("end-standstill"), None),
        (None, None) => return None,
    })
}

/// The same in one line.
pub fn ending(record: &BattleRecord) -> Option<Phrase> {
    result(record).map(|(result, why)| why.into_iter().fold(result, |result, why| why.then(result)))
}

/// What won a game: "Goal reached: capture 4 pieces." or "Great triumph: 4, 6 and 8."
fn winning(game: &Game, winner: Side) -> Phrase {
    let victory = game.victory();
    match game.last_turn().and_then(|(before, _)| before.triumph(game.rules(), victory, winner)) {
        Some(row) => {
            let numbers = row.progression.numbers().iter().map(|&own| Phrase::verbatim(own));
            say!(
                "end-triumph",
                name = victory_name(victory),
                numbers = Phrase::list(numbers.collect())
            )
        }
        None => say!("end-captured", goal = victory_goal(victory)),
    }
}

pub fn kind(kind: Kind) -> Phrase {
    say!(format!("kind-{}", kind.id()))
}

/// Why numbers hold a kind: their equal differences, or their equal ratios.
pub fn ratios(progression: Progression, of: Kind) -> Option<Phrase> {
    let ratio = |high: u16, low: u16| {
        let (high, low) = num_rational::Ratio::new(u32::from(high), u32::from(low)).into_raw();
        format!("{high} : {low}")
    };
    let working = match (of, progression.witness(of)?.numbers()) {
        (Kind::Arithmetic, &[a, b, c]) => format!("{b} − {a} = {c} − {b} = {}", b - a),
        (Kind::Harmonic, &[a, b, c]) => format!("{c} : {a} = ({c} − {b}) : ({b} − {a})"),
        (_, &[a, b, c]) => format!("{b} : {a} = {c} : {b} = {}", ratio(b, a)),
        (_, &[a, b, c, d]) => format!("{b} : {a} = {d} : {c} = {}", ratio(b, a)),
        _ => return None,
    };
    Some(say!("kind-working", kind = kind(of), working = working))
}

/// What a progression still lacks.
pub fn lacking(members: &[Member]) -> Phrase {
    let lack = |member: &Member| match *member {
        Member::Wanted(piece, square) => {
            Some(say!("lack-capture", number = piece.number(), square = square))
        }
        Member::Home(piece, square) => {
            Some(say!("lack-cross", number = piece.number(), square = square))
        }
        Member::Held(_) | Member::Arrived(..) => None,
    };
    members.iter().filter_map(lack).reduce(Phrase::then).unwrap_or_else(|| say!("lack-row"))
}

/// A suggested turn and the reason for it.
pub fn hint(position: &Position, turn: Turn, reason: Reason) -> Phrase {
    let after_step = position.after_step_of(turn);
    let why = match reason {
        Reason::Wins => say!("hint-wins"),
        Reason::Captures(capture) if !capture.outright => layer_attack("hint-takes-layer", capture),
        Reason::Captures(capture) => attack("hint-captures", &after_step, capture),
        Reason::Demands(capture) => attack("hint-demands", &after_step, capture),
        Reason::Escapes(piece) => say!("hint-escapes", number = piece.number()),
        Reason::Threatens(piece) => say!("hint-threatens", number = piece.number()),
        Reason::Approaches(piece) => say!("hint-approaches", number = piece.number()),
        Reason::PreparesTriumph => say!("hint-prepares"),
        Reason::StopsTriumph => say!("hint-stops"),
        Reason::Parries(threat) => say!("hint-parries", turn = threat),
        Reason::OnlyDefence => say!("hint-only-defence"),
        Reason::ForcesWin => say!("hint-forces"),
        Reason::Regroups => say!("hint-regroups"),
        Reason::CheaperLoss => say!("hint-cheaper"),
        Reason::Advances => say!("hint-advances"),
    };
    suggestion(turn).then(why)
}

/// A turn to try. A beginner cannot read `xh12`, and `pay` is English.
pub fn suggestion(turn: Turn) -> Phrase {
    match turn {
        Turn::Move(step) | Turn::Attack { step: Some(step), .. } => {
            say!("hint-turn", turn = Turn::Move(step))
        }
        Turn::Attack { victim, .. } => say!("hint-attack", square = victim),
        Turn::Pay => say!("hint-pay"),
        Turn::Yield => say!("hint-yield"),
        Turn::Triumph => say!("prompt-triumph"),
    }
}
