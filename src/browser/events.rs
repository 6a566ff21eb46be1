//! The events that belong to no element.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Interval;
use gloo::utils::{body, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, ResizeObserver};

use super::dom::{closest, find};
use super::screen::{CONTRAST, DARK, is_kiosk, viewport};
use super::{Send, history, host, later, loader, sound};
use crate::model::Action;

fn on(target: &EventTarget, event: &'static str, handler: Box<dyn Fn(&Event)>) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, event, options, handler).forget();
}

pub fn listen(send: Send) {
    let resized = move || send(Action::Resize(viewport()));
    on(&window(), "popstate", Box::new(move |_| send(history::arrival())));
    for event in ["resize", "fullscreenchange"] {
        on(&window(), event, Box::new(move |_| resized()));
    }
    on(&window(), "focusin", Box::new(select_takeaway));
    for media in
        [DARK, CONTRAST].into_iter().filter_map(|query| window().match_media(query).ok()?)
    {
        on(&media, "change", Box::new(move |_| resized()));
    }
    // A text grows when its font arrives, and the host wants to know.
    if host::is_framed() {
        let callback =
            Closure::<dyn FnMut()>::new(move || later(0, Box::new(resized))).into_js_value();
        ResizeObserver::new(callback.unchecked_ref())
            .iter()
            .for_each(|observer| observer.observe(&body()));
    }
    for event in ["pointerdown", "touchend", "keydown", "wheel", "click", "input"] {
        on(&window(), event, Box::new(move |event| stirred(event, send)));
    }
    // `touch-action` has no effect on the parts of an SVG in every browser.
    on(
        &window(),
        "touchmove",
        Box::new(|event| closest(event, ".grip").iter().for_each(|_| event.prevent_default())),
    );
    // Each of these could open a window or a file over the product.
    for event in ["contextmenu", "auxclick", "dragstart", "dragover", "drop"] {
        on(
            &window(),
            event,
            Box::new(|event| {
                if is_kiosk() {
                    event.prevent_default()
                }
            }),
        );
    }
    loader::on_update(
        &Closure::<dyn FnMut()>::new(move || send(Action::UpdateReady)).into_js_value(),
    );
}

/// Someone is there. The touch or key that lifts a kiosk's curtain must not also press what is behind it.
fn stirred(event: &Event, send: Send) {
    sound::allow();
    if !is_kiosk() {
        return;
    }
    match (find(".curtain"), event.type_().as_str()) {
        (None, _) => send(Action::Stir),
        (_, "pointerdown") => {}
        (Some(curtain), _) => {
            if event.cancelable() {
                event.prevent_default();
            }
            event.stop_propagation();
            send(if curtain.has_attribute("data-attract") { Action::Wake } else { Action::Stir });
        }
    }
}

/// Where a host forbids the clipboard, one touch selects all the text that is there to be copied.
fn select_takeaway(event: &Event) {
    if let Some(text) = closest(event, "textarea[readonly]") {
        text.unchecked_into::<web_sys::HtmlTextAreaElement>().select();
    }
}

pub fn every_second(send: Send) -> Interval {
    Interval::new(1000, move || send(Action::Tick))
}
