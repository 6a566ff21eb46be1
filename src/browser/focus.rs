//! Keeping the keyboard's focus somewhere useful as the page changes.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlDialogElement, HtmlInputElement};

use super::dom::find;

/// Moves the focus without scrolling this page or its host.
pub(super) fn focus(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    find(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// Selects a field's text, unless the host's page has the focus.
pub fn select(selector: &str) {
    if document().has_focus().unwrap_or_default() && focus(selector) {
        find(selector)
            .into_iter()
            .for_each(|field| field.unchecked_into::<HtmlInputElement>().select());
    }
}

/// Opens a dialog while it is inert, or its autofocus would scroll the host's page.
pub fn show_modal(dialog: &HtmlDialogElement) {
    dialog.set_inert(true);
    dialog.show_modal().unwrap_or_default();
    dialog.set_inert(false);
    ["dialog[open] [autofocus]", "dialog[open] button"].into_iter().any(focus);
}

/// Whether the focus is on one of our controls. It never is while the host has it.
pub(super) fn holds_focus() -> bool {
    document().active_element().is_some_and(|active| active != *body())
        && document().has_focus().unwrap_or_default()
}

/// Moves the focus after a render: to `data-resting-focus` if its control has gone, and from the
/// board to a `data-takes-focus` element that has just appeared.
#[derive(Default)]
pub struct FocusKeeper {
    held_focus: bool,
    had_taker: bool,
}

impl FocusKeeper {
    pub fn before_drawing(&mut self) {
        self.held_focus = holds_focus();
    }

    pub fn after_drawing(&mut self) {
        // The control that had the focus may have gone; the keyboard must not be left nowhere.
        if self.held_focus && !holds_focus() {
            ["dialog[open] button", "[data-resting-focus]", "main"].into_iter().any(focus);
        }
        let had_taker =
            std::mem::replace(&mut self.had_taker, find("[data-takes-focus]").is_some());
        if self.had_taker && !had_taker && find("[data-board]:focus-visible").is_some() {
            ["[data-takes-focus] .primary", "[data-takes-focus]"].into_iter().any(focus);
        }
    }
}
