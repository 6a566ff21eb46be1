//! The study board.

mod advantage;
mod dialogs;
mod figure;
mod keys;
mod lines;
mod outlets;
pub mod page;
mod setup;
mod tree;
