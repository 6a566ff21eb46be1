//! Playing Ludus Regularis.

mod entering;
mod live;
mod pace;
mod real_dice;
mod status;
mod table;

pub use real_dice::RealDice;
pub use table::LudusTable;
