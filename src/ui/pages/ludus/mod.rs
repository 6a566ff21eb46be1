//! A game of Ludus Regularis.

mod centre;
mod dialogs;
pub mod page;
mod players;
mod real_dice;
mod throws;
