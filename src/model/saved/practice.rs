//! The stored practice.

use super::Storage;
use crate::learn::{Exercise, Practice};

pub(super) const PRACTICE: &str = "cloister:practice:1";

pub fn read(storage: &Storage) -> Practice {
    let mut practice = Practice::default();
    practice.join(&storage.get(PRACTICE).unwrap_or_default());
    practice
}

/// For a missed capture, which every review of its game finds again.
pub fn add_once(storage: &mut Storage, exercise: &Exercise) {
    if !read(storage).knows(&exercise.id) {
        add(storage, exercise);
    }
}

pub fn add(storage: &mut Storage, exercise: &Exercise) {
    change(storage, |practice, now| practice.set(exercise, now));
}

pub fn finish(storage: &mut Storage, id: &str) {
    change(storage, |practice, now| practice.finish(id, now));
}

pub(super) fn merge(storage: &mut Storage, text: &str) {
    change(storage, |practice, _| practice.join(text));
}

/// It reads before it writes, so that two tabs add to each other's.
fn change(storage: &mut Storage, change: impl FnOnce(&mut Practice, u64)) {
    let before = read(storage);
    let mut practice = before.clone();
    change(&mut practice, storage.device.now());
    if practice != before {
        storage.set(PRACTICE, &practice.to_string());
    }
}
