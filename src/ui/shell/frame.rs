//! The outermost element, which every page stands in.

use yew::prelude::*;

use super::curtain::Curtain;
use crate::text::Phrase;
use crate::ui::context::{use_environment, use_shell};
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct ShellProps {
    /// A new visit starts with new elements, even on the same page.
    pub visit: u32,
    pub children: Html,
}

#[function_component]
pub fn Shell(ShellProps { visit, children }: &ShellProps) -> Html {
    let (environment, shell) = (use_environment(), use_shell());
    let (viewport, docked) = (environment.viewport, environment.is_docked().then_some("docked"));
    html! {
        <div class={classes!("shell", viewport.layout().id(), viewport.framed.then_some("framed"), docked)}>
            <key={*visit}>{children.clone()}{live_region()}</>
            <Curtain phase={shell.kiosk.filter(|_| shell.dialog.is_none())} />
        </div>
    }
}

/// `browser::announcer` writes to it. The page has one, and so has a dialog, which makes the page inert.
pub(super) fn live_region() -> Html {
    html! { <p class="unseen spoken" aria-live="polite" /> }
}

/// Names the browser's tab.
#[hook]
pub(super) fn use_title(title: Phrase) {
    let plain = use_plain();
    use_effect_with(plain(title), |title| gloo::utils::document().set_title(title));
}
