//! What Rithmomachia teaches, with no browser in it: lessons and puzzles with their checker, the
//! review of a game, and the mathematics of the armies. `docs/learning.md` describes it.

pub mod armies;
mod attempt;
mod exercise;
pub mod music;
mod progress;
pub mod progressions;
pub mod review;

pub use attempt::{Attempt, Mistake};
pub use exercise::{Aim, Exercise, GRADES, LESSONS, SKIRMISH, TOPICS};
pub use progress::Progress;
