//! What a host's edition adds to the pages: its logo, its credit line, its contact and its objects.

use linkify::{LinkFinder, LinkKind};
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::loader;
use crate::model::edition::{Edition, Object};
use crate::text::say;
use crate::ui::controls::link::OutwardLink;
use crate::ui::words::{Plain, use_plain, verbatim};

/// `edition.css` gives a picture a ground of its own where it would be lost on the page's.
fn onload(event: Event) {
    loader::mark_tone(&event.target_unchecked_into())
}

fn onerror(event: Event) {
    event.target_unchecked_into::<HtmlElement>().set_hidden(true)
}

/// The logo needs no alt text, as the title stands beside it.
pub(super) fn logo(edition: &Edition) -> Option<Html> {
    edition.logo.clone().map(|src| html! { <><img key={src.as_str()} class="logo" src={src.clone()} alt="" {onload} {onerror} /></> })
}

/// The head of the home page.
pub fn masthead(edition: &Edition) -> Html {
    html! {
        <div class="masthead">
            {logo(edition)}
            <h1>{say!("product")}</h1>
            <p>{say!("home-motto")}</p>
        </div>
    }
}

/// The host's label, in which a blank line ends a paragraph.
pub fn introduction(edition: &Edition, plain: Plain) -> Option<Html> {
    let words = plain(edition.introduction()?);
    Some(
        html! { <div class="introduction">for part in words.split("\n\n") { <p>{verbatim(part)}</p> }</div> },
    )
}

pub(super) fn credit(edition: &Edition) -> Option<Html> {
    edition.credit().map(|credit| html! { <p class="credit">{credit}</p> })
}

/// The host's words, in which each e-mail address or URL is a link.
pub fn contact(edition: &Edition, plain: Plain) -> Option<Html> {
    let words = plain(edition.contact()?);
    let part = |(text, url): (&str, Option<String>)| match url {
        Some(url) => html! { <OutwardLink {url} or_text=true>{verbatim(text)}</OutwardLink> },
        None => verbatim(text),
    };
    Some(html! { <p class="contact">{for linked(&words).map(part)}</p> })
}

/// A text in parts, each with where it leads.
fn linked(text: &str) -> impl Iterator<Item = (&str, Option<String>)> {
    LinkFinder::new().spans(text).map(|span| {
        let text = span.as_str();
        let url = match span.kind() {
            Some(LinkKind::Email) => Some(format!("mailto:{text}")),
            // Any other scheme could run a script.
            Some(LinkKind::Url) if text.starts_with("https://") || text.starts_with("http://") => {
                Some(text.into())
            }
            _ => None,
        };
        (text, url)
    })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub object: Object,
}

#[function_component]
pub fn ObjectFigure(Props { object }: &Props) -> Html {
    let plain = use_plain();
    html! {
        <figure class="object">
            <img key={object.picture.as_str()} src={object.picture.clone()} alt={plain(object.description())} {onload} {onerror} />
            <figcaption>{object.caption()}<i class="soft">{verbatim(&object.shelfmark)}</i></figcaption>
        </figure>
    }
}
