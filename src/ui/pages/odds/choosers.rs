//! The controls that several chapters have.

use std::collections::BTreeSet;

use yew::prelude::*;

use crate::ludus::Virtue;
use crate::route::{OddsOptions, Param, Whole};
use crate::text::{Phrase, say};
use crate::ui::controls::field::field;
use crate::ui::controls::form::{Bound, Form};

pub(super) type OddsForm = Form<OddsOptions>;

/// A list of numbers, with the current one among them even if only a link gave it.
pub(super) fn number<const LEAST: u32, const MOST: u32>(
    label: Phrase,
    option: Bound<Whole<LEAST, MOST>>,
    current: u32,
    usual: impl IntoIterator<Item = u32>,
) -> Html {
    let numbers: BTreeSet<u32> = usual.into_iter().chain([current]).collect();
    let numbers = numbers.into_iter().map(|number| (Whole(number), Phrase::verbatim(number)));
    field(label, option.showing(Whole(current)).select(numbers))
}

pub(super) fn mode(form: &OddsForm) -> Html {
    form.bind(|options| &mut options.mode).choose("mode", form.options.rules().mode)
}

pub(super) fn reading(form: &OddsForm) -> Html {
    form.bind(|options| &mut options.karitas).choose("karitas", form.options.rules().karitas)
}

pub(super) fn virtue(form: &OddsForm, current: Virtue) -> Html {
    let entry = |virtue: Virtue| {
        let [a, b, c] = virtue.pips();
        (virtue, Phrase::verbatim(format!("{a} {b} {c} · {virtue}")))
    };
    let option = form.bind(|options| &mut options.virtue).showing(current);
    field(say!("column-latin"), option.select(Virtue::all().map(entry)))
}

/// For a picture in which virtues are touched.
pub(super) fn on_pick(form: &OddsForm) -> Callback<Virtue> {
    let options = form.options.clone();
    form.on_change
        .reform(move |virtue| OddsOptions { virtue: Param::from(virtue), ..options.clone() })
}

/// Two buttons for an option that is off or on.
pub(super) fn switch(option: Bound<bool>, [off, on]: [Phrase; 2]) -> Html {
    let is_on = option.value.get().filter(|&on| on);
    let option = option.showing(is_on);
    html! { <div class="segments">{option.toggle(off, None)}{option.toggle(on, Some(true))}</div> }
}
