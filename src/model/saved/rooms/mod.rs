//! Live rooms in storage. Each has a seat, and its history in blocks until its game is finished.
//! Every game also has an ordinary save, and deleting the latest deletes the room.

mod open;
mod version_1;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub(in crate::model) use open::StoredRoom;
pub(in crate::model) use version_1::upgrade;

use super::{Storage, games};
use crate::live::{Id, Invitation, Kept};
use crate::record::Played;
use crate::route::{LiveOptions, Route};

const ROOMS: &str = "cloister:live:2:";
/// A room's name in storage has so many letters. It begins the id of each of its games.
const NAME: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// The game waits for its players.
    Gathering,
    Live,
    /// The relay does not have this player's last turn.
    Sending,
    Finished,
    ByLinks,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    invitation: String,
    #[serde(flatten)]
    kept: Kept,
    pub standing: Standing,
    /// The round of the latest saved game, and its [`progress`] in the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    game: Option<(u32, String)>,
    /// The last entry, by which other tabs see a change.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    head: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub class: Option<Class>,
    /// When it last changed, in milliseconds since 1970.
    pub saved: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub is_teacher: bool,
    pub throws: usize,
}

impl Seat {
    fn read(storage: &Storage, name: &str) -> Option<Seat> {
        serde_json::from_str(&storage.get(&format!("{ROOMS}{name}"))?).ok()
    }

    pub fn route(&self) -> Route {
        Route::Live(LiveOptions { room: self.invitation.clone().into(), ..LiveOptions::default() })
    }

    /// The id of its latest saved game.
    fn game_id(&self, name: &str) -> Option<String> {
        self.game.as_ref().map(|&(round, _)| game_id(name, round))
    }

    /// Whether a saved game is as the room left it.
    fn has_filed(&self, played: &Played) -> bool {
        self.game.as_ref().is_some_and(|(_, filed)| *filed == progress(played))
    }

    /// Whether its saved game opens in the room.
    pub fn is_live(&self, played: &Played) -> bool {
        !matches!(self.standing, Standing::Finished | Standing::ByLinks)
            && (played.result() == "open" || self.has_filed(played))
    }
}

fn name_of(room: Id) -> String {
    room.0[..NAME / 2].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// The same on every device, so that a link can carry the game on.
fn game_id(name: &str, round: u32) -> String {
    format!("{name}{round:02x}")
}

/// A game's length and result, which show whether a link has carried it on.
fn progress(played: &Played) -> String {
    format!("{} {}", played.length(), played.result())
}

/// The seat in which this was the latest game.
pub fn of_game(storage: &Storage, id: &str) -> Option<Seat> {
    let name = id.get(..NAME)?;
    Seat::read(storage, name).filter(|seat| seat.game_id(name).as_deref() == Some(id))
}

/// Every key of a room, given its name or its latest game's id.
pub(super) fn keys(storage: &Storage, id: &str) -> Vec<String> {
    let is_room = id.len() == NAME || of_game(storage, id).is_some();
    let Some(name) = id.get(..NAME).filter(|_| is_room) else { return Vec::new() };
    let prefix = format!("{ROOMS}{name}");
    storage.keys().into_iter().filter(|key| key.starts_with(&prefix)).collect()
}

/// Whether a key holds a block or a class's throws. Two copies of those are joined when the room is opened.
pub(super) fn is_part(key: &str) -> bool {
    key.strip_prefix(ROOMS).is_some_and(|rest| rest.contains(':'))
}

/// Whether a seat from elsewhere should replace the stored one, which is only asked for, or is a game behind.
pub(super) fn is_outdated(storage: &Storage, key: &str, text: &str) -> bool {
    let stored = key.strip_prefix(ROOMS).and_then(|name| Seat::read(storage, name));
    let round = |seat: &Seat| seat.game.as_ref().map(|&(round, _)| round);
    stored.zip(serde_json::from_str::<Seat>(text).ok()).is_some_and(|(old, new)| {
        round(&old) < round(&new) && (old.game.is_none() || old.kept.secret == new.kept.secret)
    })
}

/// A room that is not finished.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenRoom {
    pub name: String,
    pub seat: Seat,
    /// The id of its saved game. A class has none, nor has someone who only asks for a seat.
    pub game: Option<String>,
}

/// The latest first.
pub fn unfinished(storage: &Storage) -> Vec<OpenRoom> {
    let read = |key: String| {
        let name = key.strip_prefix(ROOMS)?.strip_suffix(":0")?;
        let seat = Seat::read(storage, name)?;
        let game = seat.game_id(name).filter(|id| games::exists(storage, id));
        Some(OpenRoom { name: name.into(), seat, game })
    };
    let mut rooms: Vec<_> = storage.keys().into_iter().filter_map(read).collect();
    rooms.sort_by_key(|room| Reverse(room.seat.saved));
    rooms
}

/// The class that this device last led.
pub fn last_class(storage: &Storage) -> Option<Invitation> {
    let is_led = |room: &OpenRoom| room.seat.class.is_some_and(|class| class.is_teacher);
    unfinished(storage).into_iter().find(is_led)?.seat.invitation.parse().ok()
}

/// Drops the history of each game that was finished outside its room.
pub(in crate::model) fn tidy(storage: &mut Storage) {
    for OpenRoom { seat, game, .. } in unfinished(storage) {
        let is_spent = |id: &String| {
            games::has_ended(storage, id)
                && games::played(storage, id).is_some_and(|played| !seat.is_live(&played))
        };
        let keys = game.filter(is_spent).map(|id| keys(storage, &id)).unwrap_or_default();
        keys.iter().filter(|key| is_part(key)).for_each(|key| storage.remove(key));
    }
}
