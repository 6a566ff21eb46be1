//! What is drawn under and over the pieces: the last turn, targets, victims and advice.

use yew::prelude::*;

use super::pieces::{piece, silhouette};
use super::view::View;
use crate::rithmomachia::{Square, Step};
use crate::scene::{BattleScene, Target};
use crate::ui::art::{Point, emblem, group, ornament, outline, path, placed, rect, translate};

/// Puts the origin on a point, with the x axis along a direction.
fn heading((x, y): Point, from: Point) -> String {
    outline("matrix(# # # # # #)", &[x, y, -y, x, from.0, from.1])
}

pub(super) fn arrow(class: &'static str, view: View, Step { from, to }: Step) -> Html {
    let (from, to) = (view.centre(from), view.centre(to));
    let length = (to.0 - from.0).abs() + (to.1 - from.1).abs();
    let direction = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    group(
        "",
        heading(direction, from),
        path(class, outline("M30 0H#m-14-12l14 12-14 12", &[length - 4.0])),
    )
}

pub(super) fn marks_beneath(scene: &BattleScene, view: View) -> Html {
    let fill = |class, squares: &[Square]| -> Html {
        squares.iter().map(|&square| rect(class, view.area(square))).collect()
    };
    let last = scene.last.map(|Step { from, to }| {
        let ((from_x, from_y), (to_x, to_y)) = (view.cell(from), view.cell(to));
        let direction = (f32::from((to_x - from_x).signum()), f32::from((to_y - from_y).signum()));
        let trace = path("trace", "M-14 0H14m-9-9l9 9-9 9");
        html! { <>{fill("f-last", &[from, to])}{group("", heading(direction, view.centre(from)), trace)}</> }
    });
    let triumph: Vec<Square> =
        scene.triumph.iter().flat_map(|triumph| &triumph.row).map(|placed| placed.0).collect();
    html! {
        <g>
            <>{last}</>
            if let Some(proof) = &scene.proof {
                {fill("lane", &proof.lane())}
                {fill("attacker", proof.capture.method.attackers())}
            }
            {fill("f-gold", &triumph)}
            {fill("pointed", &scene.pointed)}
            {fill("f-now", scene.selected.as_slice())}
        </g>
    }
}

/// A square that the piece in hand can move to, drawn at the origin in that piece's shape.
pub fn target(shape: Html, attacks: bool) -> Html {
    html! {
        <g class={classes!("target", attacks.then_some("attacks"))}>
            {shape}
            if attacks { {emblem("f-now", "star", (0.0, 4.0), 12.0)} }
        </g>
    }
}

pub(super) fn marks_above(scene: &BattleScene, view: View) -> Html {
    let held = scene.selected.and_then(|square| scene.position.piece_at(square));
    let targets = scene.targets.iter().filter_map(|&Target { square, attacks }| {
        let shape = html! { <path d={silhouette(held?.shape())} transform="scale(.74)" /> };
        Some(group("", translate(view.centre(square)), target(shape, attacks)))
    });
    let mark = |name, squares: &[Square]| -> Html {
        squares
            .iter()
            .map(|&square| placed("", name, Some(translate(view.centre(square)))))
            .collect()
    };
    html! {
        <g>
            if let Some((square, own)) = scene.fallen {
                <g class="fallen" transform={translate(view.centre(square))}>
                    {piece(own, view.has_large_figures())}
                    {ornament("slash")}
                </g>
            }
            {targets.collect::<Html>()}
            {mark("brackets", &scene.victims)}
            {mark("alarm", &scene.endangered)}
            {scene.arrow.map(|step| arrow("advice", view, step))}
        </g>
    }
}
