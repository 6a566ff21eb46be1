//! What a player can do.

use super::Square;

/// A piece's move from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Where it stood.
    pub from: Square,
    /// Where it stops.
    pub to: Square,
}

/// One turn. It reads and prints as `f4-f5`, `f4-f5xf12`, `xb2=d3`, `pay`, `yield` or `triumph`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A plain move.
    Move(Step),
    /// A capture, or a demand for ransom.
    Attack {
        /// The move made first, if any. The moved piece takes part in the attack.
        step: Option<Step>,
        /// The square of the piece attacked.
        victim: Square,
        /// In a demand, the square of the piece named as ransom.
        ransom: Option<Square>,
    },
    /// Gives up the piece that was demanded.
    Pay,
    /// Gives up the pyramid instead.
    Yield,
    /// Displays a progression, and wins.
    Triumph,
}

impl Turn {
    /// The move that the turn makes, if any.
    pub const fn step(self) -> Option<Step> {
        match self {
            Turn::Move(step) => Some(step),
            Turn::Attack { step, .. } => step,
            _ => None,
        }
    }

    /// The square that the turn attacks, if any.
    pub const fn victim(self) -> Option<Square> {
        match self {
            Turn::Attack { victim, .. } => Some(victim),
            _ => None,
        }
    }
}
