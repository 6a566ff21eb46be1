//! A game of Ludus Regularis.

pub(super) mod centre;
mod dialogs;
mod judging;
pub mod page;
mod players;
pub(super) mod real_dice;
mod throws;
