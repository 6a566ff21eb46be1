//! Finding elements, and listening to them.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, EventTarget, HtmlElement};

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

/// Tells the style sheet how far another element's centre is from this one's, as `--way-x` and `--way-y`.
pub fn note_way_to(element: &HtmlElement, other: &str) -> Option<()> {
    let centre = |element: &Element| {
        let area = element.get_bounding_client_rect();
        (area.x() + area.width() / 2.0, area.y() + area.height() / 2.0)
    };
    let (here, there) = (centre(element), centre(find(other)?.as_ref()));
    element.style().set_property("--way-x", &format!("{}px", there.0 - here.0)).ok()?;
    element.style().set_property("--way-y", &format!("{}px", there.1 - here.1)).ok()
}

/// Listens in the capture phase, before any element, for as long as the page is open.
pub(super) fn on(
    target: &EventTarget,
    events: &[&'static str],
    handler: impl Fn(&Event) + 'static,
) {
    let handler: std::rc::Rc<dyn Fn(&Event)> = std::rc::Rc::new(handler);
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    for &event in events {
        let handler = handler.clone();
        EventListener::new_with_options(target, event, options, move |event| handler(event))
            .forget();
    }
}
