//! The yardsticks that the engine is measured against. They are left out of the wasm builds.

mod generator;
mod player;

pub use generator::{plain_perft, plain_turns};
pub use player::plain_choice;
