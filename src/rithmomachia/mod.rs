//! Rithmomachia, the battle of numbers, under four sets of rules.
//!
//! A [`Game`] holds the agreed [`Rules`] and [`Victory`] and every [`Position`] so far.
//! Each of these, and each [`Turn`], reads and prints its written form.

mod arithmetic;
mod army;
mod attack;
pub(crate) mod bitsets;
pub(crate) mod board;
mod capture;
pub(crate) mod clauses;
pub(crate) mod description;
mod destinations;
pub(crate) mod game;
pub(crate) mod geometry;
mod layers;
pub(crate) mod lookup;
mod miss;
pub(crate) mod movement;
mod notation;
mod piece;
mod position;
mod progression;
mod prospect;
mod refusal;
mod rules;
mod setup;
mod shape;
mod side;
mod siege;
mod square;
mod strikes;
pub(crate) mod suspects;
mod taking;
mod triumph;
mod turn;
mod victory;

pub use arithmetic::{Equation, Operation};
pub use capture::{Capture, Method};
pub use game::{Game, Outcome};
pub use miss::Miss;
pub use notation::{NotationError, PositionError};
pub use piece::Piece;
pub use position::Position;
pub use progression::{Kind, Progression};
#[doc(hidden)]
pub use prospect::{Member, Prospect};
pub use refusal::IllegalTurn;
pub use rules::Rules;
pub use setup::{Misfit, Setup, SetupError};
pub use shape::Shape;
pub use side::{BySide, Side};
pub use square::Square;
pub use taking::Taking;
pub use triumph::Triumph;
pub use turn::{Step, Turn};
pub use victory::{Victory, VictoryError};
