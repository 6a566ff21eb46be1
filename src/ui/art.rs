//! SVG shapes, and the ornaments of `static/art.svg`.

use yew::prelude::*;

use crate::text::order;

pub type Point = (f32, f32);

/// Left, top, width and height.
pub type Area = [f32; 4];

/// A coordinate to one decimal, which keeps the markup short.
pub fn units(value: f32) -> String {
    ((value * 10.0).round() / 10.0 + 0.0).to_string()
}

/// Fills each `#` of a pattern with the next coordinate: `outline("M# #h#", &[x, y, width])`.
pub fn outline(pattern: &str, values: &[f32]) -> String {
    let values = values.iter().copied().map(units).chain([String::new()]);
    pattern.split('#').zip(values).map(|(part, value)| part.to_owned() + &value).collect()
}

pub fn view_box(area: Area) -> String {
    outline("# # # #", &area)
}

pub fn translate((x, y): Point) -> String {
    outline("translate(# #)", &[x, y])
}

/// Moves to a point, and turns by so many degrees.
pub fn turned((x, y): Point, degrees: f32) -> String {
    outline("translate(# #) rotate(#)", &[x, y, degrees])
}

/// A picture that says nothing to a screen reader.
pub fn picture(class: impl Into<Classes>, view: Area, content: Html) -> Html {
    html! { <svg class={class.into()} viewBox={view_box(view)} aria-hidden="true">{content}</svg> }
}

pub fn group(class: &'static str, transform: String, content: Html) -> Html {
    html! { <g {class} {transform}>{content}</g> }
}

pub fn rect(class: &'static str, area: Area) -> Html {
    let [x, y, width, height] = area.map(units);
    html! { <rect {class} {x} {y} {width} {height} /> }
}

pub fn circle(class: &'static str, (x, y): Point, radius: f32) -> Html {
    html! { <circle {class} cx={units(x)} cy={units(y)} r={units(radius)} /> }
}

pub fn path(class: &'static str, d: impl Into<AttrValue>) -> Html {
    html! { <path {class} d={d.into()} /> }
}

/// Text whose figures and capitals are centred on a point. It is keyed for the reason in `words.rs`.
pub fn label(class: &'static str, (x, y): Point, size: f32, words: impl ToString) -> Html {
    let ([x, y, size], words) =
        ([x, y + size * 0.31, size].map(units), order::apart(words.to_string()));
    html! { <><text key={words.as_str()} {class} {x} {y} font-size={size}>{&words}</text></> }
}

/// One of the drawings in `static/art.svg`.
pub fn ornament(name: &str) -> Html {
    placed("", name, None)
}

pub fn placed(class: &'static str, name: &str, transform: Option<String>) -> Html {
    html! { <use {class} href={format!("#{name}")} {transform} /> }
}

/// An ornament that was drawn with a radius of 10, at a point and another radius.
pub fn emblem(class: &'static str, name: &str, at: Point, radius: f32) -> Html {
    placed(
        class,
        name,
        Some(format!("{} scale({})", translate(at), (radius * 10.0).round() / 100.0)),
    )
}

pub fn icon(name: &str) -> Html {
    picture("icon", [0.0, 0.0, 20.0, 20.0], ornament(&format!("icon-{name}")))
}

/// The point at a radius and an angle, in degrees clockwise from the top.
pub fn polar(radius: f32, degrees: f32) -> Point {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    (radius * sine, -radius * cosine)
}
