//! Playing Rithmomachia.

mod computer;
mod hand;
mod scene;
mod status;
mod table;

pub use hand::{Hand, Input};
pub use scene::{Proof, Scene, Target};
pub use table::{BattleAction, BattleTable};
