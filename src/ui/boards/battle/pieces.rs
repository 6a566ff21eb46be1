//! The pieces, each drawn for a square of 68 units centred on the origin.

use yew::prelude::*;

use super::view::View;
use crate::rithmomachia::{Piece, Shape, Square};
use crate::scene::BattleScene;
use crate::ui::art::{Point, group, label, path, picture, translate};

pub(super) const fn silhouette(shape: Shape) -> &'static str {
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
pub fn piece(piece: Piece, large: bool) -> Html {
    let (shape, digits) = (piece.shape(), usize::from(piece.digits()));
    let (sizes, y) = match shape {
        Shape::Circle | Shape::Square => ([34.0, 31.5, 27.0], 0.0),
        Shape::Triangle => ([29.0, 26.5, 22.5], 11.0),
        Shape::Pyramid => ([28.0, 28.0, 27.0], 13.0),
    };
    // The historical dot shows which way up a 6 or a 9 is.
    let dot = if matches!(piece.number(), 6 | 9) { "." } else { "" };
    let size = sizes[digits - 1] * if large { 1.16 } else { 1.0 };
    html! {
        <g class={classes!("piece", piece.side().id())}>
            {path("body", silhouette(shape))}
            if shape == Shape::Pyramid {
                {path("steps", inlay(shape))}
            } else if !large {
                {path("inlay", inlay(shape))}
            }
            {label(if digits == 3 { "tight" } else { "" }, (0.0, y), size, format!("{}{dot}", piece.number()))}
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub struct PictureProps {
    pub piece: Piece,
    #[prop_or_default]
    pub class: Option<&'static str>,
}

/// One piece as a picture of its own.
#[function_component]
pub fn PiecePicture(props: &PictureProps) -> Html {
    picture(
        classes!("piece-picture", props.class),
        [-34.0, -34.0, 68.0, 68.0],
        piece(props.piece, true),
    )
}

pub fn piece_pictures(pieces: impl IntoIterator<Item = Piece>) -> Html {
    fn picture(piece: Piece) -> Html {
        html! { <PiecePicture {piece} /> }
    }
    pieces.into_iter().map(picture).collect()
}

#[derive(Properties, PartialEq)]
struct StandingProps {
    piece: Piece,
    square: Square,
    view: View,
    /// The square that it has just come from.
    slid_from: Option<Square>,
    lifted: bool,
}

#[function_component]
fn Standing(
    &StandingProps { piece: own, square, view, slid_from, lifted }: &StandingProps,
) -> Html {
    let offset = slid_from.map(|from| {
        (view.cell(from).0 - view.cell(square).0, view.cell(from).1 - view.cell(square).1)
    });
    html! {
        <g class={classes!(lifted.then_some("lifted"))} transform={translate(view.centre(square))}>
            // A new element for each move starts its animation.
            <g
                key={square.index()}
                class={classes!(offset.and(Some("slide")))}
                data-dx={offset.map(|(dx, _)| dx.to_string())}
                data-dy={offset.map(|(_, dy)| dy.to_string())}
            >
                {piece(own, view.has_large_figures())}
            </g>
        </g>
    }
}

/// The pieces on their squares. `lifted` is the square of one being dragged.
pub(super) fn pieces(scene: &BattleScene, view: View, lifted: Option<Square>) -> Html {
    // In the order of the armies, so that a move never reorders the elements.
    let mut pieces: Vec<(Square, Piece)> = scene.position.pieces().collect();
    pieces.sort_by_key(|(_, piece)| piece.index());
    let slid_from = |square| scene.slide.filter(|step| step.to == square).map(|step| step.from);
    html! {
        for (square, piece) in pieces {
            <Standing key={piece.index()} {piece} {square} {view} slid_from={slid_from(square)} lifted={lifted == Some(square)} />
        }
    }
}

/// A piece under the pointer that drags it.
pub(super) fn carried(own: Piece, at: Point, view: View) -> Html {
    group("", translate(at), piece(own, view.has_large_figures()))
}
