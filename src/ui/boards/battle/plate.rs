//! The empty board and its border.

use super::view::{CELL, Trim, View};
use crate::rithmomachia::Square;
use crate::ui::art::{circle, emblem, path, rect, text};
use crate::ui::markup::{El, el, numbers};

pub(super) fn plate(view: View) -> El {
    let ((columns, rows), (width, height)) = (view.shape(), view.size());
    let shaded = Square::all().filter(|square| (square.file() + square.rank()) % 2 == 0);
    let shading =
        shaded.map(|square| numbers("M# #h68v68h-68z", &view.area(square)[..2])).collect();
    let verticals =
        (1..columns).map(|column| numbers("M# 0V#", &[f32::from(column) * CELL, height]));
    let horizontals = (1..rows).map(|row| numbers("M0 #H#", &[f32::from(row) * CELL, width]));
    let middle = if view.upright {
        numbers("M0 #H#", &[height / 2.0, width])
    } else {
        numbers("M# 0V#", &[width / 2.0, height])
    };
    el("g")
        .child(rect("f-lapis", view.bounds()))
        .child((view.trim == Trim::Rich).then(|| ornaments(view)))
        .child((view.trim != Trim::Bare).then(|| coordinates(view)))
        .child(rect("f-leaf", [0.0, 0.0, width, height]))
        .child(path("f-shade", shading))
        .child(path("s-hair", verticals.chain(horizontals).collect()))
        .child(path("s-rule middle", middle))
        .child(rect("f-none s-ink", [0.0, 0.0, width, height]))
}

fn coordinates(view: View) -> El {
    let ((columns, rows), (_, height), (border, _)) = (view.shape(), view.size(), view.borders());
    let size = if view.trim == Trim::Rich { 13.0 } else { 20.0 };
    let label = |cell, is_rank: bool, on_left: bool| {
        let square = view.square(cell)?;
        let (name, (x, y)) = (square.to_string(), view.centre(square));
        let at = if on_left { (-border / 2.0 - 1.0, y) } else { (x, height + border / 2.0 + 1.0) };
        Some(text("f-ivory", at, size, if is_rank { name[1..].into() } else { name[..1].into() }))
    };
    let left = (0..rows).map(|row| label((0, row), view.upright, true));
    el("g")
        .children(left.chain((0..columns).map(|column| label((column, 0), !view.upright, false))))
}

fn ornaments(view: View) -> El {
    let ((columns, rows), (width, height)) = (view.shape(), view.size());
    let along = |count: i8| (0..count).map(|step| (f32::from(step) + 0.5) * CELL);
    let stars = along(columns).map(|x| (x, -10.5)).chain(along(rows).map(|y| (width + 10.5, y)));
    let across =
        along(columns - 1).flat_map(|x| [(x + CELL / 2.0, -10.5), (x + CELL / 2.0, height + 10.5)]);
    let down =
        along(rows - 1).flat_map(|y| [(-10.5, y + CELL / 2.0), (width + 10.5, y + CELL / 2.0)]);
    let corner = |(x, y): (f32, f32)| {
        el("g")
            .child(rect("f-gold", [x - 9.0, y - 9.0, 18.0, 18.0]))
            .child(emblem("foil", (x, y), 6.5).class("f-lapis"))
    };
    el("g")
        .child(rect("f-none s-gold", [-2.5, -2.5, width + 5.0, height + 5.0]))
        .children(stars.map(|at| emblem("spark", at, 4.5).class("f-gold")))
        .children(across.chain(down).map(|at| circle("f-gold", at, 1.3)))
        .children(
            [(-9.0, -9.0), (width + 9.0, -9.0), (-9.0, height + 9.0), (width + 9.0, height + 9.0)]
                .map(corner),
        )
}
