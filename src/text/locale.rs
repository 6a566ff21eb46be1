//! The language in use, and how the platform writes numbers and dates in it.

use std::cell::Cell;

use super::Language;

/// What the platform does for the messages.
#[derive(Clone, Copy)]
pub struct Services {
    /// Writes a number with so many decimals. Fluent itself does not localise numbers.
    pub number: fn(Language, f64, u8) -> String,
    /// Writes a moment, given in milliseconds since 1970.
    pub moment: fn(Language, u64) -> String,
    /// Writes a date, given in days since 1970.
    pub day: fn(Language, u32) -> String,
    /// Is told the id of a message that is missing or lacks an argument.
    pub fault: fn(&str),
}

thread_local! {
    pub(super) static LANGUAGE: Cell<Language> = const { Cell::new(Language::ENGLISH) };
    /// Kept beside the language, since every text asks.
    pub(super) static IS_RIGHT_TO_LEFT: Cell<bool> = const { Cell::new(false) };
    static SERVICES: Cell<Option<Services>> = const { Cell::new(None) };
}

pub fn serve(services: Services) {
    SERVICES.set(Some(services));
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn is_right_to_left() -> bool {
    IS_RIGHT_TO_LEFT.get()
}

pub(super) fn write_number(value: f64, decimals: u8) -> String {
    match SERVICES.get() {
        // Every language writes small whole numbers alike, and a board has hundreds of them.
        Some(services) if decimals > 0 || !(0.0..1000.0).contains(&value) => {
            (services.number)(language(), value, decimals)
        }
        _ => (value.round() as i64).to_string(),
    }
}

pub(super) fn write_moment(milliseconds: u64) -> String {
    SERVICES.get().map(|services| (services.moment)(language(), milliseconds)).unwrap_or_default()
}

pub(super) fn write_day(day: u32) -> String {
    SERVICES.get().map(|services| (services.day)(language(), day)).unwrap_or_default()
}

/// Reports a message that cannot be written, and gives what stands in its place.
pub(super) fn unwritten(id: &str) -> String {
    SERVICES.get().inspect(|services| (services.fault)(id));
    id.into()
}
