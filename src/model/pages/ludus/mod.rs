//! Playing Ludus Regularis.

mod entering;
mod live;
mod pace;
mod real_dice;
mod state;
mod status;

pub use real_dice::RealDice;
pub use state::LudusState;
