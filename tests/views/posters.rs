//! A poster is the page that takes its place.

use cloister::text::Language;
use cloister::ui::posters::{PAGES, Painter, Place};
use rand_core::RngCore;
use rand_pcg::Pcg32;

use crate::views::finish;

/// If this fails, a view has a new breakpoint: add it to `STEPS`.
#[test]
fn every_window_is_drawn_as_the_one_that_stands_for_its_kind() {
    let (mut chance, mut painter) = (Pcg32::new(965, 0), Painter::new(Language::ENGLISH));
    let drawn = Place::all();
    for (_, address) in PAGES.into_iter().cycle().take(800) {
        let mut below = |most: u32| (chance.next_u32() % most) as i32;
        let (width, height) = (200 + below(1500), 200 + below(1000));
        let place = Place { width, height, framed: below(2) == 0, embed: below(2) == 0 };
        let twin =
            *drawn.iter().find(|twin| twin.kind() == place.kind()).expect("its kind has one");
        let [own, poster] = [place, twin].map(|place| finish(painter.draw(address, place)));
        assert!(own == poster, "{address}: {place:?} is not drawn as {twin:?} is");
    }
}
