//! The arrow keys, which walk a study's tree.

use std::cell::Cell;
use std::rc::Rc;

use gloo::events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use crate::browser::dom::closest;
use crate::model::StudyAction;
use crate::model::pages::study::StudyState;
use crate::record::NodeId;
use crate::text::locale::is_right_to_left;
use crate::ui::context::use_dispatch;

/// These have their own use for the keys.
const FIELDS: &str = "input:not([type=checkbox]), textarea, select";

/// The board keeps the keys for its cursor, unless it was the mouse that gave it the focus.
#[hook]
pub(super) fn use_arrow_keys(state: Rc<StudyState>) {
    let (dispatch, latest) = (use_dispatch(), use_mut_ref(|| state.clone()));
    latest.replace(state);
    use_effect_with((), move |()| {
        let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
        let by_mouse = Rc::new(Cell::new(false));
        let pressed = by_mouse.clone();
        let presses =
            EventListener::new_with_options(&window(), "pointerdown", options, move |event| {
                pressed.set(event.unchecked_ref::<PointerEvent>().pointer_type() == "mouse")
            });
        let keys = EventListener::new_with_options(&window(), "keydown", options, move |event| {
            let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
            let is_in = |selector| closest(event, selector).is_some();
            by_mouse.set(by_mouse.get() && key.key() != "Tab");
            let is_taken = is_in(FIELDS)
                || is_in("[data-board]") && !by_mouse.get()
                || is_in("dialog") && !is_in(".tree");
            if !key.key().starts_with("Arrow") || is_taken || key.alt_key() || key.meta_key() {
                return;
            }
            event.stop_propagation();
            let target = neighbour(&latest.borrow(), &key.key());
            if let Some(id) = target {
                event.prevent_default();
                dispatch.emit(StudyAction::Show(id).into());
            }
        });
        move || drop((presses, keys))
    });
}

/// Left and right go along the line as it is written, and up and down to another turn from the same position.
fn neighbour(state: &StudyState, key: &str) -> Option<NodeId> {
    let (tree, at) = (&state.record.tree, state.at);
    let sibling = |by: isize| {
        let all = tree[tree[at].parent()?].children();
        all.get(all.iter().position(|&id| id == at)?.checked_add_signed(by)?).copied()
    };
    match (key, is_right_to_left()) {
        ("ArrowUp", _) => sibling(-1),
        ("ArrowDown", _) => sibling(1),
        ("ArrowLeft", false) | ("ArrowRight", true) => tree[at].parent(),
        _ => tree[at].children().first().copied(),
    }
}
