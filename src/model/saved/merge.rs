//! Where two copies of stored work meet, the result holds both.

use super::games::{self, GAME};
use super::ladder::{LADDER, UNAIDED};
use super::practice::{self, PRACTICE};
use super::progress::{self, PROGRESS};
use super::{Ladder, Library, Source, Storage, homework, rooms};
use crate::model::Notices;

/// Joins a text from elsewhere to the one stored under its key, and returns the key that then holds it.
/// What is not work, such as a preference, stays as it is stored.
pub fn merge(storage: &mut Storage, slot: &str, key: &str, text: &str) -> String {
    match storage.get(key) {
        None => storage.set(key, text),
        Some(stored) if stored == text => {}
        Some(_) if key.starts_with(PROGRESS) => progress::merge(storage, text),
        Some(_) if key == PRACTICE => practice::merge(storage, text),
        Some(_) if key == LADDER => Ladder::merge(storage, text),
        Some(_) if key == UNAIDED => Ladder::merge_unaided(storage, text),
        Some(_) if key.starts_with(GAME) => {
            if let Ok(game) = text.parse() {
                let unsaid = &mut Notices::default();
                return games::key(&Library::new(storage, slot, unsaid).import(game, Source::Own));
            }
        }
        // Only its page can read these, so the copy waits beside the other to be joined there.
        Some(_) if homework::is_work(key) || rooms::is_part(key) => {
            return merge(storage, slot, &format!("{key}+"), text);
        }
        Some(name) if homework::is_name(key) && name.is_empty() => storage.set(key, text),
        Some(_) if rooms::is_outdated(storage, key, text) => storage.set(key, text),
        Some(_) => {}
    }
    key.into()
}

/// Stores what the device would not take, if it now does.
pub fn catch_up(storage: &mut Storage, slot: &str) {
    for (key, text) in storage.retry() {
        merge(storage, slot, &key, &text);
    }
}
