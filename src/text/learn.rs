//! Lessons, puzzles and advice, in words.

use super::{Phrase, Who, battle, say};
use crate::engine::proof::Goal;
use crate::engine::{Reason, hint_reason};
use crate::learn::{Aim, Attempt, Exercise, Mistake, Streak};
use crate::rithmomachia::{Game, Rules, Side, Turn};

pub fn lesson(id: &str) -> Phrase {
    say!(format!("lesson-{id}"))
}

pub fn topic(id: &str) -> Phrase {
    say!(format!("topic-{id}"))
}

pub fn grade(grade: u8) -> Phrase {
    say!(format!("grade-{grade}"))
}

/// A puzzle, by its number among those of its topic and grade.
pub fn puzzle(puzzle: &Exercise, number: usize, done: bool) -> Phrase {
    let (topic, grade) = (topic(&puzzle.theme), grade(puzzle.grade));
    say!("puzzle-name", topic = topic, grade = grade, number = number, done = done)
}

pub fn rule_set(rules: Rules) -> Phrase {
    say!(format!("rules-{rules}"))
}

/// A name, with its rule set unless that is the default.
pub fn under(name: Phrase, rules: Rules) -> Phrase {
    match rules == Rules::default() {
        true => name,
        false => say!("homework-under", name = name, rules = rule_set(rules)),
    }
}

/// How the daily puzzle stands.
pub fn streak(Streak { days, has_today }: Streak) -> Phrase {
    say!(if has_today { "daily-solved" } else { "daily-open" }, days = days)
}

/// The solver is spoken to, and the enemy named.
fn who(attempt: &Attempt, side: Side) -> Who {
    let you = side == attempt.solver();
    Who { name: if you { say!("player-you") } else { battle::side(side) }, you }
}

/// What is still to be done.
pub fn task(attempt: &Attempt) -> Phrase {
    let (turns, game) = (attempt.own_turns_left(), &attempt.game);
    match attempt.exercise.aim {
        _ if game.position().demand().is_some() => say!("prompt-answer"),
        Aim::Reach(square) => say!("task-reach", square = square, turns = turns),
        Aim::Take => say!("task-take", turns = turns),
        Aim::Prove(Goal::Hold) => say!("task-hold", side = battle::side(!attempt.solver())),
        _ if game.victory().is_proper() => say!("task-triumph", turns = turns),
        _ if attempt.exercise.asks_for_prisoner() => say!("task-take", turns = turns),
        _ => say!("task-win", turns = turns),
    }
}

/// The last turn on the board.
pub fn told(attempt: &Attempt) -> Option<Phrase> {
    let (before, turn) = attempt.shown.last_turn()?;
    Some(battle::turn(before, attempt.game.rules(), turn, &who(attempt, before.to_play())))
}

/// What the last turn on the board did besides moving, or else the move.
pub fn outcome(attempt: &Attempt) -> Option<Phrase> {
    let (before, turn) = attempt.shown.last_turn()?;
    battle::turn_result(before, attempt.game.rules(), turn, &who(attempt, before.to_play()))
        .or_else(|| told(attempt))
}

/// Why the turn on the board is wrong.
pub fn mistake(attempt: &Attempt, mistake: Mistake) -> Phrase {
    let (position, solver) = (attempt.shown.position(), attempt.solver());
    let lays_down = attempt.game.rules().triumphs_with_prisoner();
    let numbers = || {
        let across = position.army(solver).filter(|(square, _)| square.ranks_short(solver) == 0);
        let held = position.prisoners(solver).filter(|prisoner| !prisoner.is_layer());
        let pieces = across.map(|(_, piece)| piece).chain(held);
        Phrase::list(pieces.map(|piece| Phrase::verbatim(piece.number())).collect())
    };
    let standing = || Phrase::list(battle::progress(position, attempt.game.victory(), solver));
    let enemy = battle::side(!solver);
    let (first, second) = match mistake {
        Mistake::TooSlow(turns) => (say!("wrong-slow", turns = turns), None),
        Mistake::StoppedShort => (say!("wrong-stopped"), None),
        Mistake::NothingTaken(miss) => (miss.map_or(say!("wrong-nothing"), Phrase::from), None),
        Mistake::Leapt => (say!("wrong-leap"), None),
        Mistake::TooLittle => (say!("wrong-little", standing = standing()), None),
        Mistake::Barred => (say!("wrong-barred"), None),
        Mistake::NoProgression | Mistake::NoRow if !lays_down => (say!("wrong-own-row"), None),
        Mistake::NoProgression => (say!("wrong-progression", numbers = numbers()), None),
        Mistake::NoRow => (say!("wrong-row"), None),
        Mistake::Loses => (say!("wrong-loses", side = enemy), None),
        Mistake::Refuted if attempt.exercise.aim == Aim::Prove(Goal::Hold) => {
            (say!("wrong-undefended", side = enemy), outcome(attempt))
        }
        Mistake::Refuted if position.winner(attempt.game.victory()) == Some(!solver) => {
            (say!("wrong-loses", side = enemy), outcome(attempt))
        }
        Mistake::Refuted => (say!("wrong-answered"), outcome(attempt)),
    };
    let why = second.into_iter().fold(first, Phrase::then);
    say!("wrong").then(why)
}

/// A turn and the reason for it. A capture that wins is still given with its arithmetic.
pub fn advice(game: &Game, turn: Turn) -> Phrase {
    let reason = match game.position().captures_in(game.rules(), turn).first() {
        Some(&capture) if !turn.is_demand() => Reason::Captures(capture),
        _ => hint_reason(game, turn),
    };
    battle::hint(game.position(), turn, reason)
}
