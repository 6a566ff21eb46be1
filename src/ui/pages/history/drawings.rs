//! Our own drawings of the dice, the boards and the arrays.

use yew::prelude::*;

use crate::ludus::{Face, Pips};
use crate::rithmomachia::{Position, Side};
use crate::ui::art::{group, ornament, picture, placed, translate};
use crate::ui::boards::battle::board::diagram;
use crate::ui::boards::battle::view::{Trim, View};
use crate::ui::boards::dice::Die;
use crate::ui::boards::round::RoundBoard;
use crate::ui::boards::square::SquareBoard;

/// A row for the faces of each die.
pub(super) fn dice() -> Html {
    let at = |x, y, die: Die| group("", translate((x, y)), die.draw(None));
    let cube = |cube: u8| {
        let face = move |(pips, column): (Pips, u8)| {
            let die = Die::Cube(pips, Some(cube.into()));
            at(84.0 * f32::from(column), 84.0 * f32::from(cube), die)
        };
        Pips::ALL.into_iter().zip(0..).map(face)
    };
    let side = |(face, column): (Face, u8)| {
        at(52.5 + 105.0 * f32::from(column), 260.0, Die::Tetrahedron(face))
    };
    let faces = (0..3).flat_map(cube).chain(Face::ALL.into_iter().zip(0..).map(side));
    picture("", [-40.0, -40.0, 502.0, 342.0], faces.collect())
}

pub(super) fn boards() -> Html {
    let square = html! { <><SquareBoard />{placed("", "medallion", Some("translate(350 350) scale(1.8)".into()))}</> };
    let round = html! { <><RoundBoard />{ornament("medallion")}{ornament("needle")}</> };
    html! {
        <div class="spread">
            {picture("", [0.0, 0.0, 700.0, 700.0], square)}
            {picture("", [-350.0, -350.0, 700.0, 700.0], round)}
        </div>
    }
}

pub(super) fn arrays() -> Html {
    let view = View::new(true, Side::Even, Trim::Bare);
    let array = |position| picture("", view.bounds(), diagram(position, view));
    html! { <div class="arrays">{for [Position::start(), Position::forward()].map(array)}</div> }
}
