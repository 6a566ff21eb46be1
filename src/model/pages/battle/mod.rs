//! Playing Rithmomachia.

mod computer;
mod hand;
mod status;
mod table;

pub use hand::{Hand, Input};
pub use table::{BattleAction, BattleTable};
