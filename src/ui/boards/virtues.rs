//! What the square board and the round board share.

use yew::prelude::*;

use super::checker::{checker, seat_class};
use crate::browser::dom::closest_attribute;
use crate::ludus::{Field, Virtue};
use crate::scene::{LudusScene, Union};
use crate::ui::art::{Point, path};

/// Each player's unions run in one of this many lanes.
const LANES: u8 = 3;

/// The class that tints a virtue by its group.
pub fn tint(virtue: Virtue) -> &'static str {
    ["g0", "g1", "g2", "g3", "g4", "g5"][usize::from(virtue.group().unwrap_or(0))]
}

pub(super) fn cell(virtue: Virtue, field: Field, content: Html) -> Html {
    let class = classes!("cell", (!field.contains(virtue)).then_some("out"));
    html! { <g {class} data-virtue={virtue.latin()}>{content}</g> }
}

/// One listener serves all that is marked with `data-virtue`.
pub fn on_virtue(on_touch: &Callback<Virtue>) -> Callback<MouseEvent> {
    let on_touch = on_touch.clone();
    Callback::from(move |event: MouseEvent| {
        if let Some(virtue) =
            closest_attribute(&event, "data-virtue").and_then(|name| Virtue::named(&name))
        {
            on_touch.emit(virtue);
        }
    })
}

/// `route` is given a union and its lane, and returns its line and the rings on it.
pub(super) fn unions(scene: &LudusScene, route: impl Fn(Union, f32) -> (String, Html)) -> Html {
    let link = |&union: &Union| {
        let (line, rings) = route(union, f32::from(union.seat % LANES));
        html! { <g class={classes!("union-link", seat_class(union.seat))}>{path("", line)}{rings}</g> }
    };
    scene.unions.iter().map(link).collect()
}

#[derive(Properties, PartialEq)]
struct CoverProps {
    seat: u8,
    at: Point,
    radius: f32,
    points: Option<u8>,
}

/// A checker on the virtue that it covers.
#[function_component]
fn Cover(&CoverProps { seat, at, radius, points }: &CoverProps) -> Html {
    checker(seat, at, radius, points)
}

/// They bear the points that they cover, if the cells have points.
pub(super) fn checkers(
    scene: &LudusScene,
    radius: f32,
    has_points: bool,
    place: impl Fn(Virtue) -> Point,
) -> Html {
    html! {
        for &(virtue, seat) in &scene.checkers {
            <Cover key={virtue.latin()} {seat} at={place(virtue)} {radius} points={has_points.then(|| virtue.points())} />
        }
    }
}
