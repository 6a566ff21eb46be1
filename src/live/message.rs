//! What devices say to each other, and its signed form.

use serde::{Deserialize, Serialize};

use super::identity::is_signed_by;
use super::outline::Outline;
use super::{Bytes, Id, Identity, Key, Roll, RoomEvent, VERSION};

/// In bytes. A larger one is dropped unread.
pub const LARGEST_PACKET: usize = 4096;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    /// An event, after the entry with this id. Only the opening follows none.
    Entry(Option<Id>, RoomEvent),
    /// Asks the opener for a seat, under a name.
    Ask(String),
    /// A page, known by this number, has connected. Those who are there answer.
    Hello(u32),
    /// That page is still connected, and has this much of the history.
    Here(u32, Outline),
    Gone(u32),
    /// A pupil's throws in a round, from the one with this index on.
    Rolls(u32, usize, Vec<Roll>),
    /// How many throws of each seat the teacher has kept in a round.
    Counted(u32, Vec<usize>),
}

/// The version, the author's key, the signature, and then the message as JSON.
#[derive(Clone, Debug, PartialEq)]
pub struct Signed {
    pub author: Key,
    signature: [u8; 64],
    json: Vec<u8>,
}

pub(super) enum Unreadable {
    Damaged,
    Version(u8),
}

impl Signed {
    pub fn new(message: &Message, room: Id, identity: &Identity) -> Signed {
        let json = serde_json::to_vec(message).expect("texts and numbers are JSON");
        Signed { author: identity.key(), signature: identity.sign(&covered(room, &json)), json }
    }

    /// It does not check the signature.
    pub(super) fn read(bytes: &[u8]) -> Result<Signed, Unreadable> {
        let split = |rest: &[u8]| {
            let (&author, rest) = rest.split_first_chunk()?;
            let (&signature, json) = rest.split_first_chunk()?;
            Some(Signed { author: Bytes(author), signature, json: json.into() })
        };
        match bytes {
            [VERSION, rest @ ..] => split(rest).ok_or(Unreadable::Damaged),
            [other, ..] => Err(Unreadable::Version(*other)),
            [] => Err(Unreadable::Damaged),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        [&[VERSION][..], &self.author.0, &self.signature, &self.json].concat()
    }

    pub fn id(&self) -> Id {
        Bytes::digest(&[&self.author.0, &self.json])
    }

    pub(super) fn is_genuine(&self, room: Id) -> bool {
        is_signed_by(self.author, &covered(room, &self.json), &self.signature)
    }

    pub(super) fn message(&self) -> Option<Message> {
        serde_json::from_slice(&self.json).ok()
    }
}

/// The bytes that are signed. They include the version and the room, so a signature is valid in no other.
fn covered(room: Id, json: &[u8]) -> Vec<u8> {
    [&[VERSION][..], &room.0, json].concat()
}
