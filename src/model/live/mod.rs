//! Live play on the page: a room's [`Peer`](crate::live::Peer) behind the ordinary boards.

mod battle;
mod class;
mod connection;
mod ludus;
mod roster;
mod session;
mod view;

pub(super) use connection::Exit;
pub(super) use session::Session;
pub use view::{ClassView, LivePage, LiveView, Part, Roster, RosterLine};
