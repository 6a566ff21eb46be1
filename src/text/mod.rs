//! Languages. Typed reasons become sentences here and nowhere else.

pub mod battle;
pub mod bidi;
mod bundles;
pub mod catalog;
pub mod coach;
mod errors;
mod formulas;
pub mod hazards;
pub mod help;
mod language;
pub mod learn;
pub mod locale;
pub mod ludus;
mod marks;
pub mod numbers;
pub mod odds;
pub mod order;
mod phrase;
mod refusals;
pub mod review;
mod sources;
pub mod study;

pub use language::Language;
pub(crate) use phrase::say;
pub use phrase::{Arg, Emphasis, Phrase, Run, Who, typeset};
pub use sources::{Resource, Sources};

/// Someone's text as it may stand in HTML or XML, between tags or double quotes.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;").replace('>', "&gt;")
}

/// Numbers in a row, as `4, 6, 8` or `36 + 25`.
pub(crate) fn joined(numbers: &[u16], between: &str) -> String {
    numbers.iter().map(u16::to_string).collect::<Vec<_>>().join(between)
}
