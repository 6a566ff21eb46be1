//! Keyboard input on the board: a cursor, and keys that describe the position to a screen reader.

use std::cell::Cell;
use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::view::View;
use crate::rithmomachia::Square;
use crate::scene::{BattleScene, Touch};
use crate::text::Phrase;

/// The keyboard's cursor. It moves at once, as the next key may come before the next render.
#[derive(Clone)]
pub(super) struct Cursor {
    chosen: Rc<Cell<Option<Square>>>,
    drawn: Rc<Cell<Option<Square>>>,
    drawing: UseForceUpdateHandle,
}

#[hook]
pub(super) fn use_cursor() -> Cursor {
    let (chosen, drawn) = (use_memo((), |()| Cell::default()), use_memo((), |()| Cell::default()));
    drawn.set(chosen.get());
    Cursor { chosen, drawn, drawing: use_force_update() }
}

impl Cursor {
    /// Until a square has been chosen, it is on the nearer army's foremost piece.
    pub(super) fn square(&self, scene: &BattleScene, view: View) -> Square {
        let own = scene.position.army(view.facing).map(|(square, _)| square);
        let foremost = || own.min_by_key(|square| square.ranks_short(view.facing));
        self.chosen.get().or_else(foremost).unwrap_or(Square::from_index(0))
    }

    pub(super) fn move_to(&self, square: Square) {
        self.chosen.set(Some(square));
        self.catch_up();
    }

    /// Moves the cursor to a square and taps it. The tap nearly always causes a render anyway.
    pub(super) fn touch(&self, square: Square, on_touch: &Callback<Touch>) {
        self.chosen.set(Some(square));
        on_touch.emit(Touch::Tap(square));
        let cursor = self.clone();
        spawn_local(async move { cursor.catch_up() });
    }

    fn catch_up(&self) {
        if self.drawn.get() != self.chosen.get() {
            self.drawing.force_update();
        }
    }
}

/// The cell that a key moves the cursor to. Enter and Space leave it in place.
fn destination(key: &str, view: View, cursor: Square) -> Option<(i8, i8)> {
    let ((column, row), (columns, rows)) = (view.cell(cursor), view.shape());
    Some(match key {
        "arrowleft" => (column - 1, row),
        "arrowright" => (column + 1, row),
        "arrowup" => (column, row - 1),
        "arrowdown" => (column, row + 1),
        "home" => (0, row),
        "end" => (columns - 1, row),
        "pageup" => (column, 0),
        "pagedown" => (column, rows - 1),
        "enter" | " " => (column, row),
        _ => return None,
    })
}

fn description(key: &str, scene: &BattleScene, view: View) -> Option<Phrase> {
    let side = scene.grips.unwrap_or(view.facing);
    Some(match key {
        "p" => scene.describe_pieces(side),
        "e" => scene.describe_pieces(!side),
        "t" => scene.describe_threats(side).then(scene.describe_threats(!side)),
        "m" => scene.describe_moves(),
        "l" => scene.last_told.clone(),
        _ => return None,
    })
}

pub(super) fn on_key(
    scene: Rc<BattleScene>,
    view: View,
    cursor: Cursor,
    on_touch: Callback<Touch>,
    on_describe: Callback<Phrase>,
) -> Callback<KeyboardEvent> {
    Callback::from(move |event: KeyboardEvent| {
        if event.ctrl_key() || event.meta_key() || event.alt_key() {
            return;
        }
        let (key, square) = (event.key().to_ascii_lowercase(), cursor.square(&scene, view));
        if let Some(cell) = destination(&key, view, square) {
            // These would scroll the page, or press the button that the turn gives the focus to.
            event.prevent_default();
            cursor.move_to(view.square(cell).unwrap_or(square));
        }
        match key.as_str() {
            "enter" | " " => on_touch.emit(Touch::Tap(square)),
            "escape" => on_touch.emit(Touch::Cancel),
            _ => {
                description(&key, &scene, view).into_iter().for_each(|told| on_describe.emit(told))
            }
        }
    })
}
