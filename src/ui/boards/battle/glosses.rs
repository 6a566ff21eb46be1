//! Figures laid on the board: a capture's arithmetic, a pyramid's layers, a triumph's ratios.

use num_rational::Ratio;
use yew::prelude::*;

use super::clutter::Clutter;
use super::marks::arrow;
use super::pieces::{piece, storeys};
use super::view::{CELL, Trim, View};
use crate::rithmomachia::{Method, Piece, Square, Step, Triumph};
use crate::scene::{BattleScene, Proof};
use crate::ui::art::{Point, circle, group, label, outline, path, rect, translate};
use crate::ui::words::Plain;

pub(super) fn glosses(scene: &BattleScene, view: View, is_sideways: bool, plain: Plain) -> Html {
    let mut clutter = Clutter::of(scene, view);
    let pyramid = scene.layers.and_then(|square| Some((square, scene.position.piece_at(square)?)));
    html! {
        <g>
            if let Some(proof) = &scene.proof {
                {workings(scene, proof, view)}
                {banner(proof, plain(proof.sum.clone()), view, is_sideways, &mut clutter)}
            }
            if let Some((square, pyramid)) = pyramid { {layers(pyramid, clutter.claim((3, 3), view.centre(square)))} }
            if let Some(triumph) = scene.triumph.as_ref().or(scene.row.as_ref()) { {display(scene, triumph, view)} }
        </g>
    }
}

/// Wraps content that CSS rotates to face its reader in face-to-face play.
fn readable(at: Point, content: Html) -> Html {
    group("", translate(at), html! { <g class="reads">{content}</g> })
}

/// The squares that an assault counts, and the marches that a meeting or an ambush could make.
fn workings(scene: &BattleScene, proof: &Proof, view: View) -> Html {
    let (victim, lane) = (proof.capture.victim, proof.lane());
    let approaches = match proof.capture.method {
        Method::Ambush { by, flanks } => {
            vec![Step { from: by[0], to: flanks[0] }, Step { from: by[1], to: flanks[1] }]
        }
        Method::Assault { .. } => Vec::new(),
        method => method.attackers().iter().map(|&from| Step { from, to: victim }).collect(),
    };
    let approaches = approaches.into_iter().filter(|step| step.from != step.to);
    let is_taken = |square| {
        scene.position.piece_at(square).is_some()
            || scene.targets.iter().any(|target| target.square == square)
    };
    let count = |(count, square): (u8, Square)| {
        let figure = match lane.contains(&square) && !is_taken(square) {
            true => label("b f-now", (0.0, 0.0), 29.0, count),
            // Something else is drawn there.
            false => {
                html! { <>{circle("f-leaf s-now", (-24.0, -24.0), 11.5)}{label("b f-now", (-24.0, -24.0), 19.0, count)}</> }
            }
        };
        readable(view.centre(square), figure)
    };
    let approach = |step: Step| {
        arrow("approach", view, step, false, if step.to == victim { 22.0 } else { 4.0 })
    };
    (1..).zip(proof.counted()).map(count).chain(approaches.map(approach)).collect()
}

fn banner(
    proof: &Proof,
    sum: String,
    view: View,
    is_sideways: bool,
    clutter: &mut Clutter,
) -> Html {
    let (by, victim) =
        (view.centre(proof.capture.method.attackers()[0]), view.centre(proof.capture.victim));
    let half = sum.chars().count() as f32 * 7.2 + 16.0;
    let length = (2.0 * half / CELL).ceil().min(8.0) as i8;
    let block = if is_sideways { (1, length) } else { (length, 1) };
    let at = clutter.claim(block, ((by.0 + victim.0) / 2.0, (by.1 + victim.1) / 2.0));
    let tails =
        outline("M#-15h40l-11 22 11 22h-40zM#-15h-40l11 22-11 22h40z", &[half - 14.0, 14.0 - half]);
    let banner = html! {
        <g class="banner">
            if view.trim == Trim::Rich { {path("tail", tails)} }
            {rect("", [-half, -24.0, 2.0 * half, 48.0])}
            {label("b", (0.0, 0.0), 31.0, sum)}
        </g>
    };
    readable(at, banner)
}

/// A pyramid opened into its layers, with those that it has lost left hollow, and its total.
fn layers(pyramid: Piece, at: Point) -> Html {
    let layer = |(place, (number, is_lost)): (u8, (u16, bool))| {
        let (half, y) = (88.0 - 13.0 * f32::from(place), 78.0 - 31.0 * f32::from(place));
        html! {
            <g class={classes!(is_lost.then_some("lost"))}>
                {rect("body", [-half, y - 15.5, 2.0 * half, 31.0])}
                {label("", (0.0, y), 26.0, number)}
            </g>
        }
    };
    let panel = html! {
        <g class="layers">
            {rect("panel", [-99.0, -99.0, 198.0, 198.0])}
            {label("b", (62.0, -78.0), 24.0, format!("= {}", pyramid.number()))}
            <g class={classes!("piece", pyramid.side().id())}>{for (0..).zip(storeys(pyramid)).map(layer)}</g>
        </g>
    };
    readable(at, panel)
}

/// The prisoners laid down, and the ratio between each two neighbours.
fn display(scene: &BattleScene, triumph: &Triumph, view: View) -> Html {
    let laid = triumph.row.iter().filter(|(square, _)| scene.position.piece_at(*square).is_none());
    let laid = laid.map(|&(square, own)| {
        group("laid", translate(view.centre(square)), piece(own, view.has_large_figures()))
    });
    laid.chain(triumph.row.windows(2).map(|pair| ratio(pair[0], pair[1], view))).collect()
}

fn ratio(first: (Square, Piece), second: (Square, Piece), view: View) -> Html {
    let (low, high) =
        Ratio::new(u32::from(first.1.number()), u32::from(second.1.number())).into_raw();
    let (a, b, (width, height)) = (view.centre(first.0), view.centre(second.0), view.size());
    let (x, y) = ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0);
    // Beside the row, on the side toward the middle of the board.
    let at = match (a.0 == b.0, a.1 == b.1) {
        (_, true) => (x, y + 54.0_f32.copysign(height / 2.0 - y)),
        (true, _) => (x + 72.0_f32.copysign(width / 2.0 - x), y),
        _ => (
            x + 68.0_f32.copysign(width / 2.0 - x),
            y - 17.0_f32.copysign((width / 2.0 - x) * (b.0 - a.0) * (b.1 - a.1)),
        ),
    };
    let ratio = format!("{low}:{high}");
    let banner = html! {
        <g class="banner">
            {rect("", [-32.0, -16.0, 64.0, 32.0])}
            {label("b", (0.0, 0.0), if ratio.len() > 5 { 19.0 } else { 24.0 }, &ratio)}
        </g>
    };
    readable(at, banner)
}
