//! The messages that have been loaded, and the language in use.

use std::cell::{Cell, RefCell};

use fluent_bundle::FluentResource;

use super::bundles::{Bundles, Resource};
use super::{Language, Phrase, hazards};

// A message's <b> and <i> become these marks. Arguments never do, so users' text stays text.
pub(super) const PLAIN: char = '\u{1}';
pub(super) const BOLD: char = '\u{2}';
pub(super) const ITALIC: char = '\u{3}';

/// What the platform does for the catalog.
#[derive(Clone, Copy)]
pub struct Services {
    /// Writes a number with so many decimals. Fluent itself does not localise numbers.
    pub number: fn(Language, f64, u8) -> String,
    /// Writes a moment, given in milliseconds since 1970.
    pub moment: fn(Language, u64) -> String,
    /// Is told the id of a message that is missing or lacks an argument.
    pub fault: fn(&str),
}

thread_local! {
    static OURS: RefCell<Vec<(Language, Resource)>> = RefCell::default();
    /// A host's own, which go before ours.
    static HOSTED: RefCell<Vec<(Language, Resource)>> = RefCell::default();
    /// Those of the language in use.
    static BUNDLES: RefCell<Option<Bundles>> = RefCell::default();
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::ENGLISH) };
    static SERVICES: Cell<Option<Services>> = const { Cell::new(None) };
}

pub fn serve(services: Services) {
    SERVICES.set(Some(services));
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn select(language: Language) {
    if LANGUAGE.replace(language) != language {
        renew();
    }
}

/// Adds our messages for a language. `false` if they are not Fluent, as when a host answers with a web page.
pub fn add(language: Language, source: String) -> bool {
    let Ok(resource) = FluentResource::try_new(source) else { return false };
    OURS.with_borrow_mut(|all| {
        all.retain(|(known, _)| *known != language);
        all.push((language, resource.into()));
    });
    renew();
    true
}

/// Offers a host's languages in place of ours, each with its own messages. None brings ours back.
pub fn adopt(words: &[(Language, String)]) {
    let read = |(language, source): &(Language, String)| {
        let resource = FluentResource::try_new(hazards::defused(source));
        (*language, resource.unwrap_or_else(|(resource, _)| resource).into())
    };
    HOSTED.set(words.iter().map(read).collect());
    Language::offer(words.iter().map(|(language, _)| *language).collect());
    renew();
}

fn renew() {
    let in_use = |all: &Vec<(Language, Resource)>| {
        all.iter().find(|(known, _)| *known == language()).map(|(_, resource)| resource.clone())
    };
    let hosted = HOSTED.with_borrow(in_use);
    BUNDLES
        .set(OURS.with_borrow(in_use).map(|ours| Bundles::new(language(), &ours, hosted.as_ref())));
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

pub(super) fn format(phrase: &Phrase) -> String {
    let written = BUNDLES.with_borrow(|bundles| bundles.as_ref()?.format(phrase));
    written.unwrap_or_else(|| {
        SERVICES.get().inspect(|services| (services.fault)(&phrase.id));
        phrase.id.to_string()
    })
}
