//! Playing Ludus Regularis.

mod status;
mod table;

pub use table::{LudusAction, LudusTable, Motion, Pace};
