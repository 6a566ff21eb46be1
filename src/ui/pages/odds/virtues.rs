//! All the virtues, and what Wibold's numbers stand for.

use yew::prelude::*;

use super::links::{CardLink, card_links};
use crate::ludus::Virtue;
use crate::text::{Phrase, say};
use crate::ui::boards::dice::pips_picture;
use crate::ui::boards::virtues::tint;
use crate::ui::panels::prose::{Outline, Section, glossed_name, note, paragraph};
use crate::ui::words::verbatim;

/// The name of a virtue's group. Karitas and Humilitas each have a name of their own.
pub(super) fn group_name(virtue: Virtue) -> Phrase {
    match virtue.group() {
        Some(lowest) => say!("group-numbered", number = lowest),
        None if virtue == Virtue::KARITAS => say!("group-mother"),
        None => say!("group-guardian"),
    }
}

pub(super) fn worth(points: u8) -> Html {
    card_links(Virtue::all().filter(|virtue| virtue.points() == points))
}

pub(super) fn meaning_of(points: u8) -> Html {
    paragraph(say!(format!("symbol-{points}")))
}

pub(super) fn all() -> Html {
    let virtues: Vec<Virtue> = Virtue::all().collect();
    let tile = |&virtue: &Virtue| {
        let parts = html! {
            <>
                <span class={classes!("tile-part", tint(virtue))}>{pips_picture(virtue)}</span>
                <span class="tile-part">{glossed_name(virtue)}</span>
            </>
        };
        html! { <li><CardLink {virtue} children={parts} /></li> }
    };
    let group = |members: &[Virtue]| {
        html_nested! {
            <Section id={members[0].latin().to_lowercase()} class="" heading={group_name(members[0])}>
                <ul class="virtue-tiles">{for members.iter().map(tile)}</ul>
            </Section>
        }
    };
    html! {
        <>
            {paragraph(say!("virtues-lead"))}
            <Outline>{for virtues.chunk_by(|a, b| a.group() == b.group()).map(group)}</Outline>
        </>
    }
}

pub(super) fn symbolism() -> Html {
    let numbers = html! {
        <ul class="symbols">
            for points in 3..=18_u8 { <li><b>{verbatim(points)}</b><div>{meaning_of(points)}{worth(points)}</div></li> }
        </ul>
    };
    html! {
        <>
            {paragraph(say!("symbolism-lead"))}
            for (id, more) in [("order", None), ("dice", None), ("numbers", Some(numbers))] {
                <Section id={id} heading={say!(format!("symbolism-{id}"))}>
                    {paragraph(say!(format!("symbolism-{id}-told")))}
                    {more}
                </Section>
            }
            {note(say!("symbolism-caution"))}
        </>
    }
}
