//! Moves rooms of version 1, each of which was one text, to the keys of version 2.

use std::collections::BTreeMap;
use std::rc::Rc;

use serde::Deserialize;

use super::{Standing, StoredRoom, progress};
use crate::live::{Entry, Identity, Invitation, Kept, Key, Ledger, Peer, Roll};
use crate::model::saved::{Storage, games};

const ROOM: &str = "cloister:live:1:room:";
/// Its text is the game's progress in the room, a line break, and the room's invitation.
const GAME: &str = "cloister:live:1:game:";

#[derive(Deserialize)]
struct Room {
    /// The id of its latest saved game.
    game: Option<String>,
    #[serde(flatten)]
    kept: Kept,
    entries: Vec<String>,
    ledger: Throws,
    /// The name under which it asked the opener for a seat.
    asking: Option<String>,
}

impl Room {
    /// Version 1 also kept the rooms of deleted games, and those that were only watched.
    fn is_wanted(&self, storage: &Storage) -> bool {
        let opening = self.entries.first().and_then(|text| Entry::read_stored(text));
        let is_opener =
            opening.is_some_and(|own| own.author == Identity::new(self.kept.secret).key());
        match &self.game {
            Some(id) => games::exists(storage, id),
            None => is_opener || self.asking.is_some() || !self.ledger.rolls.is_empty(),
        }
    }
}

#[derive(Deserialize)]
struct Throws {
    round: u32,
    rolls: BTreeMap<Key, Vec<Roll>>,
}

/// A room without a game did not store its invitation, so it moves only when that is given.
pub fn upgrade(storage: &mut Storage, given: Option<&Invitation>) {
    for (key, text) in storage.under(ROOM).collect::<Vec<_>>() {
        let Ok(room) = serde_json::from_str::<Room>(&text) else { continue };
        let pointer = room.game.as_ref().map(|id| format!("{GAME}{id}"));
        let pointed = pointer.as_ref().and_then(|key| storage.get(key)).unwrap_or_default();
        let (filed, stored) = pointed.split_once('\n').unwrap_or_default();
        let given = given.filter(|own| key == format!("{ROOM}{}", own.room)).cloned();
        let is_wanted = given.is_some() || room.is_wanted(storage);
        let invitation = given.or(stored.parse().ok());
        if invitation.is_some() || !is_wanted {
            // The old goes first, since storage may be full of it.
            pointer.iter().chain([&key]).for_each(|key| storage.remove(key));
        }
        if let Some(invitation) = invitation.filter(|_| is_wanted) {
            move_room(room, invitation, filed, storage);
        }
    }
}

fn move_room(room: Room, invitation: Invitation, filed: &str, storage: &mut Storage) {
    let (mut stored, device) = (StoredRoom::of(&invitation), storage.device.clone());
    let mut peer = Peer::new(invitation, room.kept.secret, Rc::new(move || device.random()));
    let entries: Vec<_> = room.entries.iter().map_while(|text| Entry::read_stored(text)).collect();
    peer.merge(&room.kept, vec![entries]);
    let rolls = room.ledger.rolls.into_iter().map(|(pupil, rolls)| (pupil, rolls.into())).collect();
    peer.merge_throws(&Ledger { round: room.ledger.round, rolls });
    // A tab of the old version may have written it again since it was moved.
    stored.read(&mut peer, storage);
    let saved = room.game.as_ref().and_then(|id| games::played(storage, id));
    let round = peer.room().map_or(0, |room| room.moment.round);
    stored.adopt(saved.as_ref().map(|_| (round, filed.into())));
    // Version 1 kept no note of what the relay had, so no turn is called unsent.
    let standing = match (&saved, peer.room()) {
        _ if stored.standing().is_some() => None,
        (Some(saved), _) if progress(saved) != filed => Some(Standing::ByLinks),
        (Some(_), Some(room)) if room.is_finished() => Some(Standing::Finished),
        (_, Some(room)) if room.has_begun() => Some(Standing::Live),
        _ => None,
    };
    stored.write(&peer, standing, storage);
}
