//! What a search found.

use serde::{Deserialize, Serialize};

use super::score::{FORCED, WIN};
use super::written;
use crate::rithmomachia::Turn;

/// The turn that a search chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// The turn.
    #[serde(with = "written")]
    pub turn: Turn,
    /// From the mover's side; see [`PRISONER`](super::PRISONER).
    pub score: i32,
    /// The deepest search completed.
    pub depth: u8,
    /// The positions searched.
    pub nodes: u64,
}

impl Reply {
    /// The turns, both sides' together, to a forced win. Negative for a forced loss.
    pub fn forced(&self) -> Option<i32> {
        let size = self.score.saturating_abs();
        (size >= FORCED).then(|| self.score.signum() * (WIN - size))
    }
}
