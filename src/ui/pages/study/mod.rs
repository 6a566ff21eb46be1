//! The study board.

mod advantage;
mod dialogs;
mod figure;
mod lines;
mod outlets;
pub mod page;
mod setup;
mod tree;
