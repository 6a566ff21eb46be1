//! What a board is given to draw, and what it reports. The model and the boards share only this.

mod battle;
mod ludus;

pub(crate) use battle::threats;
pub use battle::{BattleScene, Proof, Target, Touch};
pub use ludus::{LudusScene, Motion, Needle, Union};
