//! Figures laid on the board: a capture's arithmetic, a pyramid's layers, a triumph's ratios.

use num_rational::Ratio;
use yew::prelude::*;

use super::clutter::Clutter;
use super::marks::arrow;
use super::pieces::piece;
use super::view::{CELL, Trim, View};
use crate::rithmomachia::{Method, Piece, Square, Step, Triumph};
use crate::scene::{BattleScene, Proof};
use crate::ui::art::{Point, group, label, outline, path, rect, translate};
use crate::ui::words::Plain;

pub(super) fn glosses(scene: &BattleScene, view: View, plain: Plain) -> Html {
    let mut clutter = Clutter::of(scene, view);
    let pyramid = scene.layers.and_then(|square| Some((square, scene.position.piece_at(square)?)));
    html! {
        <g>
            if let Some(proof) = &scene.proof { {arithmetic(proof, plain(proof.sum.clone()), view, &mut clutter)} }
            if let Some((square, pyramid)) = pyramid { {layers(pyramid, clutter.claim((3, 3), view.centre(square)))} }
            if let Some(triumph) = &scene.triumph { {display(scene, triumph, view)} }
        </g>
    }
}

fn arithmetic(proof: &Proof, sum: String, view: View, clutter: &mut Clutter) -> Html {
    let counted = matches!(proof.capture.method, Method::Assault { .. });
    let counts = (1_u8..).zip(proof.lane()).filter(|_| counted);
    let approaches = match proof.capture.method {
        Method::Ambush { by, flanks } => {
            vec![Step { from: by[0], to: flanks[0] }, Step { from: by[1], to: flanks[1] }]
        }
        Method::Meeting { by } => vec![Step { from: by, to: proof.capture.victim }],
        _ => Vec::new(),
    };
    let approaches = approaches.into_iter().filter(|step| step.from != step.to);
    let (by, victim) =
        (view.centre(proof.capture.method.attackers()[0]), view.centre(proof.capture.victim));
    let half = sum.chars().count() as f32 * 7.2 + 16.0;
    let columns = (2.0 * half / CELL).ceil().min(8.0) as i8;
    let at = clutter.claim((columns, 1), ((by.0 + victim.0) / 2.0, (by.1 + victim.1) / 2.0));
    let tails =
        outline("M#-15h40l-11 22 11 22h-40zM#-15h-40l11 22-11 22h40z", &[half - 14.0, 14.0 - half]);
    html! {
        <g>
            {counts.map(|(count, square)| label("b f-now", view.centre(square), 29.0, count)).collect::<Html>()}
            {approaches.map(|step| arrow("approach", view, step)).collect::<Html>()}
            <g class="banner" transform={translate(at)}>
                if view.trim == Trim::Rich { {path("tail", tails)} }
                {rect("", [-half, -24.0, 2.0 * half, 48.0])}
                {label("b", (0.0, 0.0), 31.0, sum)}
            </g>
        </g>
    }
}

/// A pyramid opened into its layers.
fn layers(pyramid: Piece, at: Point) -> Html {
    let layer = |(place, number): (u8, &u16)| {
        let (half, y) = (88.0 - 13.0 * f32::from(place), 78.0 - 31.0 * f32::from(place));
        html! { <>{rect("body", [-half, y - 15.5, 2.0 * half, 31.0])}{label("", (0.0, y), 26.0, number)}</> }
    };
    html! {
        <g class="layers" transform={translate(at)}>
            {rect("panel", [-99.0, -99.0, 198.0, 198.0])}
            <g class={classes!("piece", pyramid.side().id())}>{for (0..).zip(pyramid.layers()).map(layer)}</g>
        </g>
    }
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
    html! {
        <g class="banner" transform={translate(at)}>
            {rect("", [-32.0, -16.0, 64.0, 32.0])}
            {label("b", (0.0, 0.0), if ratio.len() > 5 { 19.0 } else { 24.0 }, &ratio)}
        </g>
    }
}
