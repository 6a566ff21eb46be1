//! The lessons and puzzles of Rithmomachia, and their checker. `docs/exercises.md` describes them.

mod attempt;
mod exercise;
mod practice;
mod progress;
mod themes;

pub use attempt::{Attempt, Mistake};
pub use exercise::{Aim, Exercise};
pub use practice::Practice;
pub use progress::{Progress, Streak, daily_id};
pub use themes::{Grade, Lesson, SKIRMISH, Topic};
