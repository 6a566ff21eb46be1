//! The players' checkers: ten shapes and three rims, so no two differ by colour alone.

use yew::prelude::*;

use crate::ui::art::{Point, circle, emblem, label, picture};

const SHAPES: [&str; 10] =
    ["disc", "rosette", "tile", "lozenge", "shield", "hexagon", "cross", "sun", "pentagon", "foil"];

/// The class that sets a seat's colours.
pub fn seat_class(seat: u8) -> &'static str {
    ["seat0", "seat1", "seat2", "seat3", "seat4", "seat5"][usize::from(seat % 6)]
}

pub fn checker(seat: u8, at: Point, radius: f32, points: Option<u8>) -> Html {
    let rim = ["plain", "rimmed", "dotted"][usize::from(seat / 10 % 3)];
    html! {
        <g class={classes!("checker", seat_class(seat))}>
            {emblem(rim, SHAPES[usize::from(seat % 10)], at, radius)}
            {match points {
                Some(points) => label("b", at, radius * 1.15, points),
                None => circle("eye", at, radius * 0.52),
            }}
        </g>
    }
}

#[derive(Properties, PartialEq)]
pub struct BadgeProps {
    pub seat: u8,
}

/// A checker to stand beside a name.
#[function_component]
pub fn Badge(BadgeProps { seat }: &BadgeProps) -> Html {
    picture("badge", [-12.0, -12.0, 24.0, 24.0], checker(*seat, (0.0, 0.0), 11.0, None))
}
