//! How the page is shown: its size, its theme, and full screen.

use gloo::utils::{document, document_element, window};
use wasm_bindgen::prelude::*;

use super::{Dispatch, host, when_settled};
use crate::choice::Choice;
use crate::model::{Action, FullScreen, Settings, Viewport};
use crate::route::Theme;
use crate::text::Language;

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
        full_screen: full_screen(),
    }
}

pub(super) fn is_kiosk() -> bool {
    document_element().has_attribute("data-kiosk")
}

/// Sets the language, direction, theme and kiosk attributes of `<html>`. `own` is the theme that a host has recoloured.
pub fn mark_document(language: Language, settings: &Settings, own: Option<Theme>) {
    let theme = match settings.theme {
        Theme::Auto if matches_media(CONTRAST) => Theme::Contrast,
        Theme::Auto if matches_media(DARK) => own.unwrap_or(Theme::Dark),
        Theme::Auto => own.unwrap_or(Theme::Light),
        chosen => chosen,
    };
    let root = document_element();
    // A browser's translator sets these too, so write them only when our language changes.
    if root.get_attribute("data-language").as_deref() != Some(language.code) {
        root.set_attribute("lang", language.code).unwrap_or_default();
        root.set_attribute("dir", language.direction()).unwrap_or_default();
    }
    for (name, value) in [("data-language", language.code), ("data-theme", theme.id())] {
        if root.get_attribute(name).as_deref() != Some(value) {
            root.set_attribute(name, value).unwrap_or_default();
        }
    }
    root.toggle_attribute_with_force("data-kiosk", settings.kiosk).unwrap_or_default();
}

fn full_screen() -> FullScreen {
    match document().fullscreen_element() {
        Some(_) => FullScreen::On,
        None if document().fullscreen_enabled() => FullScreen::Off,
        None => FullScreen::Unavailable,
    }
}

pub(super) fn toggle_full(dispatch: Dispatch) {
    if full_screen() == FullScreen::On {
        return document().exit_fullscreen();
    }
    let request = document_element().unchecked_into::<Root>().request_fullscreen();
    when_settled(request.unwrap_or_else(|error| js_sys::Promise::reject(&error)), move |done| {
        if done.is_none() {
            dispatch.emit(Action::FullScreenRefused)
        }
    });
}

pub(super) fn open_tab(url: String, dispatch: Dispatch) {
    // With `noopener`, a tab that opened could not be told from one that was refused.
    match window().open_with_url(&url) {
        Ok(Some(tab)) => tab.set_opener(&JsValue::NULL).unwrap_or_default(),
        _ => dispatch.emit(Action::TabRefused(url)),
    }
}
