//! Figures laid on the board: a capture's arithmetic, a pyramid's layers, a triumph's ratios.

use super::clutter::Clutter;
use super::marks::arrow;
use super::pieces::piece;
use super::view::{CELL, Trim, View};
use crate::model::battle::{Proof, Scene};
use crate::rithmomachia::{Method, Square, Step, Triumph};
use crate::ui::art::{path, rect, text};
use crate::ui::markup::{El, el, numbers};

pub(super) fn all(scene: &Scene, view: View) -> El {
    let mut clutter = Clutter::of(scene, view);
    el("g")
        .child(scene.proof.as_ref().map(|proof| arithmetic(proof, view, &mut clutter)))
        .child(scene.layers.and_then(|square| layers(scene, square, view, &mut clutter)))
        .child(scene.triumph.as_ref().map(|triumph| display(scene, triumph, view)))
}

fn arithmetic(proof: &Proof, view: View, clutter: &mut Clutter) -> El {
    let counted = matches!(proof.capture.method, Method::Assault { .. });
    let counts = (1..).zip(proof.lane()).filter(|_| counted).map(|(count, square): (u8, _)| {
        text("b f-now", view.centre(square), 29.0, count.to_string())
    });
    let approaches = match proof.capture.method {
        Method::Ambush { by, flanks } => {
            vec![Step { from: by[0], to: flanks[0] }, Step { from: by[1], to: flanks[1] }]
        }
        Method::Meeting { by } => vec![Step { from: by, to: proof.capture.victim }],
        _ => Vec::new(),
    };
    let approaches = approaches
        .into_iter()
        .filter(|step| step.from != step.to)
        .map(|step| arrow("approach", view, step));
    let (by, victim) =
        (view.centre(proof.capture.method.attackers()[0]), view.centre(proof.capture.victim));
    let sum = proof.sum.plain();
    let half = sum.chars().count() as f32 * 7.2 + 16.0;
    let at = clutter.claim(
        ((2.0 * half / CELL).ceil().min(8.0) as i8, 1),
        ((by.0 + victim.0) / 2.0, (by.1 + victim.1) / 2.0),
    );
    let tails = (view.trim == Trim::Rich).then(|| {
        path(
            "tail",
            numbers(
                "M#-15h40l-11 22 11 22h-40zM#-15h-40l11 22-11 22h40z",
                &[half - 14.0, 14.0 - half],
            ),
        )
    });
    let banner = el("g.banner")
        .at(at)
        .child(tails)
        .child(rect("", [-half, -24.0, 2.0 * half, 48.0]))
        .child(text("b", (0.0, 0.0), 31.0, sum));
    el("g").children(counts).children(approaches).child(banner)
}

/// A pyramid opened into its layers.
fn layers(scene: &Scene, square: Square, view: View, clutter: &mut Clutter) -> Option<El> {
    let pyramid = scene.position.piece_at(square)?;
    let layer = |(place, number): (u8, &u16)| {
        let (half, y) = (88.0 - 13.0 * f32::from(place), 78.0 - 31.0 * f32::from(place));
        el("g").child(rect("body", [-half, y - 15.5, 2.0 * half, 31.0])).child(text(
            "",
            (0.0, y),
            26.0,
            number.to_string(),
        ))
    };
    let stack =
        el("g.piece").class(pyramid.side().id()).children((0..).zip(pyramid.layers()).map(layer));
    Some(
        el("g.layers")
            .at(clutter.claim((3, 3), view.centre(square)))
            .child(rect("panel", [-99.0, -99.0, 198.0, 198.0]))
            .child(stack),
    )
}

/// The prisoners laid down, and the ratio between each two neighbours.
fn display(scene: &Scene, triumph: &Triumph, view: View) -> El {
    let laid = triumph.row.iter().filter(|(square, _)| scene.position.piece_at(*square).is_none());
    let laid = laid.map(|&(square, own)| {
        el("g.laid").at(view.centre(square)).child(piece(own, view.trim != Trim::Rich))
    });
    let (width, height) = view.size();
    let ratios = triumph.row.windows(2).map(|pair| {
        let (low, high) =
            num_rational::Ratio::new(u32::from(pair[0].1.number()), u32::from(pair[1].1.number()))
                .into_raw();
        let (a, b) = (view.centre(pair[0].0), view.centre(pair[1].0));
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
        let size = if ratio.len() > 5 { 19.0 } else { 24.0 };
        el("g.banner").at(at).child(rect("", [-32.0, -16.0, 64.0, 32.0])).child(text(
            "b",
            (0.0, 0.0),
            size,
            ratio,
        ))
    });
    el("g").children(laid).children(ratios)
}
