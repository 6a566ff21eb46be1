//! Finding elements, and moving the focus among them.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, FocusOptions, HtmlElement};

/// The nearest element, at or around an event's target, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}

/// Moves the focus without scrolling this page or its host.
pub fn focus(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    find(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// Whether the focus is on one of our controls. It never is while the host has it.
pub fn holds_focus() -> bool {
    document().has_focus().unwrap_or_default()
        && document().active_element().is_some_and(|active| active != *body())
}
