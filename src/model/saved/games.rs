//! Finding and reading saved games. `library.rs` writes them.

use std::cmp::Reverse;

use super::Storage;
use crate::record::{Played, Record, RecordError};

pub(super) const GAME: &str = "cloister:game:";

pub fn key(id: &str) -> String {
    format!("{GAME}{id}")
}

/// One save, readable or not.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub id: String,
    pub text: String,
    pub record: Result<Record, RecordError>,
}

/// The id and the text of each.
pub(super) fn texts(storage: &Storage) -> impl Iterator<Item = (String, String)> {
    storage.under(GAME).map(|(key, text)| (key[GAME.len()..].to_owned(), text))
}

/// Newest first. Only tags are read, so it is quick.
pub fn ids(storage: &Storage) -> Vec<String> {
    let dated = |(id, text): (String, String)| {
        (Reverse(read_heading(&text).map_or(u64::MAX, |(own, _)| own.label.saved)), id)
    };
    let mut saves: Vec<_> = texts(storage).map(dated).collect();
    saves.sort();
    saves.into_iter().map(|(_, id)| id).collect()
}

pub fn exists(storage: &Storage, id: &str) -> bool {
    storage.get(&key(id)).is_some()
}

/// Only tags are read.
pub fn has_ended(storage: &Storage, id: &str) -> bool {
    storage.get(&key(id)).is_some_and(|text| read_heading(&text).is_ok_and(|(_, is_open)| !is_open))
}

pub fn find(storage: &Storage, id: &str) -> Option<SavedGame> {
    let text = storage.get(&key(id))?;
    let record = check(&text).and_then(str::parse);
    Some(SavedGame { id: id.into(), record, text })
}

/// The game with an id, if it is there and can be read.
pub fn played(storage: &Storage, id: &str) -> Option<Played> {
    Some(find(storage, id)?.record.ok()?.played)
}

/// The readable saves, newest first, each with its id. They are parsed lazily.
pub fn records(storage: &Storage) -> impl Iterator<Item = (String, Record)> {
    ids(storage).into_iter().filter_map(|id| Some((id.clone(), find(storage, &id)?.record.ok()?)))
}

/// The ids of the finished games whose terms are wanted. Only tags are read.
pub fn finished(storage: &Storage, is_wanted: fn(&Played) -> bool) -> impl Iterator<Item = String> {
    texts(storage).filter_map(move |(id, text)| {
        let (record, is_open) = read_heading(&text).ok()?;
        (!is_open && is_wanted(&record.played)).then_some(id)
    })
}

/// The ids of every version of a game. Only tags are read.
pub fn versions(storage: &Storage, family: &str) -> Vec<String> {
    let is_version =
        |text: &str| read_heading(text).is_ok_and(|(own, _)| own.label.family() == family);
    let versions = texts(storage).filter(|(_, text)| !family.is_empty() && is_version(text));
    versions.map(|(id, _)| id).collect()
}

pub fn delete(storage: &mut Storage, id: &str) {
    storage.remove(&key(id));
}

/// A typed record may leave out its tags, but a save that lacks them has been damaged.
fn check(text: &str) -> Result<&str, RecordError> {
    match text.contains("[Result ") {
        true => Ok(text),
        false => Record::heading(text).and(Err(RecordError::Incomplete)),
    }
}

pub(super) fn read_heading(text: &str) -> Result<(Record, bool), RecordError> {
    Record::heading(check(text)?)
}
