//! The three boards. Each is given what to draw and reports what was touched; none knows the model.
//!
//! With nobody to report to, a board is a picture, and can stand inside another `<svg>`.

pub mod battle;
pub mod checker;
pub mod dice;
pub mod round;
pub mod square;
pub mod virtues;
