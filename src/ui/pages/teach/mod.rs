//! For teachers: the lessons for a class, each with its plan, its worksheet and the answers.

pub mod page;
pub mod plan;
pub mod worksheet;
