//! The terms of a game of Ludus Regularis.

use super::{choose, edit, figures, kind_of, more};
use crate::ludus::{Ending, Field, Karitas, Mode, Rules, Unions};
use crate::model::{Action, Address};
use crate::record::LudusRecord;
use crate::text::{Phrase, ludus, say};
use crate::ui::boards::checker::badge;
use crate::ui::controls::{field, group, number_input, select, toggle};
use crate::ui::markup::{El, el};

fn computer_seats(record: &LudusRecord) -> El {
    let seat = |seat: u8| {
        let mut changed = record.clone();
        changed.seats[usize::from(seat)].computer ^= true;
        let seats = Some(changed.computer_seats())
            .filter(|seats| !seats.is_empty())
            .unwrap_or("none".into());
        let own = &record.seats[usize::from(seat)];
        let name = if own.name.is_empty() {
            say!("seat-numbered", number = seat + 1)
        } else {
            Phrase::verbatim(own.name.as_str())
        };
        toggle(badge(seat), own.computer, Action::Edit("computer", seats)).child(name)
    };
    group(
        say!("option-computer"),
        el("div.chips").children((0..record.game.rules().players).map(seat)),
    )
    .class("broad")
}

pub(super) fn terms(draft: &Address, record: &LudusRecord) -> El {
    let rules = record.game.rules();
    let counts = (1..=Rules::MOST_PLAYERS)
        .map(|count| (count.to_string(), Phrase::verbatim(count)))
        .collect();
    let names = el("textarea")
        .attr("rows", "2")
        .value(draft.get("names").unwrap_or_default())
        .on_input(edit("names"));
    let ending = draft.get("ending").map_or_else(|| rules.ending.to_string(), String::from);
    let endings = [Ending::First(10), Ending::Noon(10), Ending::Majority, Ending::All]
        .map(|ending| ending.to_string());
    let chosen = endings
        .iter()
        .find(|usual| kind_of(usual) == kind_of(&ending))
        .cloned()
        .unwrap_or_default();
    let endings =
        endings.map(|ending| (ending.clone(), say!(format!("ending-{}", kind_of(&ending))))).into();
    let labels = match kind_of(&ending) {
        "first" => vec![say!("figure-virtues")],
        "noon" => vec![say!("figure-rounds")],
        _ => Vec::new(),
    };
    let rarely = el("div.form")
        .child(choose("field", &mut Field::ALL.iter().map(|field| field.id()), rules.field.id()))
        .child(choose(
            "unions",
            &mut Unions::ALL.iter().map(|unions| unions.id()),
            rules.unions.id(),
        ))
        .child(choose(
            "karitas",
            &mut Karitas::ALL.iter().map(|reading| reading.id()),
            rules.karitas.id(),
        ))
        .child(choose(
            "karitas-twice",
            &mut ["off", "on"].into_iter(),
            if rules.karitas_twice { "on" } else { "off" },
        ))
        .child(
            field(
                say!("option-seed"),
                number_input(draft.get("seed").unwrap_or_default(), edit("seed")),
            )
            .class("broad"),
        );
    el("div.form")
        .child(choose("mode", &mut Mode::ALL.iter().map(|mode| mode.id()), rules.mode.id()))
        .child(field(
            say!("option-players"),
            select(counts, &rules.players.to_string(), edit("players")),
        ))
        .child(field(say!("option-names"), names).class("broad"))
        .child(computer_seats(record))
        .child(field(say!("option-ending"), select(endings, &chosen, edit("ending"))))
        .children(figures("ending", &ending, labels))
        .child(
            el("p.forecast.broad")
                .child(ludus::goal(rules).then(ludus::length(rules, rules.expected_turns()))),
        )
        .child(more(rarely))
}
