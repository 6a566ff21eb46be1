//! How text gets into the page.
//!
//! A browser's translator replaces text nodes, and Yew would go on writing to the old ones. So each
//! text has an element to itself, keyed by its words: Yew replaces that whole, and never looks inside.

use yew::html::IntoPropValue;
use yew::prelude::*;

use crate::text::{Emphasis, Language, Phrase, Run, bidi, order};

/// What decides the words of every message.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Wording {
    pub language: Language,
    /// Counts the editions that have changed them.
    pub revision: u32,
}

/// Gives a message's words, for an attribute or an SVG label.
pub type Plain = fn(Phrase) -> String;

/// The component that calls this is drawn again when the words change.
#[hook]
pub fn use_plain() -> Plain {
    let _ = use_context::<Wording>();
    |phrase| phrase.plain()
}

#[derive(Properties, PartialEq)]
struct Props {
    phrase: Phrase,
}

fn text_node(text: String, is_isolated: bool) -> Html {
    if is_isolated {
        html! { <bdi>{text}</bdi> }
    } else {
        html! { {text} }
    }
}

/// A message with its `<b>` and `<i>`. Its arguments are always text, never markup.
#[function_component]
fn Words(Props { phrase }: &Props) -> Html {
    let _ = use_context::<Wording>();
    let runs = phrase.runs();
    let key: String = runs.iter().map(|run| run.text.as_str()).collect();
    let run = |Run { text, emphasis, is_isolated }| {
        let text = text_node(text, is_isolated);
        match emphasis {
            Emphasis::Plain => text,
            Emphasis::Bold => html! { <b>{text}</b> },
            Emphasis::Italic => html! { <i>{text}</i> },
        }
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

/// A figure, a name or a written turn, which no language changes.
pub fn verbatim(text: impl ToString) -> Html {
    let text = order::on_page(bidi::without_controls(&text.to_string()));
    let node = text_node(text.clone(), bidi::needs_isolating(&text));
    // Wrapped in a fragment, as a sibling with the same text would have the same key.
    html! { <><span key={text} translate="no">{node}</span></> }
}

pub fn space() -> Html {
    verbatim(" ")
}
