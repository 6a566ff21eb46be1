//! The lessons and the puzzles.

mod drill;
mod series;
mod syllabus;

pub use drill::Drill;
pub use series::{Dates, Series, SetExercise};
pub use syllabus::{Syllabus, lessons_on};
