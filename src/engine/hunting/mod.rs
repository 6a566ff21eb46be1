//! The evaluation under rules with ransom, whose captures are so rare that they must be hunted for.

mod cases;
mod dangers;
mod evaluation;
mod lines;
mod state;
mod threats;

pub(super) use evaluation::Hunting;
