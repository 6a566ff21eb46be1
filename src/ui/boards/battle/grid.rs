//! The squares as they are touched, and as a screen reader explores them.

use std::rc::Rc;

use yew::prelude::*;

use super::view::View;
use crate::rithmomachia::{Piece, Square};
use crate::scene::BattleScene;
use crate::text::{Phrase, battle, say};
use crate::ui::art::units;
use crate::ui::words::use_plain;

pub(super) fn cell_id(square: Square) -> String {
    format!("square-{square}")
}

#[derive(Properties, PartialEq)]
struct CellProps {
    view: View,
    square: Square,
    piece: Option<Piece>,
    /// What it is besides the piece on it, in words.
    marks: Vec<Phrase>,
    is_endangered: bool,
    selected: bool,
}

#[function_component]
fn Cell(
    &CellProps { view, square, piece, ref marks, is_endangered, selected }: &CellProps,
) -> Html {
    let plain = use_plain();
    let parts = [piece.map(battle::owned_piece), piece.and_then(battle::layers)];
    let name = parts
        .into_iter()
        .flatten()
        .chain(marks.clone())
        .fold(Phrase::verbatim(square), |first, second| {
            say!("list-comma", first = first, second = second)
        });
    let [x, y, width, height] = view.area(square).map(units);
    html! {
        <rect
            id={cell_id(square)}
            class="touchable"
            data-square={square.to_string()}
            data-side={piece.map(|piece| piece.side().id())}
            data-danger={is_endangered.then_some("")}
            role="gridcell"
            aria-selected={selected.then_some("true")}
            aria-label={plain(name)}
            {x} {y} {width} {height}
        />
    }
}

#[derive(Properties)]
struct RowProps {
    scene: Rc<BattleScene>,
    view: View,
    row: i8,
}

impl RowProps {
    fn squares(&self) -> impl Iterator<Item = Square> {
        (0..self.view.shape().0).filter_map(|column| self.view.square((column, self.row)))
    }

    fn is_marked(&self) -> bool {
        self.scene.marked().any(|square| self.view.cell(square).1 == self.row)
    }
}

/// Most rows of a new scene are as they were, and are not built again.
impl PartialEq for RowProps {
    fn eq(&self, other: &RowProps) -> bool {
        let [own, others] = [self, other].map(|props| &props.scene.position);
        (self.view, self.row) == (other.view, other.row)
            && (Rc::ptr_eq(&self.scene, &other.scene) || !(self.is_marked() || other.is_marked()))
            && self.squares().all(|square| own.piece_at(square) == others.piece_at(square))
    }
}

#[function_component]
fn Row(props @ &RowProps { ref scene, view, .. }: &RowProps) -> Html {
    html! {
        <g role="row">
            for square in props.squares() {
                <Cell
                    {view}
                    {square}
                    piece={scene.position.piece_at(square)}
                    marks={scene.describe_marks(square)}
                    is_endangered={scene.endangered.contains(&square)}
                    selected={scene.selected == Some(square)}
                />
            }
        </g>
    }
}

pub(super) fn rows(scene: &Rc<BattleScene>, view: View) -> Html {
    html! { for row in 0..view.shape().1 { <Row {scene} {view} {row} /> } }
}
