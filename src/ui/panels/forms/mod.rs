//! The terms of a new game. Each control edits one option of an address.

mod battle;
mod ludus;

pub use battle::quick_game;

use crate::model::{Action, Address, Draft};
use crate::record::Played;
use crate::text::{Phrase, say};
use crate::ui::controls::{field, number_input, primary, problem, select, text_link};
use crate::ui::markup::{El, el};

pub fn edit(name: &'static str) -> Box<dyn Fn(String) -> Action> {
    Box::new(move |value| Action::Edit(name, value))
}

/// A choice among ids. Its label is the message `option-NAME`, and each id's is `NAME-ID`.
#[inline(never)]
fn choose(name: &'static str, ids: &mut dyn Iterator<Item = &str>, current: &str) -> El {
    let options = ids.map(|id| (id.into(), say!(format!("{name}-{id}")))).collect();
    field(say!(format!("option-{name}")), select(options, current, edit(name)))
}

/// The fields for the figures of a value such as `lite-160-8`.
fn figures(name: &'static str, value: &str, labels: Vec<Phrase>) -> Vec<El> {
    let parts: Vec<String> = value.split('-').map(String::from).collect();
    let figure = |(place, label): (usize, Phrase)| {
        let parts = parts.clone();
        let current = parts.get(place).cloned().unwrap_or_default();
        let changed = move |typed: String| {
            let part = |(at, part): (usize, &String)| {
                if at == place { typed.replace('-', "") } else { part.clone() }
            };
            Action::Edit(name, parts.iter().enumerate().map(part).collect::<Vec<_>>().join("-"))
        };
        field(label, number_input(&current, Box::new(changed)))
    };
    (1..).zip(labels).map(figure).collect()
}

fn kind_of(value: &str) -> &str {
    value.split('-').next().unwrap_or_default()
}

fn more(fields: El) -> El {
    el("details.broad").child(el("summary").child(say!("more-options"))).child(fields)
}

/// The form for an address, and what is wrong with it.
pub fn terms(draft: &Address, read: &Draft) -> El {
    let form = match &read.played {
        Played::Ludus(record) => ludus::terms(draft, record),
        Played::Battle(record) => battle::terms(draft, record),
    };
    let causes = read.problems.iter().map(|(_, cause)| cause.clone());
    el("div.stack").child(form).child(problem(causes.reduce(Phrase::then)))
}

pub(super) fn new_game(draft: &Address) -> Option<El> {
    let read = Draft::of(draft)?;
    let start = primary(say!("start-game"), Action::StartDraft).attr_if(
        !read.problems.is_empty(),
        "aria-disabled",
        "true",
    );
    let quick = text_link(say!("quick-game"), &quick_game())
        .filter(|_| matches!(read.played, Played::Battle(_)));
    Some(
        el("div.stack")
            .child(terms(draft, &read))
            .child(el("div.row").child(start).child(quick))
            .child(el("p.soft").child(say!("new-game-keeps"))),
    )
}
