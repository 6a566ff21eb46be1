//! What is drawn under and over the pieces: the last turn, targets, arithmetic, a triumph.

use super::pieces::{outline, piece};
use super::view::{CELL, Trim, View};
use crate::model::battle::{Proof, Scene};
use crate::rithmomachia::geometry::Line;
use crate::rithmomachia::{Method, Square, Step, Triumph};
use crate::ui::art::{Point, emblem, ornament, path, rect, text};
use crate::ui::markup::{El, el, numbers};

fn between(from: Square, to: Square) -> Vec<Square> {
    Line::joining(from, to).map(|line| line.between().collect()).unwrap_or_default()
}

/// The squares that an attack passes over, and whether they are counted.
fn lane(proof: &Proof) -> (Vec<Square>, bool) {
    match proof.capture.method {
        Method::Assault { by, .. } => (between(by, proof.capture.victim), true),
        Method::Meeting { by } => (between(by, proof.capture.victim), false),
        Method::Ambush { flanks, .. } => (flanks.to_vec(), false),
        Method::Siege { .. } => (Vec::new(), false),
    }
}

fn arrow(class: &str, view: View, Step { from, to }: Step) -> El {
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
            .children(lane(proof).0.into_iter().map(|square| fill("lane", square)))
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
    let mut busy = Clutter::of(scene, view);
    el("g")
        .child(fallen)
        .children(targets)
        .children(scene.victims.iter().map(|square| mark("brackets", square)))
        .children(scene.endangered.iter().map(|square| mark("alarm", square)))
        .child(scene.arrow.map(|step| arrow("advice", view, step)))
        .child(scene.proof.as_ref().map(|proof| arithmetic(proof, view, &mut busy)))
        .child(scene.layers.and_then(|square| layers(scene, square, view, &mut busy)))
        .child(scene.triumph.as_ref().map(|triumph| display(scene, triumph, view)))
}

/// How much it would matter to cover each square.
struct Clutter {
    view: View,
    costs: [u16; 128],
}

impl Clutter {
    fn of(scene: &Scene, view: View) -> Clutter {
        let mut costs = [0; 128];
        scene.position.pieces().for_each(|(square, _)| costs[square.index()] = 12);
        let proven = scene.proof.iter().flat_map(|proof| {
            [lane(proof).0, proof.capture.method.attackers().to_vec(), vec![proof.capture.victim]]
                .concat()
        });
        let marked = scene
            .targets
            .iter()
            .map(|target| target.square)
            .chain(scene.victims.iter().copied())
            .chain(scene.selected);
        proven.chain(marked).for_each(|square| costs[square.index()] = 200);
        Clutter { view, costs }
    }

    /// The centre of the least costly block of so many columns and rows near a point.
    fn claim(&mut self, (columns, rows): (i8, i8), near: Point) -> Point {
        let view = self.view;
        let block = |(left, top): (i8, i8)| {
            (0..columns * rows).map(move |n| view.square((left + n % columns, top + n / columns)))
        };
        let centre = |(left, top): (i8, i8)| {
            (f32::from(2 * left + columns) * CELL / 2.0, f32::from(2 * top + rows) * CELL / 2.0)
        };
        let cost = |corner| {
            let covered = block(corner)
                .map(|square| Some(self.costs[square?.index()]))
                .sum::<Option<u16>>()?;
            let (x, y) = centre(corner);
            Some((
                covered + (((x - near.0).abs() + (y - near.1).abs()) * 3.0 / CELL) as u16,
                corner,
            ))
        };
        let (_, corner) =
            Square::all().filter_map(|square| cost(view.cell(square))).min().unwrap_or_default();
        block(corner).flatten().for_each(|square| self.costs[square.index()] = 200);
        centre(corner)
    }
}

fn arithmetic(proof: &Proof, view: View, clutter: &mut Clutter) -> El {
    let (squares, counted) = lane(proof);
    let counts = (1..).zip(squares).filter(|_| counted).map(|(count, square): (u8, _)| {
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
