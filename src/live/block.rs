//! A run of entries, with each author's last signature. A history is stored and sent in blocks,
//! so a turn rewrites only the last, and the relay keeps few messages.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::bytes::{Signature, decode, encode, pack, unpack};
use super::{Entry, Id, Key, RoomEvent};

const MOST_ENTRIES: usize = 200;
/// A block is closed once its entries have so many bytes, as JSON.
const FULL: usize = 14_000;
/// The bytes of a key and a signature, as JSON.
const AUTHOR: usize = 140;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    parent: Option<Id>,
    authors: Vec<(Key, Signature)>,
    /// Each with the index of its author.
    events: Vec<(usize, RoomEvent)>,
}

impl Block {
    /// `None` if there is no entry, or an author's last has no signature.
    pub fn of(entries: &[Entry]) -> Option<Block> {
        let (mut authors, mut events) = (Vec::<(Key, Signature)>::new(), Vec::new());
        for entry in entries.iter().rev() {
            let known = authors.iter().position(|&(key, _)| key == entry.author);
            events.push((known.unwrap_or(authors.len()), entry.event.clone()));
            if known.is_none() {
                authors.push((entry.author, entry.signature?));
            }
        }
        events.reverse();
        Some(Block { parent: entries.first()?.parent, authors, events })
    }

    /// Each author's last has a signature, which is not yet checked. Empty if the block is malformed.
    pub fn entries(&self) -> Vec<Entry> {
        let is_unowned = |&(author, _): &(usize, _)| author >= self.authors.len();
        if self.events.len() > MOST_ENTRIES || self.events.iter().any(is_unowned) {
            return Vec::new();
        }
        let (mut entries, mut parent) = (Vec::new(), self.parent);
        for (author, event) in &self.events {
            let entry = Entry::unsigned(parent, self.authors[*author].0, event.clone());
            parent = Some(entry.id);
            entries.push(entry);
        }
        let mut signatures: Vec<_> = self.authors.iter().map(|&(_, own)| Some(own)).collect();
        for (entry, (author, _)) in entries.iter_mut().zip(&self.events).rev() {
            entry.signature = signatures[*author].take();
        }
        entries
    }

    /// How many of these entries go in the block that begins with them. Every device cuts alike.
    pub(super) fn length(entries: &[Entry]) -> usize {
        let (mut authors, mut size) = (Vec::new(), 0);
        let fits = |entry: &&Entry| {
            let has_room = size < FULL;
            if !authors.contains(&entry.author) {
                authors.push(entry.author);
                size += AUTHOR;
            }
            size += entry.size;
            has_room
        };
        entries.iter().take(MOST_ENTRIES).take_while(fits).count()
    }
}

impl fmt::Display for Block {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&encode(&pack(self)))
    }
}

impl FromStr for Block {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Block, Self::Err> {
        decode(text).and_then(|bytes| unpack(&bytes)).ok_or("not a block")
    }
}
