//! A double tap, or a held key, does what one tap does.
//!
//! The second press is stopped before any element hears it, so a control that has just appeared
//! under the finger never takes it.

use std::cell::Cell;
use std::rc::Rc;

use gloo::utils::window;
use wasm_bindgen::JsCast;
use web_sys::{Event, KeyboardEvent, MouseEvent};

use super::dom::{closest, on};

/// A press so soon after the last, and so near it, repeats it.
const SOON_MS: f64 = 300.0;
const NEAR_PIXELS: i32 = 20;

/// Controls where quick repeats are intended: to select a word, step through the turns or draw a ring.
const REPEATABLE: &str = "textarea, input[type=text], .stepper, [data-drawing]";
const PRESSED_BY_ENTER: &str = "button, a, summary, input, [data-board]";
const PRESSED_BY_SPACE: &str = "button, summary, [data-board]";

pub(super) fn guard() {
    guard_taps();
    guard_keys();
}

fn stop(event: &Event) {
    event.prevent_default();
    event.stop_immediate_propagation();
}

#[derive(Clone, Copy)]
struct Tap {
    time: f64,
    place: (i32, i32),
}

impl Tap {
    fn of(event: &Event) -> Tap {
        let pointer: &MouseEvent = event.unchecked_ref();
        Tap { time: event.time_stamp(), place: (pointer.client_x(), pointer.client_y()) }
    }

    fn repeats(self, last: Tap) -> bool {
        let distance = (self.place.0 - last.place.0).abs().max((self.place.1 - last.place.1).abs());
        self.time - last.time < SOON_MS && distance <= NEAR_PIXELS
    }
}

/// The repeat may still begin a drag: only its click is lost.
fn guard_taps() {
    let (last, is_repeat) = (Cell::new(None), Cell::new(false));
    on(&window(), &["pointerdown", "pointerup", "mousedown", "click", "keydown"], move |event| {
        match event.type_().as_str() {
            "pointerdown" => is_repeat.set(
                last.get().is_some_and(|last| Tap::of(event).repeats(last))
                    && closest(event, REPEATABLE).is_none(),
            ),
            // `mousedown` would open a `select`, or focus a button.
            "mousedown" if is_repeat.get() && closest(event, "select, button").is_some() => {
                stop(event)
            }
            "click" if is_repeat.take() => stop(event),
            "click" if event.is_trusted() => last.set(Some(Tap::of(event))),
            // The touch that lifts a gallery screen's curtain makes no click.
            "pointerup" if closest(event, ".curtain").is_some() => last.set(Some(Tap::of(event))),
            "keydown" => is_repeat.set(false),
            _ => {}
        }
    });
}

fn guard_keys() {
    let last = Rc::new(Cell::new(None));
    let typed = last.clone();
    on(&window(), &["input"], move |_| typed.set(None));
    on(&window(), &["keydown"], move |event| {
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let pressed = match key.key().as_str() {
            "Enter" => closest(event, PRESSED_BY_ENTER),
            " " => closest(event, PRESSED_BY_SPACE),
            _ => return last.set(None),
        };
        let is_soon = last.get().is_some_and(|last| event.time_stamp() - last < SOON_MS);
        match pressed.filter(|_| closest(event, ".stepper, [data-drawing]").is_none()) {
            Some(_) if key.repeat() || is_soon => stop(event),
            Some(_) => last.set(Some(event.time_stamp())),
            None => {}
        }
    });
}
