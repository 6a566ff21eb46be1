//! The evaluation under rules whose pyramids lose layers, where captures come thick and fast.

mod attacks;
mod evaluation;
mod pressure;

pub(super) use evaluation::Melee;
