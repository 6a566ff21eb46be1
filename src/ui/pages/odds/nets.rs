//! Nets of the four dice, to cut, fold and glue.

use crate::ludus::{Face, Pips};
use crate::text::say;
use crate::ui::art::{Point, path, picture, text};
use crate::ui::boards::dice::{cube, tetrahedron};
use crate::ui::markup::{El, el, numbers};

const EDGE: f32 = 69.0;

/// The column and row of each face from one to six in a cross. Opposite faces make seven.
const CROSS: [Point; 6] = [(1.0, 1.0), (2.0, 1.0), (1.0, 0.0), (1.0, 2.0), (0.0, 1.0), (3.0, 1.0)];

/// A tab on the edge that runs from a point in a direction. It stands out to the edge's left.
fn tab((x, y): Point, degrees: f32, length: f32) -> El {
    path("glue-tab", numbers("M0 0l13-13H#l13 13", &[length - 13.0]))
        .transform("translate(# #) rotate(#)", &[x, y, degrees])
}

fn cube_net(which: usize) -> El {
    // One of each pair of edges that meet: the free edges of the top and bottom faces, and one end.
    #[rustfmt::skip]
    let tabs = [
        (1.0, 1.0, -90.0), (1.0, 0.0, 0.0), (2.0, 0.0, 90.0),
        (2.0, 2.0, 90.0), (2.0, 3.0, 180.0), (1.0, 3.0, -90.0),
        (0.0, 2.0, -90.0),
    ];
    let face = |(pips, (column, row)): (Pips, Point)| {
        cube(pips, Some(pips.vowels()[which]), None).at(((column + 0.5) * EDGE, (row + 0.5) * EDGE))
    };
    el("g")
        .children(
            tabs.map(|(column, row, degrees)| tab((column * EDGE, row * EDGE), degrees, EDGE)),
        )
        .child(path("net-outline", "M0 69H69V0h69V69H276v69H138v69H69V138H0Z".into()))
        .child(path("net-folds", "M69 69h69v69H69ZM207 69v69".into()))
        .children(Pips::ALL.into_iter().zip(CROSS).map(face))
        .child(text("i", (220.0, 170.0), 15.0, say!("sheet-cube", number = which + 1).plain()))
}

/// Four triangles of side 120 in one of side 240.
fn tetrahedron_net() -> El {
    let centres =
        [(120.0, 69.3, 0.0), (60.0, 173.2, 0.0), (120.0, 138.6, 180.0), (180.0, 173.2, 0.0)];
    let face = |(face, (x, y, turn)): (Face, (f32, f32, f32))| {
        tetrahedron(face, None)
            .transform("translate(# #) rotate(#) scale(1.25) translate(0 -9.3)", &[x, y, turn])
    };
    // Each side folds in half onto itself, so one half of it has a tab.
    let tabs = [((0.0, 207.8), -60.0), ((120.0, 0.0), 60.0), ((240.0, 207.8), 180.0)];
    el("g")
        .children(tabs.map(|(from, degrees)| tab(from, degrees, 120.0)))
        .child(path("net-outline", "M120 0L240 207.8H0Z".into()))
        .child(path("net-folds", "M60 103.9H180L120 207.8Z".into()))
        .children(Face::ALL.into_iter().zip(centres).map(face))
}

pub(super) fn all() -> El {
    let corner =
        |place: usize| (16.0 + (place % 2) as f32 * 304.0, 30.0 + (place / 2) as f32 * 270.0);
    let nets = (0..3).map(cube_net).chain([tetrahedron_net()]);
    picture([0.0, 14.0, 600.0, 510.0])
        .class("nets")
        .children(nets.enumerate().map(|(place, net)| net.at(corner(place))))
}
