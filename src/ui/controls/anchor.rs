//! Links to a part of the page that is open.

use yew::prelude::*;

use crate::browser::history;
use crate::model::Action;
use crate::route::{Address, CommonOptions, Param};
use crate::text::{Phrase, say};
use crate::ui::art::icon;
use crate::ui::context::{use_dispatch, use_environment, use_shell};
use crate::ui::static_page::use_static_page;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The `id` of the part's element.
    pub id: AttrValue,
    pub label: Phrase,
}

#[hook]
fn use_href(id: &str) -> String {
    let (shell, is_static) = (use_shell(), use_static_page().is_some());
    if is_static {
        return format!("#{id}");
    }
    let mut address = shell.address.clone();
    address.common.at = Param::typed(id);
    address.to_string()
}

/// Copies the address of the part that it stands in, and shows that part when the page opens there.
#[function_component]
pub fn Anchor(Props { id, label }: &Props) -> Html {
    let (shell, environment, dispatch) = (use_shell(), use_environment(), use_dispatch());
    let (plain, href, is_static) = (use_plain(), use_href(id), use_static_page().is_some());
    let is_target = shell.address.common.at.text() == id.as_str();
    use_effect_with(id.clone(), move |id| {
        if is_target {
            history::reveal(id)
        }
    });
    if environment.settings.kiosk {
        return Html::default();
    }
    let report = (shell.copied.filter(|_| is_target))
        .map(|worked| if worked { say!("anchor-copied") } else { say!("anchor-refused") });
    let part = id.to_string();
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        let (at, lang) = (Param::typed(&part), shell.address.common.lang.clone());
        let common = CommonOptions { at, lang, ..CommonOptions::default() };
        let url = environment.url_of(&Address::new(shell.address.route.clone(), common));
        dispatch.emit(Action::CopyPart(part.clone(), url))
    };
    let name = plain(if is_static { say!("anchor-static") } else { label.clone() });
    html! {
        <span class="anchor unprinted">
            <a {href} title={name.clone()} aria-label={name} aria-current={is_target.then_some("location")} {onclick}>
                {icon("link")}
            </a>
            <small aria-live="polite">{report}</small>
        </span>
    }
}

/// Leads to a part further down.
#[function_component]
pub fn PartLink(Props { id, label }: &Props) -> Html {
    let (dispatch, href, part) = (use_dispatch(), use_href(id), id.to_string());
    let onclick = move |event: MouseEvent| {
        event.prevent_default();
        dispatch.emit(Action::ShowPart(part.clone()))
    };
    html! { <a class="quiet" {href} {onclick}>{label.clone()}</a> }
}
