//! The throws so far, and letting the dice throw themselves.

use super::players;
use crate::ludus::Event;
use crate::model::ludus::{LudusAction, LudusTable, Pace};
use crate::text::{ludus, say};
use crate::ui::boards::checker::badge;
use crate::ui::controls::{choices, group, stepper, toggle, tool_link};
use crate::ui::markup::{El, el};

/// As many of these are shown as there is room for.
const LATEST: usize = 7;
/// The list shows this many throws on either side of the one in view.
const REACH: usize = 60;

fn line(tag: El, event: &Event) -> El {
    tag.child(badge(event.seat))
        .child(el("b").attr("lang", "la").child(event.virtue.latin()))
        .child(el("i").child(ludus::brief(event)))
}

pub fn latest(table: &LudusTable) -> El {
    let events = table.shown.events().iter().enumerate().rev().take(LATEST);
    let item = |(place, event): (usize, &Event)| line(el("li").key(place.to_string()), event);
    let heading = el("h2.caps")
        .child(say!("latest-throws", spins = table.spins()))
        .child(players::round(table).map(|round| el("span").child(round)));
    el("section.gloss.latest")
        .class_if(table.shown.events().is_empty(), "blank")
        .child(heading)
        .child(el("ol").children(events.map(item)))
}

/// The link to the chart of this game's throws, once it has some.
pub(super) fn chart(table: &LudusTable) -> Option<El> {
    tool_link("chart", say!("chart-throws"), &format!("odds/game?game={}", table.filing.id))
        .filter(|_| !table.record.game.events().is_empty())
}

pub(super) fn history(table: &LudusTable) -> El {
    let (events, shown) = (table.record.game.events(), table.shown.events().len());
    let view = |throws| LudusAction::View(throws).into();
    let item = |(number, event): (usize, &Event)| {
        let button =
            el("button").attr_if(number == shown, "aria-current", "step").on_click(view(number));
        let written = el("span.soft").child(format!("{number}."));
        el("li").key(number.to_string()).child(line(button.child(written), event))
    };
    let near = (1..).zip(events).skip(shown.saturating_sub(REACH)).take(2 * REACH);
    let list =
        el("ol.history.scrolls").set("data-follows", shown.to_string()).children(near.map(item));
    let told = table
        .shown
        .events()
        .last()
        .map(|event| ludus::account(event, &table.record.seats, table.shown.rules()));
    el("div.stack")
        .child(list)
        .child(el("p.told").child(told.unwrap_or_else(|| say!("no-throws"))))
        .child(stepper(shown, events.len(), view))
}

pub(super) fn self_throw(table: &LudusTable) -> El {
    let pace = |pace: Pace| {
        toggle(
            say!(format!("pace-{}", pace.id())),
            table.pace == pace,
            LudusAction::SetPace(pace).into(),
        )
    };
    let run = |until_won| LudusAction::Run { until_won }.into();
    el("div.stack")
        .child(el("p").child(ludus::length(table.shown.rules(), table.expected_turns)))
        .child(group(say!("speed"), el("div.segments").children(Pace::ALL.map(pace))))
        .child(choices(vec![(say!("run-until-won"), run(true)), (say!("run-to-end"), run(false))]))
}
