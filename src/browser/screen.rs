//! How the page is shown: its size, its theme, and full screen.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;

use super::{Send, host, when_settled};
use crate::model::{Action, Viewport};

pub(super) const DARK: &str = "(prefers-color-scheme: dark)";
pub(super) const CONTRAST: &str = "(prefers-contrast: more), (forced-colors: active)";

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

pub(super) fn is_kiosk() -> bool {
    document_element().has_attribute("data-kiosk")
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

pub fn can_fill() -> bool {
    document().fullscreen_enabled()
}

pub fn is_filled() -> bool {
    document().fullscreen_element().is_some()
}

pub(super) fn toggle_full(send: Send) {
    if is_filled() {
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
