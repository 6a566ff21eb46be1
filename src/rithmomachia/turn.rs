//! What a player can do.

use super::Square;
use super::geometry::Line;

/// A piece's move from one square to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    /// Where it stood.
    pub from: Square,
    /// Where it stops.
    pub to: Square,
}

impl Step {
    /// Whether a legal move is a leap, which passes over anything, and not a march along a line.
    pub fn is_leap(self) -> bool {
        Line::joining(self.from, self.to).is_none()
    }
}

/// One turn. It reads and prints as `f4-f5`, `f4-f5xf12`, `xb2=d3`, `pay`, `yield` or `triumph`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// A move. Under rules whose captures happen by themselves, it may also take pieces.
    Move(Step),
    /// A capture, or a demand for ransom.
    Attack {
        /// The move made first, if any. The moved piece takes part in the attack. Under some rules
        /// it ends on the victim's square.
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
    /// Whether it names a ransom, and so takes nothing yet.
    pub(crate) const fn is_demand(self) -> bool {
        matches!(self, Turn::Attack { ransom: Some(_), .. })
    }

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
