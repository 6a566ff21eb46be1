//! The evaluation under rules with ransom, whose captures are so rare that they must be hunted for.

mod campaign;
mod cases;
mod dangers;
mod evaluation;
mod ground;
mod hunt;
mod lines;
mod plan;
mod route;
mod state;
mod threats;

pub(super) use evaluation::Hunting;
