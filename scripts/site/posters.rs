//! Prints every poster as JSON, for `posters.js` to trim and pack.

use std::collections::BTreeMap;

use cloister::text::Language;
use cloister::ui::posters::{PAGES, Painter, Place, STEPS};
use serde::Serialize;

/// A page's posters.
#[derive(Default, Serialize)]
struct Series {
    /// For each kind of place, the number of its poster.
    kinds: BTreeMap<usize, usize>,
    /// By language.
    drawings: BTreeMap<&'static str, Vec<String>>,
}

async fn series(address: &str) -> Series {
    let (mut series, mut english) = (Series::default(), Painter::new(Language::ENGLISH));
    let mut distinct: Vec<(Place, String)> = Vec::new();
    for place in Place::all() {
        let drawing = english.draw(address, place).await;
        let known = distinct.iter().position(|(_, known)| *known == drawing);
        series.kinds.insert(place.kind(), known.unwrap_or(distinct.len()));
        distinct.extend(known.is_none().then_some((place, drawing)));
    }
    for language in Language::ours() {
        let (mut painter, drawings) =
            (Painter::new(language), series.drawings.entry(language.code).or_default());
        for &(place, _) in &distinct {
            drawings.push(painter.draw(address, place).await);
        }
    }
    series
}

fn main() -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let draw =
        |(name, address)| (name, tokio::task::LocalSet::new().block_on(&runtime, series(address)));
    println!("{}", serde_json::json!({ "steps": STEPS, "pages": BTreeMap::from(PAGES.map(draw)) }));
    Ok(())
}
