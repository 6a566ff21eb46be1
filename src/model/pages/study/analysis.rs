//! The engine's best lines in the position in view, as they deepen.

use crate::engine::Reply;
use crate::rithmomachia::Game;
use crate::text::{Phrase, learn};

/// Each search has so many nodes. The first gives lines at once, and the last takes many seconds.
const SEARCHES: [u64; 6] = [5_000, 30_000, 150_000, 750_000, 4_000_000, 16_000_000];

#[derive(Clone, Default, PartialEq)]
pub struct Analysis {
    pub reply: Option<Reply>,
    /// The best turn and the reason for it.
    pub advice: Option<Phrase>,
    searches: usize,
}

impl Analysis {
    /// The nodes of the next search, unless it has gone as deep as it will.
    pub fn wanted(&self) -> Option<u64> {
        SEARCHES.get(self.searches).copied()
    }

    pub(super) fn hear(&mut self, reply: Reply, game: &Game) {
        // It has found a forced result, or has no worker and so keeps its searches short.
        let stopped_early = self.wanted().is_none_or(|nodes| reply.nodes < nodes);
        self.searches = if stopped_early { SEARCHES.len() } else { self.searches + 1 };
        let known = self.reply.as_ref();
        if known.is_some_and(|known| known.depth > reply.depth) && reply.forced().is_none() {
            return;
        }
        if known.is_none_or(|known| known.turn != reply.turn) {
            self.advice = Some(learn::advice(game, reply.turn));
        }
        self.reply = Some(reply);
    }
}
