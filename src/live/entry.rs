//! An event in a room's history. Its id covers all that came before, and so does its signature.

use serde::{Deserialize, Serialize};

use super::bytes::{Signature, decode};
use super::identity::is_signed_by;
use super::{Bytes, Id, Identity, Key, Moment, RoomEvent};

/// Begins an entry that stands alone, and what is signed of any.
pub(super) const ENTRY: u8 = 1;

/// An entry's text, which has been the same in every version.
#[derive(Serialize, Deserialize)]
struct Text<Event> {
    entry: (Option<Id>, Event),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub id: Id,
    /// Only the opening follows none.
    pub(super) parent: Option<Id>,
    pub author: Key,
    pub(super) event: RoomEvent,
    /// A later one by the same author stands for it.
    pub(super) signature: Option<Signature>,
    /// Of its text, in bytes.
    pub(super) size: usize,
    /// The room's moment before the event, once it is in a history.
    pub(super) moment: Moment,
}

impl Entry {
    pub(super) fn unsigned(parent: Option<Id>, author: Key, event: RoomEvent) -> Entry {
        let text = text(parent, &event);
        let (id, size) = (Bytes::digest(&[&author.0, &text]), text.len());
        Entry { id, parent, author, event, signature: None, size, moment: Moment::default() }
    }

    pub fn signed(parent: Option<Id>, event: RoomEvent, room: Id, identity: &Identity) -> Entry {
        let entry = Entry::unsigned(parent, identity.key(), event);
        Entry { signature: Some(identity.sign(&entry.covered(room))), ..entry }
    }

    /// Reads one that stands alone, as version 1 stored and sent them: its author, signature and text.
    pub(super) fn read(bytes: &[u8]) -> Option<Entry> {
        let (&author, rest) = bytes.strip_prefix(&[ENTRY])?.split_first_chunk()?;
        let (&signature, text) = rest.split_first_chunk()?;
        let Text { entry: (parent, event) } = serde_json::from_slice(text).ok()?;
        let entry = Entry::unsigned(parent, Bytes(author), event);
        Some(Entry { signature: Some(Bytes(signature)), ..entry })
    }

    pub fn read_stored(text: &str) -> Option<Entry> {
        Entry::read(&decode(text)?)
    }

    pub(super) fn is_genuine(&self, room: Id) -> bool {
        self.signature.is_some_and(|own| is_signed_by(self.author, &self.covered(room), own))
    }

    /// The bytes that are signed. They include the room, so a signature is valid in no other.
    fn covered(&self, room: Id) -> Vec<u8> {
        [&[ENTRY][..], &room.0, &text(self.parent, &self.event)].concat()
    }
}

fn text(parent: Option<Id>, event: &RoomEvent) -> Vec<u8> {
    serde_json::to_vec(&Text { entry: (parent, event) }).expect("texts and numbers are JSON")
}
