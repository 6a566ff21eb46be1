//! The dice, with their real letters.

use crate::ludus::{Face, Pips, Virtue};
use crate::ui::art::{Point, circle, path, picture, rect, text};
use crate::ui::markup::{El, el, numbers};

/// Where the pips of a face lie, from -1 to 1, in the order that its letters are read.
fn spots(count: u8) -> &'static [Point] {
    match count {
        1 => &[(0.0, 0.0)],
        2 => &[(-0.8, -0.8), (0.8, 0.8)],
        3 => &[(-1.0, -1.0), (0.0, 0.0), (1.0, 1.0)],
        4 => &[(-0.85, -0.85), (0.85, -0.85), (-0.85, 0.85), (0.85, 0.85)],
        5 => &[(-1.0, -1.0), (1.0, -1.0), (0.0, 0.0), (-1.0, 1.0), (1.0, 1.0)],
        _ => {
            &[(-0.85, -1.12), (0.85, -1.12), (-0.85, 0.0), (0.85, 0.0), (-0.85, 1.12), (0.85, 1.12)]
        }
    }
}

fn letter(letter: char, at: Point, size: f32, used: Option<bool>) -> El {
    let class = match used {
        Some(true) => "letter used",
        Some(false) => "letter spare",
        None => "letter",
    };
    el("g").class(class).child(circle("", at, size * 0.56)).child(text(
        "b",
        at,
        size,
        letter.into(),
    ))
}

fn letters(letters: &str, spots: &[Point], spread: f32, size: f32, used: Option<u8>) -> Vec<El> {
    let placed = (0..).zip(letters.chars().zip(spots));
    placed
        .map(|(place, (own, &(x, y)))| {
            letter(own, (x * spread, y * spread), size, used.map(|bits| bits >> place & 1 == 1))
        })
        .collect()
}

/// A cube 69 units wide, centred on the origin. Without `vowels` it is an ordinary die.
/// Bit n of `used` lights its n-th letter.
pub fn cube(pips: Pips, vowels: Option<&str>, used: Option<u8>) -> El {
    let spots = spots(pips.count());
    let face = match vowels {
        Some(vowels) => letters(
            vowels,
            spots,
            18.0,
            [32.0, 24.0, 21.0, 21.0, 19.5, 18.0][usize::from(pips.count() - 1)],
            used,
        ),
        None => {
            spots.iter().map(|&(x, y)| circle("f-on-ivory", (x * 17.0, y * 17.0), 6.0)).collect()
        }
    };
    el("g.die")
        .child(rect("edge", [-31.8, -30.9, 69.0, 69.0]).attr("rx", "8"))
        .child(rect("face", [-34.5, -34.5, 69.0, 69.0]).attr("rx", "8"))
        .children(face)
}

pub fn tetrahedron(face: Face, used: Option<u8>) -> El {
    let spots = [(0.0, -8.0), (-22.0, 22.0), (0.0, 22.0), (22.0, 22.0)];
    el("g.die")
        .child(path("edge", "M3-38L48 39H-42Z".into()))
        .child(path("face", "M0-42L45 35H-45Z".into()))
        .children(letters(face.consonants(), &spots, 1.0, 18.5, used))
}

/// One die as a picture of its own.
pub fn die_picture(die: El) -> El {
    picture([-47.0, -44.0, 96.0, 86.0]).class("die-picture").child(die)
}

/// Wibold's four dice at rest.
pub fn still_life() -> Vec<El> {
    let cubes = [0, 2, 5]
        .into_iter()
        .enumerate()
        .map(|(place, face)| cube(Pips::ALL[face], Some(Pips::ALL[face].vowels()[place]), None));
    cubes.chain([tetrahedron(Face::ALL[2], None)]).collect()
}

/// The pips of many virtues as two paths, for a board has too many to give each an element.
#[derive(Default)]
pub struct PipHeaps {
    faces: String,
    dots: String,
}

impl PipHeaps {
    /// Three dice 12 units wide, one on top of two, centred on a point.
    pub fn add(&mut self, virtue: Virtue, (x, y): Point) {
        for (count, (dx, dy)) in
            virtue.pips().into_iter().zip([(0.0, -6.5), (-6.5, 6.5), (6.5, 6.5)])
        {
            self.faces += &numbers("M# #h12v12h-12z", &[x + dx - 6.0, y + dy - 6.0]);
            for (across, down) in spots(count) {
                self.dots += &numbers("M# #h0", &[x + dx + across * 3.1, y + dy + down * 3.1]);
            }
        }
    }

    pub fn draw(self) -> El {
        el("g").child(path("pip-faces", self.faces)).child(path("pip-dots", self.dots))
    }
}

/// A virtue's three dice as a picture of their own.
pub fn pips_picture(virtue: Virtue) -> El {
    let mut heap = PipHeaps::default();
    heap.add(virtue, (0.0, 0.0));
    picture([-15.0, -15.0, 30.0, 30.0]).class("pips").child(heap.draw())
}
