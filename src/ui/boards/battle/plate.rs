//! The empty board and its border.

use yew::prelude::*;

use super::view::{CELL, Trim, View};
use crate::rithmomachia::Square;
use crate::ui::art::{circle, emblem, label, outline, path, rect};

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub view: View,
}

#[function_component]
pub(super) fn Plate(&Props { view }: &Props) -> Html {
    let ((columns, rows), (width, height)) = (view.shape(), view.size());
    let shaded = Square::all()
        .filter(|&square| view.shows(square) && (square.file() + square.rank()) % 2 == 0);
    let shading: String =
        shaded.map(|square| outline("M# #h68v68h-68z", &view.area(square)[..2])).collect();
    let down = |x| outline("M# 0V#", &[x, height]);
    let across = |y| outline("M0 #H#", &[y, width]);
    let lines = |count: i8| (1..count).map(|line| f32::from(line) * CELL);
    // A square on either side of the middle line.
    let halves = [7, 8].map(|rank| Square::new(0, rank).expect("it is on the board"));
    let [near, far] = halves.map(|square| view.centre(square));
    html! {
        <g class="plate">
            {rect("f-lapis", view.bounds())}
            if view.trim == Trim::Rich { {ornaments(view)} }
            {coordinates(view)}
            {rect("f-leaf", [0.0, 0.0, width, height])}
            {path("f-shade", shading)}
            {path("s-hair", lines(columns).map(down).chain(lines(rows).map(across)).collect::<String>())}
            if halves.iter().all(|&square| view.shows(square)) {
                {path("s-rule middle", if view.upright { across((near.1 + far.1) / 2.0) } else { down((near.0 + far.0) / 2.0) })}
            }
            {rect("f-none s-ink", [0.0, 0.0, width, height])}
        </g>
    }
}

fn coordinates(view: View) -> Html {
    let ((columns, rows), (_, height), (border, _)) = (view.shape(), view.size(), view.borders());
    // Only the rich border has a gold line to keep clear of.
    let (size, middle) = match view.trim {
        Trim::Rich => (15.0, border / 2.0 + 1.0),
        Trim::Plain => (20.0, border / 2.0),
        Trim::Small => (28.0, border / 2.0),
        Trim::Bare => return Html::default(),
    };
    let coordinate = |cell, is_rank: bool, on_left: bool| {
        let square = view.square(cell)?;
        let (name, (x, y)) = (square.to_string(), view.centre(square));
        let at = if on_left { (-middle, y) } else { (x, height + middle) };
        Some(label("f-ivory", at, size, if is_rank { &name[1..] } else { &name[..1] }))
    };
    let left = (0..rows).map(|row| coordinate((0, row), view.upright, true));
    let below = (0..columns).map(|column| coordinate((column, 0), !view.upright, false));
    left.chain(below).flatten().collect()
}

fn ornaments(view: View) -> Html {
    let ((columns, rows), (width, height)) = (view.shape(), view.size());
    let along = |count: i8| (0..count).map(|step| (f32::from(step) + 0.5) * CELL);
    let stars = along(columns).map(|x| (x, -10.5)).chain(along(rows).map(|y| (width + 10.5, y)));
    let across =
        along(columns - 1).flat_map(|x| [(x + CELL / 2.0, -10.5), (x + CELL / 2.0, height + 10.5)]);
    let down =
        along(rows - 1).flat_map(|y| [(-10.5, y + CELL / 2.0), (width + 10.5, y + CELL / 2.0)]);
    let corners =
        [(-9.0, -9.0), (width + 9.0, -9.0), (-9.0, height + 9.0), (width + 9.0, height + 9.0)];
    html! {
        <g>
            {rect("f-none s-gold", [-2.5, -2.5, width + 5.0, height + 5.0])}
            {for stars.map(|at| emblem("f-gold", "spark", at, 4.5))}
            {for across.chain(down).map(|at| circle("f-gold", at, 1.3))}
            for (x, y) in corners {
                {rect("f-gold", [x - 9.0, y - 9.0, 18.0, 18.0])}
                {emblem("f-lapis", "foil", (x, y), 6.5)}
            }
        </g>
    }
}
