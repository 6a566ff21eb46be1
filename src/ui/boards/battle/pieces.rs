//! The pieces, each drawn for a square of 68 units centred on the origin.

use crate::rithmomachia::{Piece, Shape};
use crate::ui::art::{picture, text};
use crate::ui::markup::{El, el};

pub(super) const fn outline(shape: Shape) -> &'static str {
    match shape {
        Shape::Circle => "M-29 0a29 29 0 1 0 58 0a29 29 0 1 0-58 0Z",
        Shape::Triangle => "M0-30.6Q23.4-5 32 27.2H-32Q-23.4-5 0-30.6Z",
        Shape::Square => "M-28-28h56v56h-56Z",
        Shape::Pyramid => "M-31 29V-3h8v-9.5h8v-9.5h8v-9.5h14v9.5h8v9.5h8v9.5h8V29Z",
    }
}

/// A line of gold inside the edge, or a pyramid's golden steps.
const fn inlay(shape: Shape) -> &'static str {
    match shape {
        Shape::Circle => "M-25 0a25 25 0 1 0 50 0a25 25 0 1 0-50 0Z",
        Shape::Triangle => "M0-24.7Q19.6-3.6 27 23.4H-27Q-19.6-3.6 0-24.7Z",
        Shape::Square => "M-24.3-24.3h48.6v48.6h-48.6Z",
        Shape::Pyramid => "M-23-3v-9.5h8v-9.5h8v-9.5h14v9.5h8v9.5h8v9.5ZM-15-12.5h30M-7-22h14",
    }
}

/// With `large` figures there is no room for the inlay.
pub fn piece(piece: Piece, large: bool) -> El {
    let (shape, digits) = (piece.shape(), usize::from(piece.digits()));
    let (sizes, y) = match shape {
        Shape::Circle | Shape::Square => ([34.0, 31.5, 27.0], 0.0),
        Shape::Triangle => ([29.0, 26.5, 22.5], 11.0),
        Shape::Pyramid => ([28.0, 28.0, 27.0], 13.0),
    };
    // The historical dot shows which way up a 6 or a 9 is.
    let dot = if matches!(piece.number(), 6 | 9) { "." } else { "" };
    let size = sizes[digits - 1] * if large { 1.16 } else { 1.0 };
    let inlay = match shape {
        Shape::Pyramid => Some(el("path.steps").attr("d", inlay(shape))),
        _ => (!large).then(|| el("path.inlay").attr("d", inlay(shape))),
    };
    el("g.piece")
        .class(piece.side().id())
        .child(el("path.body").attr("d", outline(shape)))
        .child(inlay)
        .child(text(
            if digits == 3 { "tight" } else { "" },
            (0.0, y),
            size,
            format!("{}{dot}", piece.number()),
        ))
}

/// One piece as a picture of its own.
pub fn piece_picture(own: Piece) -> El {
    picture([-34.0, -34.0, 68.0, 68.0]).class("piece-picture").child(piece(own, true))
}
