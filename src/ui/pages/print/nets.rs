//! Nets of the four dice, to cut, fold and glue.

use yew::prelude::*;

use crate::ludus::{Face, Pips};
use crate::text::say;
use crate::ui::art::{Point, group, label, outline, path, picture, translate, turned};
use crate::ui::boards::dice::Die;
use crate::ui::words::Plain;

const EDGE: f32 = 69.0;

/// The column and row of each face from one to six in a cross. Opposite faces make seven.
const CROSS: [Point; 6] = [(1.0, 1.0), (2.0, 1.0), (1.0, 0.0), (1.0, 2.0), (0.0, 1.0), (3.0, 1.0)];

/// A tab on the edge that runs from a point in a direction. It stands out to the edge's left.
fn tab(from: Point, degrees: f32, length: f32) -> Html {
    group(
        "",
        turned(from, degrees),
        path("glue-tab", outline("M0 0l13-13H#l13 13", &[length - 13.0])),
    )
}

fn cube_net(which: usize, plain: Plain) -> Html {
    // One of each pair of edges that meet: the free edges of the top and bottom faces, and one end.
    #[rustfmt::skip]
    let tabs = [
        (1.0, 1.0, -90.0), (1.0, 0.0, 0.0), (2.0, 0.0, 90.0),
        (2.0, 2.0, 90.0), (2.0, 3.0, 180.0), (1.0, 3.0, -90.0),
        (0.0, 2.0, -90.0),
    ];
    let face = |(pips, (column, row)): (Pips, Point)| {
        group(
            "",
            translate(((column + 0.5) * EDGE, (row + 0.5) * EDGE)),
            Die::Cube(pips, Some(which)).draw(None),
        )
    };
    html! {
        <>
            {for tabs.map(|(column, row, degrees)| tab((column * EDGE, row * EDGE), degrees, EDGE))}
            {path("net-outline", "M0 69H69V0h69V69H276v69H138v69H69V138H0Z")}
            {path("net-folds", "M69 69h69v69H69ZM207 69v69")}
            {for Pips::ALL.into_iter().zip(CROSS).map(face)}
            {label("i", (220.0, 170.0), 15.0, plain(say!("sheet-cube", number = which + 1)))}
        </>
    }
}

/// Four triangles of side 120 in one of side 240.
fn tetrahedron_net() -> Html {
    let centres =
        [[120.0, 69.3, 0.0], [60.0, 173.2, 0.0], [120.0, 138.6, 180.0], [180.0, 173.2, 0.0]];
    let face = |(face, place): (Face, [f32; 3])| {
        let transform = outline("translate(# #) rotate(#) scale(1.25) translate(0 -9.3)", &place);
        group("", transform, Die::Tetrahedron(face).draw(None))
    };
    // Each side folds in half onto itself, so one half of it has a tab.
    let tabs = [((0.0, 207.8), -60.0), ((120.0, 0.0), 60.0), ((240.0, 207.8), 180.0)];
    html! {
        <>
            {for tabs.map(|(from, degrees)| tab(from, degrees, 120.0))}
            {path("net-outline", "M120 0L240 207.8H0Z")}
            {path("net-folds", "M60 103.9H180L120 207.8Z")}
            {for Face::ALL.into_iter().zip(centres).map(face)}
        </>
    }
}

pub(super) fn all(plain: Plain) -> Html {
    let corner =
        |place: usize| (16.0 + (place % 2) as f32 * 304.0, 30.0 + (place / 2) as f32 * 270.0);
    let nets = (0..3).map(|cube| cube_net(cube, plain)).chain([tetrahedron_net()]);
    let placed = nets.enumerate().map(|(place, net)| group("", translate(corner(place)), net));
    picture("nets", [0.0, 14.0, 600.0, 510.0], placed.collect())
}
