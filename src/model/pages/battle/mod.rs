//! Playing Rithmomachia.

mod choices;
mod coaching;
mod computer;
mod ending;
mod guide;
mod live;
mod marks;
mod prompts;
mod selection;
mod state;
mod status;
mod undoing;

pub use coaching::Coaching;
pub use ending::Ending;
pub use guide::Card;
pub(in crate::model) use guide::invitation;
pub use selection::Selection;
pub use state::BattleState;
