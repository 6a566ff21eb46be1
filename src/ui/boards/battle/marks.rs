//! What is drawn under and over the pieces: the last turn, targets, victims and advice.

use yew::prelude::*;

use super::pieces::{piece, silhouette};
use super::view::View;
use crate::rithmomachia::{Shape, Square, Step};
use crate::scene::{BattleScene, Fallen};
use crate::ui::art::{
    Point, circle, emblem, group, label, ornament, outline, path, rect, translate,
};

/// Puts the origin on a step's first square, with the x axis along it. Also gives its length.
fn heading(view: View, Step { from, to }: Step) -> (String, f32) {
    let (from, to) = (view.centre(from), view.centre(to));
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let length = (across * across + down * down).sqrt().max(1.0);
    let (x, y) = (across / length, down / length);
    (format!("matrix({x:.3} {y:.3} {:.3} {x:.3} {} {})", -y, from.0, from.1), length)
}

/// A march is straight, and a leap is an arc. It stops so far short of the last square's centre.
pub(super) fn arrow(class: &'static str, view: View, step: Step, leaps: bool, short: f32) -> Html {
    let (transform, length) = heading(view, step);
    let end = length - short;
    let shape = match leaps {
        true => {
            outline("M22-18Q#-64 # #m-4-17l4 17-17-2", &[length / 2.0, end, -short / 2.0 - 4.0])
        }
        false => outline("M30 0H#m-14-12l14 12-14 12", &[end]),
    };
    group("", transform, path(class, shape))
}

/// A line that stops so far short of the centres of both squares.
fn thread(class: &'static str, view: View, step: Step, short: f32) -> Html {
    let (transform, length) = heading(view, step);
    group("", transform, path(class, outline("M# 0H#", &[short, length - short])))
}

fn last_move(step: Step, view: View) -> Html {
    html! {
        <>
            {rect("f-last", view.area(step.from))}
            {rect("f-last", view.area(step.to))}
            if step.is_leap() {
                {arrow("trace", view, step, true, 30.0)}
            } else {
                {group("", heading(view, step).0, path("trace", "M-14 0H14m-9-9l9 9-9 9"))}
            }
        </>
    }
}

/// Where a turned piece was set down, and its way there.
fn crossing(fallen: &Fallen, view: View) -> Option<Html> {
    let step = Step { from: fallen.square, to: fallen.set_down? };
    Some(
        html! { <>{rect("f-last", view.area(step.to))}{arrow("trace crossing", view, step, false, 32.0)}</> },
    )
}

pub(super) fn marks_beneath(scene: &BattleScene, view: View) -> Html {
    let fill = |class, squares: &[Square]| -> Html {
        squares.iter().map(|&square| rect(class, view.area(square))).collect()
    };
    let rows = scene.triumph.iter().chain(&scene.row);
    let row: Vec<Square> = rows.flat_map(|triumph| &triumph.row).map(|placed| placed.0).collect();
    // The capture that is worked out in full needs no thread.
    let is_proven = |&Step { from, to }: &Step| {
        let mut captures = scene.proof.iter().map(|proof| proof.capture);
        captures.any(|own| own.victim == to && own.method.attackers().contains(&from))
    };
    let gains =
        scene.gains.iter().filter_map(|gain| Some(Step { from: gain.post, to: gain.victim? }));
    let legs =
        scene.proof.iter().flat_map(|proof| &proof.legs).filter(|&&leg| scene.arrow != Some(leg));
    html! {
        <g>
            <>{scene.last.map(|step| last_move(step, view))}</>
            <>{for scene.fallen.iter().filter_map(|fallen| crossing(fallen, view))}</>
            if let Some(proof) = &scene.proof {
                {fill("lane", &proof.lane())}
                {fill("attacker", proof.capture.method.attackers())}
            }
            {fill("f-gold", &row)}
            {fill("pointed", &scene.pointed)}
            {fill("f-now", scene.selected.as_slice())}
            <>{for gains.filter(|step| !is_proven(step)).map(|step| thread("gain", view, step, 28.0))}</>
            <>{for legs.map(|&leg| thread("journey", view, leg, 0.0))}</>
        </g>
    }
}

/// A square that the piece in hand can move to, drawn at the origin. A march shows that piece's
/// shape, and a leap an arch. One that captures holds a star, or the number that it takes.
pub fn target(shape: Shape, leaps: bool, attacks: bool, takes: Option<u16>) -> Html {
    let low = (0.0, if shape == Shape::Triangle || leaps { 7.0 } else { 0.0 });
    html! {
        <g class={classes!("target", attacks.then_some("attacks"), leaps.then_some("leaps"))}>
            if leaps {
                {path("", "M-22 20V2a22 22 0 0 1 44 0V20")}
            } else {
                <path d={silhouette(shape)} transform="scale(.74)" />
            }
            if let Some(number) = takes {
                <g class="reads">{label("b f-now tight", low, if number < 100 { 24.0 } else { 19.0 }, number)}</g>
            } else if attacks {
                {emblem("f-now", "star", low, 12.0)}
            }
        </g>
    }
}

/// The badge of a piece that can capture.
pub fn captor_badge() -> Html {
    html! { <><circle class="f-link s-leaf" cx="-22" cy="-22" r="12" stroke-width="2" />{emblem("f-leaf", "star", (-22.0, -22.0), 10.0)}</> }
}

/// A victim that has gone. It shrinks into a corner if a piece still stands on its square.
fn fallen(scene: &BattleScene, fallen: &Fallen, view: View) -> Html {
    let (x, y): Point = view.centre(fallen.square);
    let transform = match scene.position.piece_at(fallen.square) {
        Some(_) => outline("translate(# #) scale(.55)", &[x - 18.0, y - 18.0]),
        None => translate((x, y)),
    };
    html! {
        <g class={classes!((!fallen.waits).then_some("fallen"))} {transform}>
            {piece(fallen.piece, view.has_large_figures())}
            if !fallen.waits { {ornament("slash")} }
        </g>
    }
}

pub(super) fn marks_above(scene: &BattleScene, view: View) -> Html {
    let at = |square, mark| group("", translate(view.centre(square)), mark);
    let held = scene.selected.and_then(|square| scene.position.piece_at(square));
    let is_post =
        |square| scene.proof.iter().flat_map(|proof| &proof.steps).any(|step| step.to == square);
    let targets = scene.targets.iter().filter(|own| !is_post(own.square)).filter_map(|own| {
        let gains = scene.gains.iter().filter(|gain| gain.post == own.square);
        let takes = gains.map(|gain| gain.number).max();
        Some(at(own.square, target(held?.shape(), own.leaps, own.attacks, takes)))
    });
    let mark = |mark: fn() -> Html, squares: &[Square]| -> Html {
        squares.iter().map(|&square| at(square, html! { <g class="reads">{mark()}</g> })).collect()
    };
    html! {
        <g>
            {scene.fallen.iter().rev().map(|own| fallen(scene, own, view)).collect::<Html>()}
            {targets.collect::<Html>()}
            {scene.proof.iter().flat_map(|proof| &proof.steps).filter_map(|&step| post(scene, step, view)).collect::<Html>()}
            {mark(|| ornament("brackets"), &scene.victims)}
            {mark(captor_badge, &scene.captors)}
            {mark(|| ornament("alarm"), &scene.endangered)}
            {scene.drawn.iter().map(|&shape| drawn(shape, view)).collect::<Html>()}
            {scene.reply.map(|step| arrow("advice reply", view, step, step.is_leap(), 20.0))}
            {scene.arrow.map(|step| arrow("advice", view, step, step.is_leap(), 20.0))}
        </g>
    }
}

/// A study's arrow or ring, edged so that it shows on a dark piece too.
fn drawn(shape: Step, view: View) -> Html {
    let stroke = |class| match shape.from == shape.to {
        true => circle(class, view.centre(shape.to), 34.0),
        false => arrow(class, view, shape, false, 24.0),
    };
    html! { <>{stroke("drawn halo")}{stroke("drawn")}</> }
}

/// A piece's pale double on the square from which it would attack.
fn post(scene: &BattleScene, step: Step, view: View) -> Option<Html> {
    let double = piece(scene.position.piece_at(step.from)?, view.has_large_figures());
    Some(group("double", translate(view.centre(step.to)), double))
}
