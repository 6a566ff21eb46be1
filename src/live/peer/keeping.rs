//! What a device stores of a room, and takes from its other tabs or from a link.

use serde::{Deserialize, Serialize};

use super::Peer;
use crate::live::{Block, Entry, Id, Identity, Key, Ledger, Secret};

/// More than ends a battle. At a table, anyone can have the last throws made again.
const MOST_IN_ENDING: usize = 10;

/// All but the history and a class's throws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kept {
    pub secret: Secret,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    asking: Option<Key>,
    /// The last entry that the relay is known to have had.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    delivered: Option<Id>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    forgotten: bool,
    /// The block that ended the game, while another player may lack it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    ending: Option<String>,
}

impl Peer {
    pub fn kept(&self) -> Kept {
        let is_owed = self.room().is_some_and(|room| room.is_finished()) && !self.is_closed();
        // With the entry before this device's own, whose author may have signed past it since.
        let (entries, own) = (self.history.entries(), self.own_latest().len());
        let is_owed = is_owed && (1..=MOST_IN_ENDING).contains(&own);
        let ending =
            is_owed.then(|| Block::of(&entries[entries.len().saturating_sub(own + 1)..])).flatten();
        Kept {
            secret: self.identity.secret(),
            asking: self.asking(),
            delivered: self.history.entries()[..self.delivered].last().map(|entry| entry.id),
            forgotten: self.was_forgotten,
            ending: ending.map(|block| block.to_string()),
        }
    }

    /// The id of each block's last entry, which changes when the block does.
    pub fn tips(&self) -> Vec<Id> {
        self.history.tips().collect()
    }

    pub fn block(&self, number: usize) -> Option<Block> {
        self.history.block(number)
    }

    /// Takes what this device has stored, and its seat. The signatures were checked on arrival.
    pub fn merge(&mut self, kept: &Kept, runs: Vec<Vec<Entry>>) {
        if kept.secret != self.identity.secret() {
            self.identity = Identity::new(kept.secret);
        }
        let is_first = self.room().is_none();
        runs.into_iter().for_each(|run| self.add(run));
        self.delivered = self.delivered.max(self.history.length_to(kept.delivered).unwrap_or(0));
        self.asking = kept.asking.or(self.asking);
        self.was_forgotten |= is_first && kept.forgotten;
        if let Some(ending) = kept.ending.as_ref().and_then(|text| text.parse::<Block>().ok()) {
            self.ending = ending.entries();
        }
    }

    pub fn merge_throws(&mut self, ledger: &Ledger) {
        self.ledger.merge(ledger);
    }

    /// Takes a block that came by a link. `false` if it is not of this room.
    pub fn receive(&mut self, block: &Block) -> bool {
        let run = block.entries();
        self.history.verifies(&run).then(|| self.add(run)).is_some()
    }
}
