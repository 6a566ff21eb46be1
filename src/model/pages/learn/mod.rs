//! The lessons and the puzzles.

mod drill;
mod syllabus;

pub use drill::{Drill, DrillAction, Series};
pub use syllabus::Syllabus;
