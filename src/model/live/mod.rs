//! Live play on the page: a room's [`Peer`](crate::live::Peer) behind the ordinary boards.

mod banner;
mod battle;
mod class;
mod connection;
mod joining;
mod links;
mod ludus;
mod questions;
mod roster;
mod saving;
mod session;
mod view;

pub(super) use connection::Exit;
pub(super) use links::is_whole;
pub(super) use session::Session;
pub use view::{ClassView, LivePage, LiveView, Part, Prompt, Roster, RosterLine};
