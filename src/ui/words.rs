//! How text gets into the page.
//!
//! A browser's translator replaces text nodes, and Yew would go on writing to the old ones. So each
//! text has an element to itself, keyed by its words: Yew replaces that whole, and never looks inside.

use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::text::{Emphasis, Language, Phrase};

/// Gives a message's words, for an attribute or an SVG label.
pub type Plain = fn(Phrase) -> String;

/// The component that calls this is drawn again when the language changes.
#[hook]
pub fn use_plain() -> Plain {
    let _ = use_context::<Language>();
    |phrase| phrase.plain()
}

#[derive(Properties, PartialEq)]
struct Props {
    phrase: Phrase,
}

/// A message with its `<b>` and `<i>`. Its arguments are always text, never markup.
#[function_component]
fn Words(Props { phrase }: &Props) -> Html {
    let _ = use_context::<Language>();
    let runs = phrase.runs();
    let key: String = runs.iter().map(|(_, run)| run.as_str()).collect();
    let run = |(emphasis, run): (Emphasis, String)| match emphasis {
        Emphasis::Plain => html! { {run} },
        Emphasis::Bold => html! { <b>{run}</b> },
        Emphasis::Italic => html! { <i>{run}</i> },
    };
    html! { <span {key}>{for runs.into_iter().map(run)}</span> }
}

/// So `{say!("id")}` stands in `html!` as text does.
impl From<Phrase> for Html {
    fn from(phrase: Phrase) -> Html {
        html! { <Words {phrase} /> }
    }
}

impl IntoPropValue<Html> for Phrase {
    fn into_prop_value(self) -> Html {
        self.into()
    }
}

/// A figure, a Latin name or a written turn, which no language changes.
pub fn verbatim(text: impl ToString) -> Html {
    let text = text.to_string();
    // Wrapped in a fragment, as a sibling with the same text would have the same key.
    html! { <><span key={text.as_str()} translate="no">{&text}</span></> }
}

pub fn space() -> Html {
    verbatim(" ")
}
