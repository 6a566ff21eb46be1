//! The odds of Ludus Regularis, and its virtues.

pub mod chapter;
mod chart;
mod choosers;
mod findings;
mod links;
pub(super) mod own_throws;
pub mod pasting;
mod prediction;
mod sampling;
mod scatter;
mod table;
mod throws;
mod trials;
pub mod virtue;
mod virtues;
