//! A pupil's work, which their learning platform or else this browser keeps, and a teacher's draft.

use super::Storage;
use crate::homework::{Assignment, Pupil, Standing, Work};
use crate::route::{Address, Route};

/// The version is in the keys, so no release overwrites the work of a later one.
const HOMEWORK: &str = "cloister:homework:1";

/// Who keeps a pupil's work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WorkStore {
    Browser,
    Platform,
    /// The platform did not take the latest work.
    FailingPlatform,
}

/// The key that holds the name of whoever last worked on the assignment here.
fn name_key(assignment: &Assignment) -> String {
    format!("{HOMEWORK}:{}", assignment.code())
}

/// Pupils who share a device each have their own work.
fn work_key(assignment: &Assignment, pupil: &Pupil) -> String {
    format!("{}:{:016x}", name_key(assignment), pupil.seed())
}

pub fn pupil(storage: &Storage, assignment: &Assignment) -> (Pupil, WorkStore) {
    match storage.device.enrolment() {
        Some(enrolment) => (Pupil::new(&enrolment.name), WorkStore::Platform),
        None => {
            let name = storage.get(&name_key(assignment)).unwrap_or_default();
            (Pupil::new(&name), WorkStore::Browser)
        }
    }
}

pub fn name_pupil(storage: &mut Storage, assignment: &Assignment, pupil: &Pupil) {
    storage.set(&name_key(assignment), pupil.name());
}

/// `None` if what is stored cannot be read.
pub fn work(storage: &mut Storage, assignment: &Assignment, pupil: &Pupil) -> Option<Work> {
    Work::from_stored(&match storage.device.enrolment() {
        Some(enrolment) => enrolment.work,
        None => work_in_browser(storage, assignment, pupil).unwrap_or_default(),
    })
}

/// What was done before any name was given goes to the first name that has no work yet.
fn work_in_browser(
    storage: &mut Storage,
    assignment: &Assignment,
    pupil: &Pupil,
) -> Option<String> {
    let (nameless, own) = (work_key(assignment, &Pupil::default()), work_key(assignment, pupil));
    storage.get(&own).or_else(|| {
        let work = storage.get(&nameless)?;
        storage.set(&own, &work);
        storage.remove(&nameless);
        Some(work)
    })
}

pub fn keep_work(
    storage: &mut Storage,
    assignment: &Assignment,
    pupil: &Pupil,
    work: &Work,
    standings: &[Standing],
) -> WorkStore {
    if storage.device.enrolment().is_none() {
        storage.set(&work_key(assignment, pupil), &work.stored());
        return WorkStore::Browser;
    }
    let is_complete = standings.iter().all(Standing::is_solved);
    match storage.device.report(&work.stored(), Standing::score(standings), is_complete) {
        true => WorkStore::Platform,
        false => WorkStore::FailingPlatform,
    }
}

fn draft_key() -> String {
    format!("{HOMEWORK}:draft")
}

/// The assignment that was last being set. The editor adds its problem to it.
pub fn draft(storage: &Storage) -> Assignment {
    match Address::parse(&storage.get(&draft_key()).unwrap_or_default()).route {
        Route::SetHomework(options) => Assignment::read(&options).unwrap_or_default(),
        _ => Assignment::default(),
    }
}

pub fn keep_draft(storage: &mut Storage, assignment: &Assignment) {
    storage.set(&draft_key(), &Address::from(Route::SetHomework(assignment.options())).to_string());
}
