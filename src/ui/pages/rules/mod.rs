//! The rules in full, each marked with where it comes from.

mod chapter;
mod comparison;
mod figures;
mod ludus;
mod page;
mod rithmomachia;
pub(super) mod sources;
mod survey;

pub use page::RulesPage;
