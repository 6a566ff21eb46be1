//! What stands in for a page that is on its way, cannot be had, or does not exist.

use yew::prelude::*;

use crate::model::Action;
use crate::route::Route;
use crate::text::{Arg, say};
use crate::ui::context::use_shell;
use crate::ui::controls::button::primary;
use crate::ui::controls::link::text_link;
use crate::ui::panels::prose::paragraph;
use crate::ui::shell::document::{Document, document};

#[function_component]
pub fn LoadingPage() -> Html {
    html! { <Document title={say!("loading")}><div class="waiting" /></Document> }
}

#[function_component]
pub fn UnavailablePage() -> Html {
    let retry = primary(say!("button-retry"), Action::RetryLoading);
    let why =
        if use_shell().update_ready { say!("update-needed") } else { say!("load-failed-why") };
    document(say!("load-failed"), "", html! { <>{paragraph(why)}{retry}</> })
}

#[derive(Properties, PartialEq)]
pub struct MissingProps {
    pub path: AttrValue,
}

#[function_component]
pub fn MissingPage(MissingProps { path }: &MissingProps) -> Html {
    let why = paragraph(say!("missing-why", path = Arg::quote(path)));
    document(say!("missing"), "", html! { <>{why}{text_link(say!("nav-home"), Route::Home)}</> })
}
