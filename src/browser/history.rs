//! The address bar, and the reader's place on each page.

use std::collections::HashMap;

use gloo::utils::{document, window};
use wasm_bindgen::JsValue;
use web_sys::History;

use super::focus::{focus, holds_focus};
use super::{Browser, host, later};
use crate::model::{Action, Device, Revisit};
use crate::route::Address;

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn arrival() -> Action {
    let state = window().history().and_then(|history| history.state());
    let revisit = |id: String| Revisit { game: Some(id).filter(|id| !id.is_empty()) };
    let address = Address::of_url(&window().location().href().unwrap_or_default());
    Action::Arrive(address.into(), state.ok().and_then(|state| state.as_string()).map(revisit))
}

pub(super) fn show_address(address: &str, game: Option<String>, push: bool) {
    // Always a string, even if empty, which marks the history entry as one that we have shown.
    let state = JsValue::from(game.unwrap_or_default());
    let url = format!("{}{address}", Browser.base_url());
    // Some sandboxes refuse this, and play does not depend on it.
    if let Ok(history) = window().history() {
        let change =
            if push { History::push_state_with_url } else { History::replace_state_with_url };
        change(&history, &state, "", Some(&url)).unwrap_or_default();
    }
}

/// Scrolls to an element, and lets the keyboard go on from it. `scrollIntoView` would move a host page too.
pub fn reveal(id: &str) {
    let Some(part) = document().get_element_by_id(id) else { return };
    window().scroll_by_with_x_and_y(0.0, part.get_bounding_client_rect().top() - 8.0);
    if document().has_focus().unwrap_or_default() {
        part.set_attribute("tabindex", "-1").unwrap_or_default();
        focus(&format!("#{id}"));
    }
}

/// How far each page was scrolled when a link left it. The browser would restore that too early.
#[derive(Default)]
pub(super) struct ScrollPlaces {
    left: HashMap<String, f64>,
    has_arrived: bool,
}

impl ScrollPlaces {
    /// Goes to a part of the same page, so that Back returns to here.
    pub(super) fn leave_for(&mut self, id: String) {
        self.left.insert(hash(), window().scroll_y().unwrap_or_default());
        // By then the new entry has been made, and the browser has noted this place for the old one.
        later(0, move || reveal(&id));
    }

    pub(super) fn arrive(&mut self, by_link: bool, is_kiosk: bool) {
        // The reader may have scrolled the poster.
        if !std::mem::replace(&mut self.has_arrived, true) {
            return;
        }
        let scroll = |top| window().scroll_to_with_x_and_y(0.0, top);
        // After a link, the address bar still shows the page that is being left.
        let left_at = self.left.remove(&hash()).filter(|_| !by_link);
        if by_link && !is_kiosk {
            self.left.insert(hash(), window().scroll_y().unwrap_or_default());
        }
        scroll(0.0);
        let takes_focus = by_link && document().has_focus().unwrap_or_default();
        // The new page is drawn by then.
        later(0, move || {
            left_at.into_iter().for_each(scroll);
            if by_link {
                host::show_top();
            }
            if takes_focus && !holds_focus() {
                focus("main");
            }
        });
    }
}
