//! Rithmomachia, the battle of numbers, after Smith & Eaton (1911).
//!
//! A [`Game`] holds the agreed [`Rules`] and [`Victory`] and every [`Position`] so far.
//! Each of these, and each [`Turn`], reads and prints its written form.

mod army;
mod attack;
pub(crate) mod board;
mod capture;
pub(crate) mod game;
pub(crate) mod geometry;
mod notation;
pub(crate) mod piece;
mod position;
mod progression;
mod prospect;
mod refusal;
mod rules;
mod setup;
mod side;
mod square;
pub(crate) mod triumph;
mod turn;
mod victory;

pub use capture::{Capture, Method};
pub use game::{Game, Outcome};
pub use notation::{NotationError, PositionError};
pub use piece::{Piece, Shape};
pub use position::Position;
pub use progression::{Kind, Progression};
pub use refusal::{IllegalTurn, Miss};
pub use rules::Rules;
pub use setup::{Setup, SetupError};
pub use side::{BySide, Side};
pub use square::Square;
pub use triumph::Triumph;
pub use turn::{Step, Turn};
pub use victory::{Victory, VictoryError};

#[doc(hidden)]
pub use prospect::{Member, Prospect};
