//! The mathematics of the armies, in words.

use super::{Phrase, say};
use crate::numbers::armies::{Means, Place, Strike};
use crate::numbers::music::Interval;
use crate::rithmomachia::clauses::Pyramids;
use crate::rithmomachia::{Operation, Rules};

/// How a number is made from those above it: `20 × 5/4`. A root is made of nothing.
pub fn derivation(place: Place) -> String {
    match (place.row, place.ratio()) {
        (0, _) => String::new(),
        (1, _) => format!("{0}×{0}", place.root),
        (_, Some((high, low))) => format!("{}×{high}/{low}", place.above(1)),
        _ => format!("{}+{}", place.above(2), place.above(1)),
    }
}

/// Where a number comes from, in a sentence.
pub fn origin(place: Place) -> Phrase {
    const SUPERPARTICULARS: [&str; 8] = [
        "sesquialtera",
        "sesquitertia",
        "sesquiquarta",
        "sesquiquinta",
        "sesquisexta",
        "sesquiseptima",
        "sesquioctava",
        "sesquinona",
    ];
    let (high, low) = place.ratio().unwrap_or((1, 1));
    let (above, higher) = (place.above(place.row.min(1)), place.above(place.row.min(2)));
    say!(
        format!("origin-{}", place.row),
        number = place.number(),
        root = place.root,
        above = above,
        higher = higher,
        high = high,
        low = low,
        part = above / low,
        latin = SUPERPARTICULARS[usize::from(place.root - 2)]
    )
}

pub fn strike(Strike { means, number, .. }: Strike) -> Phrase {
    match means {
        Means::Meeting => say!("sum-meeting", number = number),
        Means::Assault(equation) | Means::Ambush { equation, .. } => {
            Phrase::verbatim(equation.to_string())
        }
    }
}

/// What a strike's arithmetic leaves unsaid: that it asks a ransom or takes a layer, or that it is
/// an assault, where an ambush could have the same sign.
pub fn remark(Strike { victim, means, number, .. }: Strike, rules: Rules) -> Option<Phrase> {
    let is_ambiguous = rules.operations().contains(&Operation::Product);
    let assault = (is_ambiguous && matches!(means, Means::Assault(_))).then(|| say!("by-assault"));
    let layer = match rules.description().pyramids {
        Pyramids::Ransomed => (!victim.falls_to(number)).then(|| say!("numbers-ransom")),
        Pyramids::Layered { .. } => {
            (number != victim.number()).then(|| say!("piece-layer", number = number))
        }
    };
    assault
        .into_iter()
        .chain(layer)
        .reduce(|first, second| say!("numbers-both", first = first, second = second))
}

pub fn interval(interval: Interval) -> Phrase {
    let (high, low) = interval.ratio();
    match interval.latin() {
        Some(_) => say!(format!("interval-{high}-{low}")),
        None => say!("interval-other", count = interval.semitones()),
    }
}
