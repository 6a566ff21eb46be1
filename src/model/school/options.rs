//! The options that the teaching pages read from their addresses. A bad one is named and left out.

use super::{Editor, SchoolPage};
use crate::course::armies::Place;
use crate::course::progressions::Filter;
use crate::course::{GRADES, TOPICS};
use crate::model::values::one_of;
use crate::model::{Address, Context, Draft};
use crate::rithmomachia::{Kind, Piece, Side, Victory};
use crate::text::{Arg, Phrase, say};

/// An option's name, and the values that it takes.
type Choice = (&'static str, &'static [&'static str]);

const TOPIC: Choice = ("topic", &TOPICS);
const GRADE: Choice = ("grade", &GRADES);
const TRIUMPH: Choice = ("victory", &["magna", "major", "praestantissima"]);
const KIND: Choice = ("kind", &["arithmetic", "geometric", "harmonic"]);
const SIDE: Choice = ("side", &["even", "odd"]);

fn chosen(address: &Address, (name, values): Choice) -> Option<usize> {
    one_of(address.get(name)?, values).ok()
}

/// The theme and the grade.
pub(super) fn puzzle_filter(address: &Address) -> (Option<&'static str>, Option<u8>) {
    (chosen(address, TOPIC).map(|place| TOPICS[place]), chosen(address, GRADE).map(|n| n as u8 + 1))
}

pub fn progression_filter(address: &Address) -> Filter {
    let in_play = |&number: &u16| Piece::bearing(number).is_some();
    let triumphs = [Victory::Magna, Victory::Major, Victory::Praestantissima];
    Filter {
        victory: triumphs[chosen(address, TRIUMPH).unwrap_or_default()],
        kind: chosen(address, KIND).map(|place| Kind::ALL[place]),
        side: chosen(address, SIDE).map(|place| Side::ALL[place]),
        number: address.get("number").and_then(|number| number.parse().ok()).filter(in_play),
    }
}

pub fn chosen_piece(address: &Address) -> Option<Place> {
    Place::from_id(address.get("piece")?)
}

pub(super) fn report(page: &SchoolPage, address: &Address, cx: &mut Context) {
    let mut refuse = |name: &str, cause| cx.notice(Phrase::bad_option(name, cause));
    let (choices, piece): (&[Choice], _) = match page {
        SchoolPage::Puzzles(_) | SchoolPage::Drill(_) => (&[TOPIC, GRADE], None),
        SchoolPage::Progressions => {
            let is_bad = progression_filter(address).number.is_none();
            (&[TRIUMPH, KIND, SIDE], is_bad.then_some("number"))
        }
        SchoolPage::Armies => (&[], chosen_piece(address).is_none().then_some("piece")),
        SchoolPage::Editor(_) => {
            let problems = Draft::of(&Editor::game_address(address)).map(|draft| draft.problems);
            problems.into_iter().flatten().for_each(|(name, cause)| refuse(&name, cause));
            (&[], None)
        }
        _ => (&[], None),
    };
    for &(name, values) in choices {
        if let Some(Err(cause)) = address.get(name).map(|value| one_of(value, values)) {
            refuse(name, cause);
        }
    }
    if let Some((name, value)) = piece.and_then(|name| Some((name, address.get(name)?))) {
        refuse(name, say!("numbers-no-piece", text = Arg::quote(value)));
    }
}
