//! The events that belong to no element.

use std::cell::Cell;
use std::sync::Once;

use gloo::timers::callback::Interval;
use gloo::utils::{body, document, window};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, HtmlInputElement, KeyboardEvent, MouseEvent, ResizeObserver};
use yew::Callback;

use super::dom::{GRIP, closest, find, on};
use super::screen::{CONTRAST, DARK, is_kiosk, viewport};
use super::{Browser, Dispatch, history, host, later, loader, presses};
use crate::model::{Action, Device, KioskAction};

/// Each of these shows that someone is there.
const USER_EVENTS: [&str; 6] = ["pointerdown", "touchend", "keydown", "wheel", "click", "input"];

/// Milliseconds.
const DATE_CHECK: u32 = 5000;

pub fn listen(dispatch: &Dispatch) {
    let arrived = dispatch.reform(|()| history::arrival());
    on(&window(), &["popstate"], move |_| arrived.emit(()));
    watch_size(dispatch);
    watch_date(dispatch);
    let returned = dispatch.reform(|()| Action::Returned);
    on(&window(), &["focus"], move |_| returned.emit(()));
    presses::guard();
    let undone = dispatch.clone();
    on(&window(), &["keydown"], move |event| {
        if let Some(action) = event.dyn_ref().and_then(undo_or_redo) {
            event.prevent_default();
            undone.emit(action);
        }
    });
    // `touch-action` has no effect on the parts of an SVG in every browser.
    on(&window(), &["touchmove"], |event| {
        if closest(event, GRIP).or_else(|| closest(event, "[data-drawing]")).is_some() {
            event.prevent_default()
        }
    });
    let updated = dispatch.clone();
    let updated = Closure::<dyn FnMut()>::new(move || updated.emit(Action::UpdateReady));
    loader::on_update(&updated.into_js_value());
}

/// Only a gallery screen needs these, and any other page is spared their cost on each tap.
pub(super) fn watch_visitors(dispatch: &Dispatch) {
    static WATCHING: Once = Once::new();
    WATCHING.call_once(|| {
        let visitor = dispatch.clone();
        on(&window(), &USER_EVENTS, move |event| notice_visitor(event, &visitor));
        // A zoom would outlast the visitor who made it. `base.css` stops a pinch in other browsers.
        on(&window(), &["wheel", "gesturestart"], |event| {
            if is_kiosk() && event.dyn_ref::<MouseEvent>().is_none_or(MouseEvent::ctrl_key) {
                event.prevent_default()
            }
        });
        // Each of these could open a window or a file over the product.
        on(&window(), &["contextmenu", "auxclick", "dragstart", "dragover", "drop"], |event| {
            if is_kiosk() {
                event.prevent_default()
            }
        });
    });
}

/// Ctrl+Z, Ctrl+Shift+Z or Ctrl+Y on a board. A field with text in it keeps its native undo.
fn undo_or_redo(event: &KeyboardEvent) -> Option<Action> {
    if !(event.ctrl_key() || event.meta_key()) || event.alt_key() {
        return None;
    }
    let field = closest(event, "input, textarea").map(JsCast::unchecked_into::<HtmlInputElement>);
    let is_ours =
        find(".board-page").is_some() && field.is_none_or(|field| field.value().is_empty());
    match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) if is_ours => Some(Action::Undo),
        ("z", true) | ("y", false) if is_ours => Some(Action::Redo),
        _ => None,
    }
}

/// No event tells of midnight, and a timer set for it would sleep with the device.
fn watch_date(dispatch: &Dispatch) {
    let (dispatch, known) = (dispatch.clone(), Cell::new(Browser.today()));
    let check = Callback::from(move |()| {
        let today = Browser.today();
        if known.replace(today) != today {
            dispatch.emit(Action::NewDay)
        }
    });
    let shown = check.clone();
    on(&document(), &["visibilitychange"], move |_| shown.emit(()));
    Interval::new(DATE_CHECK, move || check.emit(())).forget();
}

fn watch_size(dispatch: &Dispatch) {
    let resized = dispatch.reform(|()| Action::Resize(viewport()));
    let watch = |target: &EventTarget, events| {
        let resized = resized.clone();
        on(target, events, move |_| resized.emit(()));
    };
    watch(&window(), &["resize", "fullscreenchange"]);
    for media in
        [DARK, CONTRAST].into_iter().filter_map(|query| window().match_media(query).ok()?)
    {
        watch(&media, &["change"]);
    }
    // The page grows when a font arrives, and the host must be told the new height.
    if host::is_framed() {
        let grown = Closure::<dyn FnMut()>::new(move || {
            let resized = resized.clone();
            later(0, move || resized.emit(()))
        });
        if let Ok(observer) = ResizeObserver::new(grown.into_js_value().unchecked_ref()) {
            observer.observe(&body());
        }
    }
}

/// The touch or key that lifts a kiosk's curtain must not also press what is behind it.
fn notice_visitor(event: &Event, dispatch: &Dispatch) {
    if !is_kiosk() {
        return;
    }
    match (find(".curtain"), event.type_().as_str()) {
        (None, _) => dispatch.emit(KioskAction::Touched.into()),
        (_, "pointerdown") => {}
        (Some(curtain), _) => {
            if event.cancelable() {
                event.prevent_default();
            }
            event.stop_propagation();
            let is_new = curtain.has_attribute("data-attract");
            let action = if is_new { KioskAction::VisitorArrived } else { KioskAction::Touched };
            dispatch.emit(action.into());
        }
    }
}
