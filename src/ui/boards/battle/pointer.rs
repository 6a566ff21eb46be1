//! Pointer input on the board: taps and drags.

use std::cell::Cell;
use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::keyboard::Cursor;
use super::view::{CELL, View};
use crate::browser::dom::{GRIP, closest, closest_attribute};
use crate::rithmomachia::{Square, Step};
use crate::scene::Touch;
use crate::ui::art::{Point, translate};

/// How far a pointer moves, in SVG units, before a tap becomes a drag.
const DRAG_SLACK: f32 = 22.0;

const OTHER_BUTTON: i16 = 2;

/// A drag belongs to the pointer that began it.
#[derive(Clone, Copy, Default)]
enum Gesture {
    #[default]
    None,
    /// On a piece that can be dragged. It may still be a tap.
    Pressed {
        pointer: i32,
        from: Square,
        start: Point,
    },
    Dragging {
        pointer: i32,
        from: Square,
    },
    /// An arrow, which is drawn when the pointer is lifted.
    Drawing {
        pointer: i32,
        from: Square,
    },
    /// A drag ends in a click, which must not count as a tap too.
    Ended,
}

pub(super) struct Pointer {
    /// The square that a piece is being dragged from, and where the drag began.
    pub dragged: Option<(Square, Point)>,
    /// The dragged piece's element. It is moved directly, so that a drag causes no render.
    pub carried: NodeRef,
    pub click: Callback<MouseEvent>,
    pub down: Callback<PointerEvent>,
    pub moved: Callback<PointerEvent>,
    pub up: Callback<PointerEvent>,
    pub lost: Callback<PointerEvent>,
    pub menu: Callback<MouseEvent>,
}

struct Tracker {
    view: View,
    gesture: Rc<Cell<Gesture>>,
    dragged: UseStateSetter<Option<(Square, Point)>>,
    carried: NodeRef,
    cursor: Cursor,
    on_touch: Callback<Touch>,
    on_draw: Option<Callback<Step>>,
    is_drawing: bool,
}

#[hook]
pub(super) fn use_pointer(
    view: View,
    on_touch: Callback<Touch>,
    on_draw: Option<Callback<Step>>,
    is_drawing: bool,
    cursor: Cursor,
) -> Pointer {
    let (gesture, dragged) = (use_memo((), |()| Cell::default()), use_state_eq(|| None));
    let carried = use_node_ref();
    let tracker = Rc::new(Tracker {
        view,
        gesture,
        dragged: dragged.setter(),
        carried: carried.clone(),
        cursor,
        on_touch,
        on_draw,
        is_drawing,
    });
    fn heard<E: 'static>(tracker: &Rc<Tracker>, handle: fn(&Tracker, &E)) -> Callback<E> {
        let tracker = tracker.clone();
        Callback::from(move |event| handle(&tracker, &event))
    }
    Pointer {
        dragged: *dragged,
        carried,
        click: heard(&tracker, Tracker::click),
        down: heard(&tracker, Tracker::down),
        moved: heard(&tracker, Tracker::moved),
        up: heard(&tracker, Tracker::up),
        lost: heard(&tracker, Tracker::lost),
        menu: heard(&tracker, Tracker::menu),
    }
}

fn touched(event: &Event) -> Option<Square> {
    closest_attribute(event, "data-square")?.parse().ok()
}

impl Tracker {
    /// The pointer's place in SVG units, measured from the square that has captured it.
    fn place(&self, event: &PointerEvent) -> Option<Point> {
        let cell = closest(event, "[data-square]")?.get_bounding_client_rect();
        let [left, top, ..] = self.view.area(touched(event)?);
        let units =
            |pixels: i32, edge: f64| ((f64::from(pixels) - edge) / cell.width()) as f32 * CELL;
        Some((left + units(event.client_x(), cell.x()), top + units(event.client_y(), cell.y())))
    }

    fn click(&self, event: &MouseEvent) {
        if let Gesture::Dragging { .. } = self.gesture.get() {
            return;
        }
        if let (Gesture::None | Gesture::Pressed { .. }, Some(square)) =
            (self.gesture.take(), touched(event))
        {
            self.cursor.touch(square, &self.on_touch);
        }
    }

    fn down(&self, event: &PointerEvent) {
        let pointer = event.pointer_id();
        let is_another =
            matches!(self.gesture.get(), Gesture::Dragging { pointer: own, .. } if own != pointer);
        let draws = event.button() == OTHER_BUTTON || self.is_drawing;
        if is_another || !event.is_primary() {
            return;
        } else if draws && self.on_draw.is_some() {
            let begun = closest(event, "[data-square]").and_then(|square| {
                square.set_pointer_capture(pointer).ok()?;
                Some(Gesture::Drawing { pointer, from: touched(event)? })
            });
            return self.gesture.set(begun.unwrap_or_default());
        } else if event.button() != 0 {
            return;
        }
        let pressed = closest(event, GRIP).and_then(|grip| {
            grip.set_pointer_capture(pointer).ok()?;
            Some(Gesture::Pressed { pointer, from: touched(event)?, start: self.place(event)? })
        });
        self.gesture.set(pressed.unwrap_or_default());
    }

    fn moved(&self, event: &PointerEvent) {
        let (Gesture::Pressed { pointer, from, .. } | Gesture::Dragging { pointer, from }) =
            self.gesture.get()
        else {
            return;
        };
        let Some(at) = self.place(event).filter(|_| pointer == event.pointer_id()) else { return };
        if let Gesture::Pressed { start, .. } = self.gesture.get() {
            if (at.0 - start.0).abs() + (at.1 - start.1).abs() <= DRAG_SLACK {
                return;
            }
            self.gesture.set(Gesture::Dragging { pointer, from });
            self.dragged.set(Some((from, at)));
            self.on_touch.emit(Touch::Lift(from));
        } else if let Some(piece) = self.carried.cast::<Element>() {
            piece.set_attribute("transform", &translate(at)).unwrap_or_default();
        }
    }

    /// Ends what this pointer began, and gives the square that it was dragging from.
    fn release(&self, event: &PointerEvent) -> Option<Square> {
        match self.gesture.get() {
            Gesture::Pressed { pointer, .. } | Gesture::Drawing { pointer, .. }
                if pointer == event.pointer_id() =>
            {
                self.gesture.set(Gesture::None)
            }
            Gesture::Dragging { pointer, from } if pointer == event.pointer_id() => {
                self.end_drag();
                return Some(from);
            }
            _ => {}
        }
        None
    }

    fn end_drag(&self) {
        self.gesture.set(Gesture::Ended);
        self.dragged.set(None);
    }

    /// The square under a pointer that another has captured.
    fn beneath(&self, event: &PointerEvent) -> Option<Square> {
        let (x, y) = self.place(event)?;
        let cell = |units: f32| (units / CELL).floor().clamp(-1.0, 16.0) as i8;
        self.view.square((cell(x), cell(y)))
    }

    fn up(&self, event: &PointerEvent) {
        let (gesture, dragged) = (self.gesture.get(), self.release(event));
        match (gesture, self.beneath(event)) {
            // With the main button, a press that goes nowhere is a tap.
            (Gesture::Drawing { pointer, from }, Some(to))
                if pointer == event.pointer_id()
                    && (from != to || event.button() == OTHER_BUTTON) =>
            {
                self.gesture.set(Gesture::Ended);
                self.on_draw.iter().for_each(|on_draw| on_draw.emit(Step { from, to }));
            }
            (_, Some(to)) if dragged.is_some_and(|from| from != to) => {
                self.on_touch.emit(Touch::Drop(to))
            }
            _ => {}
        }
    }

    fn lost(&self, event: &PointerEvent) {
        self.release(event);
    }

    /// The mouse's other button puts a dragged piece back. A finger that rests on a piece may yet drag it.
    fn menu(&self, event: &MouseEvent) {
        match self.gesture.get() {
            Gesture::Dragging { .. } if event.button() == OTHER_BUTTON => self.end_drag(),
            Gesture::Dragging { .. } | Gesture::Pressed { .. } | Gesture::Drawing { .. } => {}
            Gesture::None | Gesture::Ended if self.on_draw.is_some() => {}
            Gesture::None | Gesture::Ended => return,
        }
        event.prevent_default();
    }
}
