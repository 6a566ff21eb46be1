//! The evaluation under rules whose pyramids lose layers, where captures come thick and fast.

mod attacks;
mod evaluation;

pub(super) use evaluation::Melee;
