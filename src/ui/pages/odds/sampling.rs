//! The four ways to sample, and the count named after Wibold.

use yew::prelude::*;

use super::choosers::{self, OddsForm};
use super::table::figures;
use crate::odds::counting::{MOST_DICE, MOST_FACES, samples, samples_table, unordered};
use crate::text::{Phrase, say};
use crate::ui::panels::prose::{Section, note, paragraph};
use crate::ui::words::verbatim;

/// More outcomes than this are counted, and not listed.
const MOST_LISTED: u64 = 330;

/// `n`, `k` and a letter, set as Cardoso sets them.
fn symbol(letter: &str, n: u8, k: u8) -> Html {
    html! { <><sup>{verbatim(n)}</sup><i>{verbatim(letter)}</i><sub>{verbatim(k)}</sub></> }
}

fn four_ways(n: u8, k: u8) -> Html {
    let workings = [
        ("sequences", html! { <>{verbatim(n)}<sup>{verbatim(k)}</sup></> }),
        ("arrangements", symbol("A", n, k)),
        ("combinations", symbol("C", n, k)),
        ("w", html! { <>{symbol("W", n, k)}{verbatim(" = ")}{symbol("C", n + k - 1, k)}</> }),
    ];
    html! {
        <ul class="four-ways">
            for ((id, working), count) in workings.into_iter().zip(samples(n, k)) {
                <li>
                    <b>{say!(format!("column-{id}"))}</b>
                    <p class="working">{working}{verbatim(" = ")}<b>{Phrase::verbatim(count)}</b></p>
                    {note(say!(format!("sampling-{id}")))}
                </li>
            }
        </ul>
    }
}

fn listing(n: u8, k: u8) -> Html {
    let [.., count] = samples(n, k);
    if count > MOST_LISTED {
        return note(say!("sampling-too-many", most = MOST_LISTED));
    }
    let written = |faces: Vec<u8>| faces.iter().map(u8::to_string).collect::<Vec<_>>().join("·");
    html! { <ul class="listing">for faces in unordered(n, k) { <li>{verbatim(written(faces))}</li> }</ul> }
}

pub(super) fn chapter(form: &OddsForm) -> Html {
    let (k, n) = form.options.sampled();
    let (dice, faces) = (u32::from(k), u32::from(n));
    html! {
        <>
            {paragraph(say!("sampling-lead"))}
            <div class="form">
                {choosers::number(say!("column-dice"), form.bind(|options| &mut options.dice), dice, 1..=MOST_DICE.into())}
                {choosers::number(say!("column-faces"), form.bind(|options| &mut options.faces), faces, 2..=MOST_FACES.into())}
            </div>
            {four_ways(n, k)}
            <Section id="wibold" heading={say!("sampling-wibold")}>
                {paragraph(say!("sampling-name"))}
                {paragraph(say!("sampling-why", dice = dice, walls = faces - 1, places = dice + faces - 1))}
                {listing(n, k)}
                {figures("samples", samples_table(n, MOST_DICE))}
            </Section>
        </>
    }
}
