//! A room in storage, and the ordinary save that each of its games also has.

use serde::{Deserialize, Serialize};

use super::{Library, Storage, games};
use crate::live::{Invitation, Kept};
use crate::record::{Kinship, Played};
use crate::route::{GameOptions, LiveOptions, Route};

/// Every key that holds a room's secret or a seat's begins so.
pub(super) const LIVE: &str = "cloister:live:";

/// A room without a saved game is forgotten after so many days without a change.
const DAYS_KEPT: u32 = 30;

fn rooms() -> String {
    format!("{LIVE}1:room:")
}

/// Its text is the game's [`progress`] in the room, a line break, and the room's invitation.
fn pointer_key(game: &str) -> String {
    format!("{LIVE}1:game:{game}")
}

/// A game's length and result, which show whether a link has carried it on.
fn progress(played: &Played) -> String {
    format!("{} {}\n", played.length(), played.result())
}

#[derive(Serialize, Deserialize)]
struct Stored {
    /// Days since 1970.
    day: u32,
    /// The id of its latest saved game.
    game: Option<String>,
    #[serde(flatten)]
    kept: Kept,
}

/// The room in which a saved game is being played.
pub fn of_game(storage: &Storage, id: &str, played: &Played) -> Option<Route> {
    let pointer = storage.get(&pointer_key(id))?;
    let room = pointer.strip_prefix(&progress(played))?.to_owned().into();
    Some(Route::Live(LiveOptions { room }))
}

pub struct StoredRoom {
    invitation: Invitation,
    key: String,
    /// The text that this page last read or wrote.
    seen: Option<String>,
    /// The game that it last saved.
    filed: Option<String>,
    /// The text of that save, when this page last looked.
    save: Option<String>,
}

impl StoredRoom {
    pub fn of(invitation: &Invitation) -> StoredRoom {
        let key = format!("{}{}", rooms(), invitation.room);
        StoredRoom { invitation: invitation.clone(), key, seen: None, filed: None, save: None }
    }

    /// What is stored, if that is news to this page.
    pub fn read(&mut self, storage: &Storage) -> Option<Kept> {
        let text = storage.get(&self.key).filter(|text| Some(text) != self.seen.as_ref())?;
        let stored: Stored = serde_json::from_str(self.seen.insert(text)).ok()?;
        self.filed = stored.game;
        Some(stored.kept)
    }

    pub fn write(&mut self, kept: Kept, storage: &mut Storage) {
        let stored = Stored { day: storage.device.today(), game: self.filed.clone(), kept };
        let text = serde_json::to_string(&stored).expect("texts and numbers are JSON");
        storage.set(&self.key, self.seen.insert(text));
    }

    /// The id of a round's saved game. It is the same on every device, so that links can carry the game on.
    pub fn game_id(&self, round: u32) -> String {
        let [a, b, c, d, e, ..] = self.invitation.room.0;
        format!("{:010x}{round:02x}", u64::from_be_bytes([0, 0, 0, a, b, c, d, e]))
    }

    /// The board of the latest game, outside the room.
    pub fn saved_game(&mut self, storage: &Storage) -> Option<Route> {
        self.read(storage);
        let id = self.filed.as_ref()?;
        Some(GameOptions::saved(&games::played(storage, id)?, id).into())
    }

    pub fn has_save_changed(&mut self, storage: &Storage) -> bool {
        let save = self.filed.as_ref().and_then(|id| storage.get(&games::key(id)));
        std::mem::replace(&mut self.save, save) != self.save
    }

    /// Whether the save has turns that the room has not.
    pub fn has_gone_on_by_links(&self, round: u32, played: &Played, storage: &Storage) -> bool {
        let id = self.game_id(round);
        let Some(saved) = games::played(storage, &id) else { return false };
        of_game(storage, &id, &saved).is_none() && played.kinship_to(&saved) != Kinship::Continues
    }

    pub fn save_game(&mut self, round: u32, played: Played, mut library: Library) {
        let id = self.game_id(round);
        let pointer = format!("{}{}", progress(&played), self.invitation);
        library.save(&mut library.file(&id), played);
        let storage = library.storage;
        self.save = storage.get(&games::key(&id));
        storage.set(&pointer_key(&id), &pointer);
        if let Some(earlier) = self.filed.replace(id.clone()).filter(|earlier| *earlier != id) {
            storage.remove(&pointer_key(&earlier));
        }
    }

    pub fn forget_old_rooms(&self, storage: &mut Storage) {
        let others = storage.keys().into_iter().filter(|key| *key != self.key);
        for key in others.filter(|key| key.starts_with(&rooms())) {
            let stored = storage.get(&key).and_then(|text| serde_json::from_str(&text).ok());
            if let Some(Stored { day, game, .. }) = stored
                && storage.device.today().saturating_sub(day) > DAYS_KEPT
                && !game.as_ref().is_some_and(|id| games::exists(storage, id))
            {
                storage.remove(&key);
                game.iter().for_each(|id| storage.remove(&pointer_key(id)));
            }
        }
    }
}
