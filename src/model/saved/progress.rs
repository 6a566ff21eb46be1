//! The stored progress through lessons and puzzles.

use super::Storage;
use crate::learn::Progress;

pub(super) const PROGRESS: &str = "cloister:progress";

/// The progress and its key. A damaged or newer text is left alone, and `+` is added to the key.
fn find(storage: &Storage) -> (Progress, String) {
    let mut key = PROGRESS.to_owned();
    loop {
        match storage.get(&key).map_or(Some(Progress::default()), |text| Progress::read(&text)) {
            Some(progress) => return (progress, key),
            None => key.push('+'),
        }
    }
}

pub fn read(storage: &Storage) -> Progress {
    find(storage).0
}

/// Whether some is stored that this release cannot read.
pub fn is_partial(storage: &Storage) -> bool {
    find(storage).1 != PROGRESS
}

pub fn add(storage: &mut Storage, solved: &str) -> Progress {
    join(storage, [solved])
}

/// Adds what a stored text from elsewhere has solved.
pub(super) fn merge(storage: &mut Storage, text: &str) {
    if Progress::read(text).is_some() {
        join(storage, text.lines().skip(1));
    }
}

/// It reads before it writes, so that two tabs add to each other's progress.
fn join<'a>(storage: &mut Storage, solved: impl IntoIterator<Item = &'a str>) -> Progress {
    let (mut progress, key) = find(storage);
    progress.extend(solved);
    storage.set(&key, progress.text());
    progress
}
