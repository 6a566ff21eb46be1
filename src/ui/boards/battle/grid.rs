//! The squares as they are touched, and as a screen reader explores them.

use yew::prelude::*;

use super::view::View;
use crate::rithmomachia::{Piece, Square};
use crate::scene::BattleScene;
use crate::text::{Phrase, battle, say};
use crate::ui::art::units;
use crate::ui::words::use_plain;

/// The message that says what a square is, besides the piece on it.
fn role(scene: &BattleScene, square: Square) -> Option<&'static str> {
    match scene.targets.iter().find(|target| target.square == square) {
        Some(target) if target.attacks => Some("square-attacks"),
        Some(_) => Some("square-target"),
        None if scene.victims.contains(&square) => Some("square-victim"),
        None if scene.endangered.contains(&square) => Some("square-endangered"),
        None if scene.pointed.contains(&square) => Some("square-pointed"),
        None => None,
    }
}

pub(super) fn cell_id(square: Square) -> String {
    format!("square-{square}")
}

#[derive(Properties, Clone, Copy, PartialEq)]
struct CellProps {
    view: View,
    square: Square,
    piece: Option<Piece>,
    role: Option<&'static str>,
    selected: bool,
}

#[function_component]
fn Cell(&CellProps { view, square, piece, role, selected }: &CellProps) -> Html {
    let plain = use_plain();
    let parts = [
        piece.map(battle::owned_piece),
        piece.and_then(battle::layers),
        role.map(|role| say!(role)),
    ];
    let name = parts.into_iter().flatten().fold(Phrase::verbatim(square), |first, second| {
        say!("list-comma", first = first, second = second)
    });
    let [x, y, width, height] = view.area(square).map(units);
    html! {
        <rect
            id={cell_id(square)}
            class="touchable"
            data-square={square.to_string()}
            data-side={piece.map(|piece| piece.side().id())}
            role="gridcell"
            aria-selected={selected.then_some("true")}
            aria-label={plain(name)}
            {x} {y} {width} {height}
        />
    }
}

#[derive(Properties, PartialEq)]
struct RowProps {
    cells: Vec<CellProps>,
}

#[function_component]
fn Row(RowProps { cells }: &RowProps) -> Html {
    html! { <g role="row">for &cell in cells { <Cell ..cell /> }</g> }
}

pub(super) fn rows(scene: &BattleScene, view: View) -> Html {
    let (columns, rows) = view.shape();
    let cell = |square| CellProps {
        view,
        square,
        piece: scene.position.piece_at(square),
        role: role(scene, square),
        selected: scene.selected == Some(square),
    };
    let cells = |row| {
        (0..columns).filter_map(|column| view.square((column, row))).map(cell).collect::<Vec<_>>()
    };
    html! { for row in 0..rows { <Row cells={cells(row)} /> } }
}
