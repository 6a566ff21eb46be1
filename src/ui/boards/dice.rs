//! The dice, with their real letters.

use yew::prelude::*;

use crate::ludus::{Face, Pips, Virtue};
use crate::ui::art::{Point, circle, label, outline, path, picture};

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

/// Bit n of `used` lights the n-th letter.
fn letters(letters: &str, spots: &[Point], spread: f32, size: f32, used: Option<u8>) -> Html {
    let letter = |(place, (letter, &(x, y))): (u8, (char, &Point))| {
        let (at, lit) = ((x * spread, y * spread), used.map(|bits| bits >> place & 1 == 1));
        let class = classes!("letter", lit.map(|lit| if lit { "used" } else { "spare" }));
        html! { <g {class}>{circle("", at, size * 0.56)}{label("b", at, size, letter)}</g> }
    };
    (0..).zip(letters.chars().zip(spots)).map(letter).collect()
}

/// The face that a die shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Die {
    /// One of Wibold's three, from 0. With `None` it is an ordinary die.
    Cube(Pips, Option<usize>),
    Tetrahedron(Face),
}

impl Die {
    /// Wibold's four at rest.
    pub const STILL_LIFE: [Die; 4] = [
        Die::Cube(Pips::ALL[0], Some(0)),
        Die::Cube(Pips::ALL[2], Some(1)),
        Die::Cube(Pips::ALL[5], Some(2)),
        Die::Tetrahedron(Face::ALL[2]),
    ];

    /// Centred on the origin, where a cube is 69 units wide. Bit n of `used` lights its n-th letter.
    pub fn draw(self, used: Option<u8>) -> Html {
        let face = match self {
            Die::Cube(pips, lettered) => cube(pips, lettered, used),
            Die::Tetrahedron(face) => {
                let spots = [(0.0, -8.0), (-22.0, 22.0), (0.0, 22.0), (22.0, 22.0)];
                html! {
                    <>
                        {path("edge", "M3-38L48 39H-42Z")}
                        {path("face", "M0-42L45 35H-45Z")}
                        {letters(face.consonants(), &spots, 1.0, 18.5, used)}
                    </>
                }
            }
        };
        html! { <g class="die">{face}</g> }
    }
}

fn cube(pips: Pips, lettered: Option<usize>, used: Option<u8>) -> Html {
    let spots = spots(pips.count());
    let size = [32.0, 24.0, 21.0, 21.0, 19.5, 18.0][usize::from(pips.count() - 1)];
    let pip = |&(x, y): &Point| circle("f-on-ivory", (x * 17.0, y * 17.0), 6.0);
    html! {
        <>
            <rect class="edge" x="-31.8" y="-30.9" width="69" height="69" rx="8" />
            <rect class="face" x="-34.5" y="-34.5" width="69" height="69" rx="8" />
            {match lettered {
                Some(cube) => letters(pips.vowels()[cube], spots, 18.0, size, used),
                None => spots.iter().map(pip).collect(),
            }}
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct DieProps {
    pub die: Die,
    #[prop_or_default]
    pub used: Option<u8>,
}

/// One die as a picture of its own.
#[function_component]
pub fn DiePicture(&DieProps { die, used }: &DieProps) -> Html {
    picture("die-picture", [-47.0, -44.0, 96.0, 86.0], die.draw(used))
}

/// The pips of many virtues as two paths, for a board has too many to give each an element.
/// Each has three dice 12 units wide, one on top of two, centred on its point.
pub(super) fn pip_heaps(heaps: impl IntoIterator<Item = (Virtue, Point)>) -> Html {
    let (mut faces, mut dots) = (String::new(), String::new());
    for (virtue, (x, y)) in heaps {
        for (count, (dx, dy)) in
            virtue.pips().into_iter().zip([(0.0, -6.5), (-6.5, 6.5), (6.5, 6.5)])
        {
            faces += &outline("M# #h12v12h-12z", &[x + dx - 6.0, y + dy - 6.0]);
            for (across, down) in spots(count) {
                dots += &outline("M# #h0", &[x + dx + across * 3.1, y + dy + down * 3.1]);
            }
        }
    }
    html! { <g class="untouchable">{path("pip-faces", faces)}{path("pip-dots", dots)}</g> }
}

/// A virtue's three dice as a picture of their own.
pub fn pips_picture(virtue: Virtue) -> Html {
    picture("pips", [-15.0, -15.0, 30.0, 30.0], pip_heaps([(virtue, (0.0, 0.0))]))
}
