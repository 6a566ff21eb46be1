//! Keeping the keyboard's focus somewhere useful as the page changes.

use gloo::utils::{body, document};
use web_sys::{FocusOptions, HtmlDialogElement};

use super::dom::find;

/// Moves the focus without scrolling this page or its host.
pub(super) fn focus(selector: &str) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    find(selector).is_some_and(|element| element.focus_with_options(&options).is_ok())
}

/// A dialog scrolls the host to the control that it gives the focus to. An inert one gives none.
pub fn show_modal(dialog: &HtmlDialogElement) {
    dialog.set_inert(true);
    dialog.show_modal().unwrap_or_default();
    dialog.set_inert(false);
    focus("dialog[open] button");
}

/// Whether the focus is on one of our controls. It never is while the host has it.
pub(super) fn holds_focus() -> bool {
    document().active_element().is_some_and(|active| active != *body())
        && document().has_focus().unwrap_or_default()
}

/// A page marks where the focus rests with `data-resting-focus`, and with `data-takes-focus` what
/// should take it from the board on appearing.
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
