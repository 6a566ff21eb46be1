//! The pieces, each drawn for a square of 68 units centred on the origin.

use yew::prelude::*;

use super::view::View;
use crate::rithmomachia::{Piece, Shape, Square};
use crate::scene::BattleScene;
use crate::ui::art::{Point, label, path, picture, rect, translate};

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

/// The number of each layer that a pyramid began with, from the base up, and whether it is lost.
pub(super) fn storeys(pyramid: Piece) -> impl Iterator<Item = (u16, bool)> {
    let all = Piece::pyramid(pyramid.side()).layers().iter();
    all.map(move |number| (*number, !pyramid.layers().contains(number)))
}

/// A damaged pyramid: a bar for each layer, hollow if it is lost, over a plinth for the total.
fn ruin(pyramid: Piece) -> Html {
    let height = 30.0 / storeys(pyramid).count() as f32;
    let bar = |(place, (_, is_lost)): (u8, (u16, bool))| {
        let (half, top) = (27.0 - 4.0 * f32::from(place), -3.0 - height * f32::from(place + 1));
        rect(if is_lost { "gap" } else { "steps" }, [-half, top, 2.0 * half, height])
    };
    html! { <>{rect("body", [-31.0, -3.0, 62.0, 32.0])}{for (0..).zip(storeys(pyramid)).map(bar)}</> }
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
        <g class={classes!("piece", piece.side().id(), piece.is_layer().then_some("layer"))}>
            if piece.lost_layers().next().is_some() {
                {ruin(piece)}
            } else {
                {path("body", silhouette(shape))}
            }
            if piece.is_turned() {
                {path("origin", inlay(shape))}
            } else if shape == Shape::Pyramid {
                if piece.lost_layers().next().is_none() { {path("steps", inlay(shape))} }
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
    /// The animation that brings it from there.
    motion: &'static str,
    lifted: bool,
}

#[function_component]
fn Standing(
    &StandingProps { piece: own, square, view, slid_from, motion, lifted }: &StandingProps,
) -> Html {
    let offset = slid_from.map(|from| {
        (view.cell(from).0 - view.cell(square).0, view.cell(from).1 - view.cell(square).1)
    });
    html! {
        <g class={classes!(lifted.then_some("lifted"))} transform={translate(view.centre(square))}>
            // A new element for each move starts its animation.
            <g
                key={square.index()}
                class={classes!(offset.and(Some(motion)))}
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
    let mut pieces: Vec<(Square, Piece)> =
        scene.position.pieces().filter(|&(square, _)| view.shows(square)).collect();
    pieces.sort_by_key(|(_, piece)| piece.index());
    let standing = |(square, piece): (Square, Piece)| {
        let crossed = scene.fallen.iter().find(|fallen| fallen.set_down == Some(square));
        let (slid_from, motion) = match (crossed, scene.slide.filter(|step| step.to == square)) {
            (Some(fallen), _) => (Some(fallen.square), "cross"),
            (_, Some(step)) => (Some(step.from), if step.is_leap() { "leap" } else { "slide" }),
            _ => (None, ""),
        };
        html! { <Standing key={piece.index()} {piece} {square} {view} {slid_from} {motion} lifted={lifted == Some(square)} /> }
    };
    pieces.into_iter().map(standing).collect()
}

/// A piece under the pointer that drags it.
pub(super) fn carried(own: Piece, at: Point, view: View, element: &NodeRef) -> Html {
    html! { <g ref={element} class="carried" transform={translate(at)}>{piece(own, view.has_large_figures())}</g> }
}
