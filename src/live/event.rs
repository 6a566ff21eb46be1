//! All that can happen in a room.

use serde::{Deserialize, Serialize};

use super::Key;
use crate::record;

/// The options that a room takes from a game's address. The players are those who come.
const SHARED: [&str; 10] = [
    "rules",
    "victory",
    "position",
    "side",
    "mode",
    "ending",
    "field",
    "karitas",
    "unions",
    "karitas-twice",
];

/// What a room is for. A game's terms are names and values, as an address has them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Terms {
    Battle(Vec<(String, String)>),
    Ludus(Vec<(String, String)>),
    /// Ludus Regularis as version 1 opened it.
    Table(Vec<(String, String)>),
    Class,
}

impl Terms {
    pub fn is_shared(option: &str) -> bool {
        SHARED.contains(&option)
    }
}

/// The game on some terms, unless one of them is bad.
pub(super) fn start<T: record::Terms>(mut terms: T, given: &[(String, String)]) -> Option<T::Game> {
    for (name, value) in given {
        terms.set(Terms::is_shared(name).then_some(name)?, value).ok()?;
    }
    let (game, clash) = terms.start();
    clash.is_none().then_some(game)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RoomEvent {
    Open(Terms),
    /// The author sets their own name, before the game.
    Name(String),
    /// A player takes a seat, or a teacher gives one.
    Seat(Key, String),
    /// The opener of a battle has seen who joined, so no other can now come first.
    Welcome,
    /// The author's key is on a second device.
    Moved,
    /// The second key shares the seat that the first took. From that seat itself, it vouches for the key.
    Admit(Key, Key),
    /// Turns down a key that asks for a seat, or takes back the author's own seat from it.
    Refuse(Key),
    Remove(Key),
    /// Takes a removed pupil's throws out of the chart.
    Strike(Key),
    /// Undoes a removal.
    Restore(Key),
    /// The opener of a table changes how its game will end.
    Ending(String),
    Start,
    /// A turn or a throw, as a record writes it.
    Turn(String),
    OfferDraw,
    AnswerDraw(bool),
    Resign,
    AskTakeBack,
    AnswerTakeBack(bool),
    /// A rematch, which in a battle each side must ask for. In a class it clears the chart.
    Again,
    DeclineAgain,
    /// The others' devices throw for this player from now on.
    StandIn(Key),
    /// The author throws for themselves again.
    Return,
    Pause(bool),
}

/// Which of a room's games is on, and how often its board has changed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment {
    pub round: u32,
    pub step: u32,
}

impl RoomEvent {
    pub(super) fn is_seating(&self) -> bool {
        use RoomEvent::*;
        let is_by_opener = matches!(self, Welcome | Remove(_) | Strike(_) | Restore(_));
        is_by_opener || matches!(self, Name(_) | Seat(..) | Moved | Admit(..) | Refuse(_))
    }

    /// Whether the device does it unasked.
    pub(super) fn is_automatic(&self) -> bool {
        matches!(self, RoomEvent::Welcome | RoomEvent::Moved)
    }

    /// Whether an event that was made at the moment `then` may still be applied `now`.
    pub(super) fn holds(&self, then: Moment, now: Moment) -> bool {
        use RoomEvent::*;
        match self {
            Turn(_) | AnswerDraw(_) | AskTakeBack | AnswerTakeBack(_) => then == now,
            Admit(..) | Refuse(_) | Remove(_) | Restore(_) | Moved => true,
            _ => then.round == now.round,
        }
    }
}

/// What a legal event did to the board.
pub(super) enum Change {
    None,
    Step,
    Round,
}
