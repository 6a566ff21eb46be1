//! Playing Ludus Regularis.

mod entering;
mod judging;
mod live;
mod pace;
mod real_dice;
mod settling;
mod state;
mod status;

pub use judging::Judging;
pub use real_dice::RealDice;
pub use state::LudusState;
