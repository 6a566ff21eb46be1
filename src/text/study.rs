//! A study and the engine's lines, in words.

use super::{Arg, Phrase, battle, say};
use crate::engine::{Line, PRISONER};
use crate::record::StudyRecord;
use crate::rithmomachia::{Side, Step};

/// Its own title, or else its players or the bare word.
pub fn title(study: &StudyRecord) -> Phrase {
    let names = &study.start.names;
    match study.title.trim() {
        "" if names.even.is_empty() || names.odd.is_empty() => say!("study"),
        "" => say!("study-of", even = names.even.as_str(), odd = names.odd.as_str()),
        title => Phrase::verbatim(title),
    }
}

/// An arrow or a ring.
pub fn shape(Step { from, to }: Step) -> Phrase {
    if from == to {
        say!("study-ring", square = from)
    } else {
        say!("study-arrow", from = from, to = to)
    }
}

/// Who leads in a line and by how many prisoners, or who wins and in how many turns of their own.
pub fn score(line: &Line, mover: Side) -> Phrase {
    let side = battle::side(if line.score < 0 { !mover } else { mover });
    let lead = f64::from(line.score.abs()) / f64::from(PRISONER);
    match line.forced() {
        Some(turns) => {
            let own = if turns > 0 { (turns + 1) / 2 } else { (-turns / 2).max(1) };
            say!("engine-wins", side = side, turns = own)
        }
        None if lead < 0.05 => say!("engine-level"),
        None => say!("engine-leads", side = side, lead = Arg::Number(lead, 1)),
    }
}
