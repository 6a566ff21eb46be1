//! The board as a whole.

use std::rc::Rc;

use yew::prelude::*;

use super::glosses::glosses;
use super::grid::{cell_id, rows};
use super::keyboard::{on_key, use_cursor};
use super::marks::{marks_above, marks_beneath};
use super::pieces::{carried, pieces};
use super::plate::Plate;
use super::pointer::use_pointer;
use super::view::{CELL, View};
use crate::rithmomachia::{Position, Rules, Step};
use crate::scene::{BattleScene, Touch};
use crate::text::{Phrase, battle, say};
use crate::ui::art::{rect, translate, units, view_box};
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Rc<BattleScene>,
    pub view: View,
    /// Makes the board interactive. Only one board on a page has it.
    #[prop_or_default]
    pub on_touch: Option<Callback<Touch>>,
    /// A key asked for part of the scene in words.
    #[prop_or_default]
    pub on_describe: Callback<Phrase>,
    /// An arrow was drawn by a drag with the mouse's other button, or a ring by a click with it.
    #[prop_or_default]
    pub on_draw: Option<Callback<Step>>,
    /// Any drag draws an arrow.
    #[prop_or_default]
    pub is_drawing: bool,
    /// Its figures are turned to be read from the left or the right.
    #[prop_or_default]
    pub is_sideways: bool,
}

/// Draws a scene and reports what was touched. It decides nothing.
#[function_component]
pub fn BattleBoard(
    &Props { ref scene, view, ref on_touch, ref on_describe, ref on_draw, is_drawing, is_sideways }: &Props,
) -> Html {
    let (plain, cursor) = (use_plain(), use_cursor());
    let report = on_touch.clone().unwrap_or_default();
    let pointer = use_pointer(view, report.clone(), on_draw.clone(), is_drawing, cursor.clone());
    // Only the grid is touched, which spares the browser a search through the drawing.
    let drawing = html! {
        <g class="untouchable" aria-hidden="true">
            <Plate {view} />
            {marks_beneath(scene, view)}
            {pieces(scene, view, pointer.dragged.map(|(from, _)| from))}
            {marks_above(scene, view)}
            {glosses(scene, view, is_sideways, plain)}
            {pointer.dragged.and_then(|(from, at)| Some(carried(scene.position.piece_at(from)?, at, view, &pointer.carried)))}
        </g>
    };
    if on_touch.is_none() {
        let [x, y, width, height] = view.bounds().map(units);
        return html! { <svg class="battlefield" viewBox={view_box(view.bounds())} {x} {y} {width} {height}>{drawing}</svg> };
    }
    let square = cursor.square(scene, view);
    let ring = |class| rect(class, [-CELL / 2.0, -CELL / 2.0, CELL, CELL]);
    let facing = say!("battle-facing", side = battle::side(view.facing), upright = view.upright);
    html! {
        <svg
            class="battlefield"
            data-board="battle"
            data-grips={scene.grips.map(|side| side.id())}
            data-drawing={is_drawing.then_some("")}
            data-resting-focus=""
            viewBox={view_box(view.bounds())}
            role="grid"
            tabindex="0"
            aria-label={plain(say!("battle-board").then(facing))}
            aria-activedescendant={cell_id(square)}
            onkeydown={on_key(scene.clone(), view, cursor, report, on_describe.clone())}
            onclick={pointer.click}
            onpointerdown={pointer.down}
            onpointermove={pointer.moved}
            onpointerup={pointer.up}
            onpointercancel={pointer.lost}
            oncontextmenu={pointer.menu}
        >
            {drawing}
            <g class="cursor" aria-hidden="true" transform={translate(view.centre(square))}>{ring("halo")}{ring("")}</g>
            {rows(scene, view)}
        </svg>
    }
}

/// A position with no marks, to look at.
pub fn diagram(position: Position, view: View) -> Html {
    html! { <BattleBoard scene={Rc::new(BattleScene::of(position, Rules::default()))} {view} /> }
}
