//! Finding elements.

use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

/// What can be dragged. The battle board names the side once, so a turn does not redraw 48 squares.
pub const GRIP: &str =
    ".grip, [data-grips=even] [data-side=even], [data-grips=odd] [data-side=odd]";

/// The nearest element, at or around an event's target, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// The value of an attribute on the nearest element, at or around an event's target, that has it.
pub fn closest_attribute(event: &Event, name: &str) -> Option<String> {
    closest(event, &format!("[{name}]"))?.get_attribute(name)
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()?.map(JsCast::unchecked_into)
}
