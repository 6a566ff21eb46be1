//! What a host's edition adds to the pages: its logo, its credit line and its objects.

use web_sys::HtmlElement;
use yew::prelude::*;

use crate::browser::loader;
use crate::model::edition::{Edition, Object};
use crate::text::say;
use crate::ui::context::use_environment;
use crate::ui::words::{use_plain, verbatim};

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

pub(super) fn credit(edition: &Edition) -> Option<Html> {
    edition.credit().map(|credit| html! { <p class="credit">{credit}</p> })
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

/// The museum's objects under a heading, or nothing if there are none.
#[function_component]
pub fn Collection() -> Html {
    let environment = use_environment();
    let objects = &environment.edition.objects;
    html! {
        if !objects.is_empty() {
            <section class="stack">
                <h2>{say!("collection")}</h2>
                <div class="spread">for object in objects { <ObjectFigure object={object.clone()} /> }</div>
            </section>
        }
    }
}
