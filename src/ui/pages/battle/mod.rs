//! A game of Rithmomachia.

mod dialogs;
mod ending;
mod face_to_face;
pub mod page;
mod progressions;
mod prompt;
mod tools;
mod tray;
mod turns;
mod victory;
