//! The one way to go anywhere. A plain link would add to the history of a page that frames us.

use yew::prelude::*;

use crate::model::Action;
use crate::route::Route;
use crate::text::Phrase;
use crate::ui::art;
use crate::ui::context::{use_dispatch, use_environment};
use crate::ui::static_page::use_static_page;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct LinkProps {
    pub to: Route,
    #[prop_or_default]
    pub class: Classes,
    /// The `aria-label`, which a screen reader says in place of the content.
    #[prop_or_default]
    pub name: Option<Phrase>,
    /// It leads to the page that is open.
    #[prop_or_default]
    pub current: bool,
    /// If the target is not on offer, draw the content without a link. By default nothing is drawn.
    #[prop_or_default]
    pub or_text: bool,
    pub children: Html,
}

#[function_component]
pub fn Link(LinkProps { to, class, name, current, or_text, children }: &LinkProps) -> Html {
    let (dispatch, environment, plain) = (use_dispatch(), use_environment(), use_plain());
    let static_page = use_static_page();
    if !environment.settings.offers(to) {
        return html! { if *or_text { <span class={class.clone()}>{children.clone()}</span> } };
    }
    let href = match static_page {
        Some(page) => page.link_to(to),
        None => environment.settings.carry(to.clone()).to_string(),
    };
    let (target, is_kiosk) = (to.clone(), environment.settings.kiosk);
    let onclick = move |event: MouseEvent| {
        let wants_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        if is_kiosk || !wants_new_tab {
            event.prevent_default();
            dispatch.emit(Action::Go(target.clone()));
        }
    };
    html! {
        <a
            class={class.clone()}
            {href}
            aria-label={name.clone().map(plain)}
            aria-current={current.then_some("page")}
            {onclick}
        >
            {children.clone()}
        </a>
    }
}

/// A link that looks like a button of the class given.
pub fn button_link(class: &'static str, label: Phrase, to: Route) -> Html {
    html! { <Link {class} {to}>{label}</Link> }
}

pub fn text_link(label: Phrase, to: Route) -> Html {
    button_link("quiet", label, to)
}

/// A link that looks like a `Tool`.
pub fn tool_link(icon: &'static str, label: Phrase, to: Route) -> Html {
    tool_link_if(icon, label, to, false)
}

pub fn tool_link_if(icon: &'static str, label: Phrase, to: Route, wordless: bool) -> Html {
    let class = classes!("quiet", wordless.then_some("wordless"));
    html! { <Link {class} {to}>{art::icon(icon)}{label}</Link> }
}

#[derive(Properties, PartialEq)]
pub struct OutwardProps {
    pub url: AttrValue,
    #[prop_or_default]
    pub class: Classes,
    /// The name to save it under.
    #[prop_or_default]
    pub download: Option<AttrValue>,
    /// A kiosk draws the content without a link. By default it draws nothing.
    #[prop_or_default]
    pub or_text: bool,
    pub children: Html,
}

/// A link out of the product. A kiosk has none.
#[function_component]
pub fn OutwardLink(
    OutwardProps { url, class, download, or_text, children }: &OutwardProps,
) -> Html {
    let (dispatch, environment) = (use_dispatch(), use_environment());
    // A sandbox would drop the click in silence.
    let onclick = (environment.viewport.framed && download.is_none()).then(|| {
        let url = url.to_string();
        dispatch.reform(move |event: MouseEvent| {
            event.prevent_default();
            Action::OpenTab(url.clone())
        })
    });
    html! {
        if !environment.settings.kiosk {
            <a class={class.clone()} href={url} download={download.clone()} target="_blank" rel="noopener" {onclick}>
                {children.clone()}
            </a>
        } else if *or_text {
            {children.clone()}
        }
    }
}
