//! Terms that are a kind and some figures, such as `lite-160-8`.

use yew::prelude::*;

use crate::text::Phrase;
use crate::ui::controls::field::field;
use crate::ui::controls::form::input;

pub(super) fn kind_of(term: &str) -> &str {
    term.split('-').next().unwrap_or_default()
}

/// A field for each figure.
pub(super) fn figure_fields(term: &str, labels: Vec<Phrase>, on_change: &Callback<String>) -> Html {
    let figure = |(place, label): (usize, Phrase)| {
        let mut parts: Vec<String> = term.split('-').map(String::from).collect();
        parts.resize(parts.len().max(place + 1), String::new());
        let current = parts[place].clone();
        let changed = on_change.reform(move |typed: String| {
            let mut parts = parts.clone();
            parts[place] = typed.replace('-', "");
            parts.join("-")
        });
        field(label, input(&current, &changed, None, true))
    };
    (1..).zip(labels).map(figure).collect()
}
