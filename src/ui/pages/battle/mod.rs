//! A game of Rithmomachia.

mod dialogs;
pub mod page;
mod progressions;
mod tray;
mod turns;
