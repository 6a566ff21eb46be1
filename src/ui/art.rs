//! SVG shapes, and the ornaments of `static/art.svg`.

use super::markup::{El, el, numbers};

pub type Point = (f32, f32);

/// A picture that says nothing to a screen reader.
pub fn picture(view: [f32; 4]) -> El {
    el("svg").set("viewBox", numbers("# # # #", &view)).silent()
}

pub fn rect(class: &str, area: [f32; 4]) -> El {
    el("rect").class(class).nums("x y width height", &area)
}

pub fn circle(class: &str, (x, y): Point, radius: f32) -> El {
    el("circle").class(class).nums("cx cy r", &[x, y, radius])
}

pub fn path(class: &str, outline: String) -> El {
    el("path").class(class).set("d", outline)
}

/// Text whose figures and capitals are centred on a point.
pub fn text(class: &str, (x, y): Point, size: f32, words: String) -> El {
    el("text").class(class).nums("x y font-size", &[x, y + size * 0.31, size]).child(words)
}

/// One of the drawings in `static/art.svg`.
pub fn ornament(name: &str) -> El {
    el("use").set("href", format!("#{name}"))
}

/// An ornament at a point. Those that are scaled are drawn with a radius of 10.
pub fn emblem(name: &str, (x, y): Point, radius: f32) -> El {
    ornament(name).set(
        "transform",
        format!(
            "{} scale({}e-2)",
            numbers("translate(# #)", &[x, y]),
            (radius * 10.0).round() as i32
        ),
    )
}

pub fn icon(name: &str) -> El {
    picture([0.0, 0.0, 20.0, 20.0]).class("icon").child(ornament(&format!("icon-{name}")))
}

/// The point at a radius and an angle, in degrees clockwise from the top.
pub fn polar(radius: f32, degrees: f32) -> Point {
    // The browser's own sine is not in the download.
    let angle = f64::from(degrees.to_radians());
    (radius * js_sys::Math::sin(angle) as f32, -radius * js_sys::Math::cos(angle) as f32)
}
