//! The assignment that a teacher is setting. The editor adds its problem to it.

use super::{Storage, Typed};
use crate::homework::Assignment;
use crate::route::{Address, HomeworkOptions, Route};

/// Its address.
const DRAFT: Typed<String> = Typed::new("homework");
const FIRST_DRAFT: &str = "cloister:homework:1:draft";

pub fn options(storage: &Storage) -> HomeworkOptions {
    let address = DRAFT.read(storage).or_else(|| storage.get(FIRST_DRAFT));
    match Address::parse(&address.unwrap_or_default()).route {
        Route::SetHomework(options) => options,
        _ => HomeworkOptions::default(),
    }
}

pub fn assignment(storage: &Storage) -> Assignment {
    Assignment::read(&options(storage)).unwrap_or_default()
}

pub fn keep(storage: &mut Storage, options: &HomeworkOptions) {
    DRAFT.keep(storage, &Address::from(Route::SetHomework(options.clone())).to_string());
}
