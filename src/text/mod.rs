//! Languages. Typed reasons become sentences here and nowhere else.

pub mod battle;
pub mod catalog;
pub mod course;
mod errors;
mod language;
pub mod ludus;
mod phrase;
mod plural;
mod refusals;
mod resolver;

pub use language::Language;
pub(crate) use phrase::say;
pub use phrase::{Arg, Emphasis, Phrase, Who};
