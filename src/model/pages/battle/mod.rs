//! Playing Rithmomachia.

mod choices;
mod coaching;
mod computer;
mod guide;
mod hand;
mod live;
mod marks;
mod prompts;
mod status;
mod table;
mod undoing;

pub use coaching::Coaching;
pub use guide::Card;
pub(in crate::model) use guide::invitation;
pub use hand::Hand;
pub use table::BattleTable;
