//! The protocol of live play, with no browser and no network in it. `docs/live.md` describes it.
//!
//! A room's history is a line of signed [`RoomEvent`]s, each naming the one before. Every device keeps
//! that line and replays it by the rules. A [`Peer`] is one device's part.

mod battle;
mod bytes;
mod event;
mod identity;
mod invitation;
mod ledger;
mod log;
mod ludus;
mod member;
mod message;
mod outline;
mod peer;
mod presence;
mod room;

pub use battle::{Battle, Request};
pub use bytes::{Bytes, Id, Key};
pub use event::{Moment, RoomEvent, Terms};
pub use identity::Identity;
pub use invitation::{BadInvitation, Invitation};
pub use ledger::{Ledger, MOST_ROLLS, Roll};
pub use ludus::Ludus;
pub use member::Member;
pub use message::{LARGEST_PACKET, Message, Signed};
pub use peer::{Kept, Peer, Post};
pub use room::{MOST_PUPILS, Play, Room};

/// The version of the protocol, and so of an invitation.
pub const VERSION: u8 = 1;

/// Gives bits that nobody can foresee.
pub type Random = std::rc::Rc<dyn Fn() -> u64>;
