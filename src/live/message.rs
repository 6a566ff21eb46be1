//! What goes through the relay, before it is sealed.

use serde::{Deserialize, Serialize};

use super::bytes::{Signature, pack, unpack};
use super::identity::is_signed_by;
use super::presence::Here;
use super::{Block, Bytes, Entry, Id, Identity, Key, Rolls};

/// In bytes. A larger one is dropped unread.
pub const LARGEST_PACKET: usize = 16_384;

const VERSION: u8 = 2;
const BLOCK: u8 = 0;
const MESSAGE: u8 = 1;

/// What a device says beside the history. None does harm if it is replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Message {
    Here(Here),
    /// The connection with this number has ended.
    Gone(u32),
    /// Asks for the seat that this key took.
    Ask(Key),
    /// All of a pupil's throws in a round.
    Rolls(u32, Rolls),
    /// How many throws the teacher has stored in a round, by the start of each pupil's key.
    Counted(u32, Vec<(u32, usize)>),
}

/// A message that has been neither checked nor read.
pub struct Signed {
    pub author: Key,
    signature: Signature,
    packed: Vec<u8>,
}

impl Signed {
    pub(super) fn open(&self, room: Id) -> Option<Message> {
        let is_genuine = is_signed_by(self.author, &covered(room, &self.packed), self.signature);
        is_genuine.then(|| unpack(&self.packed))?
    }
}

pub enum Packet {
    Entries(Vec<Entry>),
    Message(Signed),
}

impl Packet {
    pub fn of_block(block: &Block) -> Vec<u8> {
        [&[VERSION, BLOCK][..], &pack(block)].concat()
    }

    pub fn of_message(message: &Message, room: Id, identity: &Identity) -> Vec<u8> {
        let packed = pack(message);
        let signature = identity.sign(&covered(room, &packed));
        [&[VERSION, MESSAGE][..], &identity.key().0, &signature.0, &packed].concat()
    }

    /// It checks no signature.
    pub(super) fn read(bytes: &[u8]) -> Option<Packet> {
        Some(match bytes {
            [VERSION, BLOCK, packed @ ..] => Packet::Entries(unpack::<Block>(packed)?.entries()),
            [VERSION, MESSAGE, rest @ ..] => {
                let (&author, rest) = rest.split_first_chunk()?;
                let (&signature, packed) = rest.split_first_chunk()?;
                let (author, signature) = (Bytes(author), Bytes(signature));
                Packet::Message(Signed { author, signature, packed: packed.into() })
            }
            // A relay may still hold a turn of version 1.
            _ => Packet::Entries(vec![Entry::read(bytes)?]),
        })
    }
}

fn covered(room: Id, packed: &[u8]) -> Vec<u8> {
    [&[VERSION][..], &room.0, packed].concat()
}
