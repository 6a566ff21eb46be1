//! Pupils' work in this browser. Those who share a device each have their own.

use std::collections::BTreeMap;

use super::Storage;
use crate::homework::{Assignment, Pupil, Work, first_figures, read_stored};

/// A version follows, so no release overwrites the work of a later one.
const HOMEWORK: &str = "cloister:homework:";
/// Ends the key that holds the name of whoever last worked on an assignment here.
const NAME: &str = ":name";

/// A key of the present version.
pub(super) fn key(assignment: &Assignment, ending: &str) -> String {
    format!("{HOMEWORK}2:{}{ending}", assignment.id)
}

/// A key of version 1.
pub(super) fn first_key(assignment: &Assignment, ending: &str) -> String {
    format!("{HOMEWORK}1:{}{ending}", assignment.code())
}

pub(super) fn is_name(key: &str) -> bool {
    key.starts_with(HOMEWORK) && key.ends_with(NAME)
}

pub(super) fn is_work(key: &str) -> bool {
    key.strip_prefix(HOMEWORK).is_some_and(|rest| rest.split(':').count() > 2) && !is_name(key)
}

/// Stores work in place of the copies that it has taken in, which stay until the device has it.
pub(super) fn replace(storage: &mut Storage, key: &str, work: &Work, copies: &[String]) {
    storage.set(key, &work.stored());
    if !storage.is_refused(key) {
        copies.iter().filter(|copy| *copy != key).for_each(|copy| storage.remove(copy));
    }
}

/// Each pupil's work, with the keys of its copies. The last says whether one could not be read.
fn all_work(storage: &Storage, assignment: &Assignment) -> (Vec<(Work, Vec<String>)>, bool) {
    let (mut by_id, mut is_damaged) = (BTreeMap::<_, (Work, Vec<_>)>::new(), false);
    for (key, text) in storage.under(&key(assignment, ":work:")) {
        match Work::from_stored(&text) {
            Some(work) => {
                let (joined, keys) = by_id.entry(work.id).or_default();
                joined.join(&work);
                keys.push(key);
            }
            None => is_damaged = true,
        }
    }
    (by_id.into_values().collect(), is_damaged)
}

/// Version 1 kept work under a hash of the name, so it is found only for a name that is known.
fn first_work(storage: &Storage, assignment: &Assignment, pupil: &Pupil) -> Vec<(String, String)> {
    let ending = format!(":{:016x}", first_figures(pupil).seed());
    storage.under(&first_key(assignment, &ending)).collect()
}

pub fn has_work_of(storage: &Storage, assignment: &Assignment, pupil: &Pupil) -> bool {
    all_work(storage, assignment).0.iter().any(|(work, _)| work.pupil.seed() == pupil.seed())
        || !first_work(storage, assignment, pupil).is_empty()
}

/// Hands the device to another pupil.
pub fn change_pupil(storage: &mut Storage, assignment: &Assignment, pupil: &Pupil) {
    storage.set(&key(assignment, NAME), pupil.name());
}

/// Joins to the page's work every copy of it that is stored, and stores the whole. `false` if one is damaged.
///
/// Work with no name is that of whoever is at the device.
pub fn sync(storage: &mut Storage, assignment: &Assignment, work: &mut Work) -> bool {
    if !work.pupil.is_named() {
        let name = storage.get(&key(assignment, NAME));
        let name = name.or_else(|| storage.get(&first_key(assignment, "")));
        work.pupil = Pupil::new(&name.unwrap_or_default());
    }
    let (mut stored, mut is_damaged) = all_work(storage, assignment);
    // The copy with its own id may bring a new name, by which the others are found.
    stored.sort_by_key(|(other, _)| other.id != work.id);
    let mut copies = Vec::new();
    for (other, keys) in stored {
        if other.id == work.id || !other.pupil.is_named() || other.pupil.seed() == work.pupil.seed()
        {
            work.join(&other);
            copies.extend(keys);
        }
    }
    for owner in [work.pupil.clone(), Pupil::default()] {
        for (key, text) in first_work(storage, assignment, &owner) {
            let read = read_stored(&text, &owner, assignment).inspect(|other| work.join(other));
            is_damaged |= read.is_none();
            copies.extend(read.map(|_| key));
        }
    }
    if work.pupil.is_named() {
        change_pupil(storage, assignment, &work.pupil);
    }
    if !work.is_empty() {
        let id = *work.id.get_or_insert_with(|| storage.device.random() >> 11);
        replace(storage, &key(assignment, &format!(":work:{id}")), work, &copies);
    }
    !is_damaged
}
