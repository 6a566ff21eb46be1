//! The window: its address, size, theme and focus, and the events that belong to no element.

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::timers::callback::Interval;
use gloo::utils::{body, document, document_element, window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, FocusOptions, HtmlElement, ResizeObserver};

use super::{Send, history, host, later, loader, sound, when_settled};
use crate::model::{Action, Viewport};

const DARK: &str = "(prefers-color-scheme: dark)";
const CONTRAST: &str = "(prefers-contrast: more), (forced-colors: active)";

#[wasm_bindgen]
extern "C" {
    /// web-sys drops the promise, whose rejection would then go unhandled.
    type Root;
    #[wasm_bindgen(method, catch, js_name = requestFullscreen)]
    fn request_fullscreen(this: &Root) -> Result<js_sys::Promise, JsValue>;
}

pub(super) fn matches_media(query: &str) -> bool {
    window().match_media(query).ok().flatten().is_some_and(|media| media.matches())
}

pub fn viewport() -> Viewport {
    let pixels = |size: Result<JsValue, JsValue>| {
        size.ok().and_then(|size| size.as_f64()).unwrap_or_default() as u32
    };
    Viewport {
        width: pixels(window().inner_width()),
        height: pixels(window().inner_height()),
        framed: host::is_framed(),
    }
}

fn on(target: &EventTarget, event: &'static str, handler: Box<dyn Fn(&Event)>) {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, event, options, handler).forget();
}

/// The nearest element, at or around an event's target, that matches.
pub fn closest(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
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

pub(super) fn is_kiosk() -> bool {
    document_element().has_attribute("data-kiosk")
}

pub fn every_second(send: Send) -> Interval {
    Interval::new(1000, move || send(Action::Tick))
}

/// Sets what stands on the document itself. `auto` follows the device.
pub fn dress(title: &str, language: &str, theme: &str, kiosk: bool) {
    let theme = match theme {
        "auto" if matches_media(CONTRAST) => "contrast",
        "auto" if matches_media(DARK) => "dark",
        "auto" => "light",
        chosen => chosen,
    };
    let root = document_element();
    for (name, value) in [("lang", language), ("data-theme", theme)] {
        if root.get_attribute(name).as_deref() != Some(value) {
            root.set_attribute(name, value).unwrap_or_default();
        }
    }
    root.toggle_attribute_with_force("data-kiosk", kiosk).unwrap_or_default();
    if document().title() != title {
        document().set_title(title);
    }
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

pub fn can_fill_screen() -> bool {
    document().fullscreen_enabled()
}

pub fn fills_screen() -> bool {
    document().fullscreen_element().is_some()
}

pub(super) fn toggle_full_screen(send: Send) {
    if fills_screen() {
        return document().exit_fullscreen();
    }
    match document_element().unchecked_into::<Root>().request_fullscreen() {
        Ok(promise) => when_settled(
            promise,
            Box::new(move |done| {
                if done.is_none() {
                    send(Action::FullScreenRefused)
                }
            }),
        ),
        Err(_) => send(Action::FullScreenRefused),
    }
}
