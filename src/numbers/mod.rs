//! The mathematics of Rithmomachia: its armies, its progressions and their music.

pub mod armies;
pub mod music;
pub mod progressions;
