//! The squares as they are touched, and as a screen reader explores them.

use yew::Html;

use super::view::View;
use crate::model::battle::Scene;
use crate::rithmomachia::{Piece, Square};
use crate::text::{Phrase, battle, say};
use crate::ui::art::rect;
use crate::ui::markup::{El, el};
use crate::ui::memo::memo;

/// What a square is, besides the piece on it.
fn role(scene: &Scene, square: Square) -> Option<&'static str> {
    match scene.targets.iter().find(|target| target.square == square) {
        Some(target) if target.attacks => Some("square-attacks"),
        Some(_) => Some("square-target"),
        None if scene.victims.contains(&square) => Some("square-victim"),
        None if scene.endangered.contains(&square) => Some("square-endangered"),
        None if scene.pointed.contains(&square) => Some("square-pointed"),
        None => None,
    }
}

#[derive(Clone, Hash)]
struct Cell {
    square: Square,
    piece: Option<Piece>,
    role: Option<&'static str>,
    selected: bool,
    grip: bool,
}

pub(super) fn cell_id(square: Square) -> String {
    format!("square-{square}")
}

impl Cell {
    fn draw(&self, view: View) -> El {
        let piece = self.piece.map(battle::owned_piece).into_iter();
        let parts = piece
            .chain(self.piece.and_then(battle::layers))
            .chain(self.role.map(|role| say!(role)));
        let label = parts.fold(Phrase::verbatim(self.square), |first, second| {
            say!("list-comma", first = first, second = second)
        });
        rect("touchable", view.area(self.square))
            .class_if(self.grip, "grip")
            .attr("role", "gridcell")
            .attr_if(self.selected, "aria-selected", "true")
            .set("id", cell_id(self.square))
            .set("data-square", self.square.to_string())
            .label(label)
    }
}

/// A row is drawn again only when something in it has changed.
pub(super) fn rows(scene: &Scene, view: View) -> impl Iterator<Item = Html> {
    let (columns, rows) = view.shape();
    (0..rows).map(move |row| {
        let cell = |square| {
            let piece = scene.position.piece_at(square);
            let grip = piece.is_some_and(|piece| scene.grips == Some(piece.side()));
            Cell {
                square,
                piece,
                role: role(scene, square),
                selected: scene.selected == Some(square),
                grip,
            }
        };
        let cells: Vec<Cell> =
            (0..columns).filter_map(|column| view.square((column, row))).map(cell).collect();
        memo((cells.clone(), view), move || {
            el("g").attr("role", "row").children(cells.iter().map(|cell| cell.draw(view)))
        })
    })
}
