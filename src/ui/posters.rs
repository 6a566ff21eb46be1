//! The pictures that stand in until the wasm runs: the home page and each board, as a newcomer finds them.

use std::rc::Rc;

use serde::Serialize;

use super::ssr::{newcomer, render, visit};
use crate::model::{FullScreen, Model, Viewport};
use crate::route::Address;
use crate::text::Language;

pub const PAGES: [(&str, &str); 4] = [
    ("home", "#/?"),
    ("square", "#/ludus?"),
    ("round", "#/ludus?mode=pointer&"),
    ("battle", "#/rithmomachia?"),
];

/// The breakpoints between which windows share a poster. A test checks them against the views.
pub const STEPS: Steps = Steps {
    widths: &[280, 380, 430, 560, 600, 680, 780, 800, 1000],
    heights: &[300, 430, 450, 600, 610, 620, 640, 800, 860],
    slants: &[0, 420],
};

#[derive(Serialize)]
pub struct Steps {
    widths: &'static [i32],
    heights: &'static [i32],
    /// By how much a window is wider than high.
    slants: &'static [i32],
}

/// Where a page is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub width: i32,
    pub height: i32,
    pub framed: bool,
    pub embed: bool,
}

impl Place {
    /// The index of this place's poster. It must match `kindOfWindow` in `static/js/poster.js`.
    pub fn kind(self) -> usize {
        let Place { width, height, framed, embed } = self;
        let sizes =
            [(STEPS.widths, width), (STEPS.heights, height), (STEPS.slants, width - height)];
        sizes.into_iter().fold(
            usize::from(framed) * 2 + usize::from(embed),
            |kind, (steps, size)| {
                kind * (steps.len() + 1) + steps.partition_point(|&step| step <= size)
            },
        )
    }

    /// One of each kind that a window can be.
    pub fn all() -> Vec<Place> {
        let edges = |steps: &'static [i32]| {
            steps.iter().flat_map(|&step| [step - 1, step]).chain([1, 3000])
        };
        let sizes = edges(STEPS.widths)
            .flat_map(|width| edges(STEPS.heights).map(move |height| (width, height)));
        let places = sizes.flat_map(|(width, height)| {
            [(false, false), (false, true), (true, false), (true, true)]
                .map(|(framed, embed)| Place { width, height, framed, embed })
        });
        let mut places: Vec<Place> = places.collect();
        places.sort_by_key(|place| place.kind());
        places.dedup_by_key(|place| place.kind());
        places
    }

    fn viewport(self) -> Viewport {
        let (width, height) = (self.width as u32, self.height as u32);
        Viewport { width, height, framed: self.framed, full_screen: FullScreen::Off }
    }
}

/// Draws one language's posters.
pub struct Painter(Model);

impl Painter {
    pub fn new(language: Language) -> Painter {
        Painter(newcomer(language, Place::all()[0].viewport(), Rc::default()))
    }

    /// `address` is one of [`PAGES`].
    pub async fn draw(&mut self, address: &str, place: Place) -> String {
        let address = format!("{address}{}", if place.embed { "embed=1" } else { "" });
        self.0.viewport = place.viewport();
        visit(&mut self.0, Address::parse(&address), |language| language.read_source().ok());
        render(&self.0).await
    }
}
