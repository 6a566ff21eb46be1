//! What can happen in a live room.

use crate::live::{Key, RoomEvent};
use crate::model::edition::Relay;

#[derive(Clone, Debug, PartialEq)]
pub enum LiveAction {
    /// The host's relay, or that it names none.
    Found(Option<Relay>),
    Connected,
    Lost {
        is_refused: bool,
    },
    /// Each packet with its topic.
    Heard(Vec<(String, Vec<u8>)>),
    /// Half a second has passed.
    Tick,
    TypeName(String),
    Join {
        with_help: bool,
    },
    /// Asks for the seat that this key took.
    AskFor(Key),
    Do(Vec<RoomEvent>),
    /// Leaves a table's result for its next game, which it opens if nobody has.
    PlayAgain,
    /// Puts a question, or drops it.
    Ask(Option<Question>),
    GoOnByLinks,
    /// Keeps what was played by links as a game of its own.
    StayLive,
    Download,
}

/// What the room's dialog shows in place of its players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    /// The private link to this seat.
    Move,
    /// The link that carries the turns.
    Send,
    Leave,
    /// Whether this seat is the visitor's own, or else which is.
    Claim(Option<Key>),
    Remove(Key),
    /// Whether a class's chart should be cleared.
    Clear,
}
