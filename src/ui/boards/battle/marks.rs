//! What is drawn under and over the pieces: the last turn, targets, victims and advice.

use super::glosses;
use super::pieces::{outline, piece};
use super::view::{Trim, View};
use crate::model::battle::Scene;
use crate::rithmomachia::{Square, Step};
use crate::ui::art::{emblem, ornament, path, rect};
use crate::ui::markup::{El, el, numbers};

pub(super) fn arrow(class: &str, view: View, Step { from, to }: Step) -> El {
    let (from, to) = (view.centre(from), view.centre(to));
    let length = (to.0 - from.0).abs() + (to.1 - from.1).abs();
    let (x, y) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    let shape = path(class, numbers("M30 0H#m-14-12l14 12-14 12", &[length - 4.0]));
    shape.transform("matrix(# # # # # #)", &[x, y, -y, x, from.0, from.1])
}

pub(super) fn beneath(scene: &Scene, view: View) -> El {
    let fill = |class, square| rect(class, view.area(square));
    let last = scene.last.map(|step| {
        let ((from_x, from_y), (to_x, to_y)) = (view.cell(step.from), view.cell(step.to));
        let (x, y, at) = (
            f32::from((to_x - from_x).signum()),
            f32::from((to_y - from_y).signum()),
            view.centre(step.from),
        );
        let pointer = path("trace", "M-14 0H14m-9-9l9 9-9 9".into())
            .transform("matrix(# # # # # #)", &[x, y, -y, x, at.0, at.1]);
        el("g").child(fill("f-last", step.from)).child(fill("f-last", step.to)).child(pointer)
    });
    let proof = scene.proof.as_ref().map(|proof| {
        let attackers =
            proof.capture.method.attackers().iter().map(|&square| fill("attacker", square));
        el("g")
            .children(proof.lane().into_iter().map(|square| fill("lane", square)))
            .children(attackers)
    });
    let triumph = scene
        .triumph
        .iter()
        .flat_map(|triumph| &triumph.row)
        .map(|&(square, _)| fill("f-gold", square));
    el("g")
        .child(last)
        .child(proof)
        .children(triumph)
        .children(scene.pointed.iter().map(|&square| fill("pointed", square)))
        .child(scene.selected.map(|square| fill("f-now", square)))
}

pub(super) fn above(scene: &Scene, view: View) -> El {
    let large = view.trim != Trim::Rich;
    let held = scene.selected.and_then(|square| scene.position.piece_at(square));
    let targets = scene.targets.iter().filter_map(|target| {
        let shape = el("path").attr("d", outline(held?.shape())).attr("transform", "scale(.74)");
        let star = target.attacks.then(|| emblem("star", (0.0, 4.0), 12.0).class("f-now"));
        Some(
            el("g.target")
                .class_if(target.attacks, "attacks")
                .at(view.centre(target.square))
                .child(shape)
                .child(star),
        )
    });
    let fallen = scene.fallen.map(|(square, own)| {
        el("g.fallen").at(view.centre(square)).child(piece(own, large)).child(ornament("slash"))
    });
    let mark = |name, square: &Square| ornament(name).at(view.centre(*square));
    el("g")
        .child(fallen)
        .children(targets)
        .children(scene.victims.iter().map(|square| mark("brackets", square)))
        .children(scene.endangered.iter().map(|square| mark("alarm", square)))
        .child(scene.arrow.map(|step| arrow("advice", view, step)))
        .child(glosses::all(scene, view))
}
