//! What a search found.

use serde::{Deserialize, Serialize};

use super::score::{FORCED, WIN};
use super::written::{self, Written};
use crate::rithmomachia::Turn;

/// The turn that a search chose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    /// The best first, if they were asked for.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub lines: Vec<Line>,
}

/// A turn, and the play that the search expects after it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub(super) turns: Vec<Written<Turn>>,
    /// From the mover's side.
    pub score: i32,
}

impl Reply {
    /// The turns, both sides' together, to a forced win. Negative for a forced loss.
    pub fn forced(&self) -> Option<i32> {
        forced(self.score)
    }
}

impl Line {
    /// At least one.
    pub fn turns(&self) -> Vec<Turn> {
        self.turns.iter().map(|turn| turn.0).collect()
    }

    /// As [`Reply::forced`].
    pub fn forced(&self) -> Option<i32> {
        forced(self.score)
    }
}

fn forced(score: i32) -> Option<i32> {
    let size = score.saturating_abs();
    (size >= FORCED).then(|| score.signum() * (WIN - size))
}
