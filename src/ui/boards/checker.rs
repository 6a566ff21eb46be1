//! The players' checkers: ten shapes and three rims, so no two differ by colour alone.

use crate::ui::art::{Point, circle, emblem, picture, text};
use crate::ui::markup::{El, el};

const SHAPES: [&str; 10] =
    ["disc", "rosette", "tile", "lozenge", "shield", "hexagon", "cross", "sun", "pentagon", "foil"];

/// The class that sets a seat's colours.
pub fn livery(seat: u8) -> &'static str {
    ["seat0", "seat1", "seat2", "seat3", "seat4", "seat5"][usize::from(seat % 6)]
}

pub fn checker(seat: u8, at: Point, radius: f32, points: Option<u8>) -> El {
    let shape = emblem(SHAPES[usize::from(seat % 10)], at, radius)
        .class(["plain", "rimmed", "dotted"][usize::from(seat / 10 % 3)]);
    let face = match points {
        Some(points) => text("b", at, radius * 1.15, points.to_string()),
        None => circle("eye", at, radius * 0.52),
    };
    el("g.checker").class(livery(seat)).child(shape).child(face)
}

/// A checker to stand beside a name.
pub fn badge(seat: u8) -> El {
    picture([-12.0, -12.0, 24.0, 24.0]).class("badge").child(checker(seat, (0.0, 0.0), 11.0, None))
}
