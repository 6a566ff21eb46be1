//! The address bar, and the reader's place on each page.

use std::cell::RefCell;

use gloo::utils::{document, window};
use wasm_bindgen::JsValue;

use super::dom::{focus, holds_focus};
use super::screen::is_kiosk;
use super::{Browser, later};
use crate::model::{Action, Address, Device};

thread_local! {
    /// How far each page was scrolled when a link left it. The browser restores that before the page is drawn.
    static PLACES: RefCell<Vec<(String, f64)>> = RefCell::default();
}

fn hash() -> String {
    window().location().hash().unwrap_or_default()
}

pub fn arrival() -> Action {
    let game = window()
        .history()
        .and_then(|history| history.state())
        .ok()
        .and_then(|state| state.as_string());
    Action::Arrive(Address::parse(&hash()), game)
}

pub(super) fn show_address(address: &Address, game: Option<String>, push: bool) {
    let (url, state) = (format!("{}{address}", Browser.base_url()), JsValue::from(game));
    // Some sandboxes refuse this, and play does not depend on it.
    if let Ok(history) = window().history() {
        let change = if push {
            web_sys::History::push_state_with_url
        } else {
            web_sys::History::replace_state_with_url
        };
        change(&history, &state, "", Some(&url)).unwrap_or_default();
    }
}

pub(super) fn arrive(by_link: bool) {
    let scroll = |top| window().scroll_to_with_x_and_y(0.0, top);
    // After a link, the address bar still shows the page that is being left.
    let address = hash();
    let left_at = PLACES.with_borrow_mut(|places| {
        let known = places.iter().position(|(known, _)| *known == address);
        let left_at = known.map(|place| places.swap_remove(place).1);
        if by_link && !is_kiosk() {
            places.push((address, window().scroll_y().unwrap_or_default()));
        }
        left_at.filter(|_| !by_link)
    });
    scroll(0.0);
    if let Some(top) = left_at {
        later(0, Box::new(move || scroll(top)));
    }
    if by_link && document().has_focus().unwrap_or_default() {
        // The new page is drawn by then.
        let settle = || {
            if !holds_focus() {
                focus("main");
            }
        };
        later(0, Box::new(settle));
    }
}
