//! The mathematics of Rithmomachia.

pub mod armies;
pub mod music;
pub mod progressions;
mod tabs;
