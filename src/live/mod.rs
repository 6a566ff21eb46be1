//! The protocol of live play, with no browser and no network in it. `docs/live.md` describes it.
//!
//! A room's history is a line of signed [`RoomEvent`]s, each naming the one before. Every device keeps
//! that line and replays it by the rules. A [`Peer`] is one device's part.

mod battle;
mod block;
mod bytes;
mod entry;
mod event;
mod fork;
mod history;
mod identity;
mod invitation;
mod ledger;
mod ludus;
mod member;
mod message;
mod peer;
mod presence;
mod room;
mod seating;
mod topic;

pub use battle::{Battle, Request};
pub use block::Block;
pub use bytes::{Bytes, Id, Key, Secret};
pub use entry::Entry;
pub use event::{Moment, RoomEvent, Terms};
pub use identity::Identity;
pub use invitation::{BadInvitation, Invitation, unwrapped};
pub use ledger::{Ledger, MOST_ROLLS, Roll, Rolls};
pub use ludus::Ludus;
pub use member::Member;
pub use message::{LARGEST_PACKET, Message, Packet};
pub use peer::{Kept, Peer};
pub use room::{Play, Room};
pub use seating::MOST_PUPILS;
pub use topic::Post;

/// Gives bits that nobody can foresee.
pub type Random = std::rc::Rc<dyn Fn() -> u64>;
