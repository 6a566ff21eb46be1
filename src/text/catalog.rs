//! The messages that have been loaded, which turn a phrase into words.

use std::cell::RefCell;

use fluent_bundle::FluentResource;

use super::bundles::Bundles;
use super::hazards::parse_trusted;
use super::locale::{IS_RIGHT_TO_LEFT, LANGUAGE, language, unwritten};
use super::marks::{BOLD, ISOLATE, ITALIC, MARKS, PLAIN};
use super::{Emphasis, Language, Phrase, Resource, Run, order};

thread_local! {
    static OURS: RefCell<Vec<(Language, Resource)>> = RefCell::default();
    /// A host's messages, which override ours.
    static HOSTED: RefCell<Vec<(Language, Resource)>> = RefCell::default();
    /// The bundles of the language in use.
    static BUNDLES: RefCell<Option<Bundles>> = RefCell::default();
}

pub fn select(language: Language) {
    if LANGUAGE.replace(language) != language {
        IS_RIGHT_TO_LEFT.set(language.direction() == "rtl");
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

/// Offers a host's languages in place of ours, each with its own messages. An empty list restores ours.
pub fn adopt(words: &[(Language, String)]) {
    let read = |(language, source): &(Language, String)| (*language, parse_trusted(source.clone()));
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

fn format(phrase: &Phrase) -> String {
    BUNDLES.with_borrow(|bundles| match bundles {
        Some(bundles) => bundles.format(phrase, order::on_page),
        None => unwritten(&phrase.id),
    })
}

impl Phrase {
    /// The words in the current language, without emphasis or marks of direction.
    pub fn plain(&self) -> String {
        order::without_isolates(format(self).replace(MARKS, ""))
    }

    /// The words in the current language, in runs that are each set in one way.
    pub fn runs(&self) -> Vec<Run> {
        let (mut emphasis, mut is_isolated) = (Emphasis::Plain, false);
        let mut runs = Vec::new();
        for part in format(self).split_inclusive(MARKS) {
            let text = part.trim_end_matches(MARKS);
            runs.extend((!text.is_empty()).then(|| Run {
                text: text.into(),
                emphasis,
                is_isolated,
            }));
            match part.chars().next_back() {
                Some(PLAIN) => emphasis = Emphasis::Plain,
                Some(BOLD) => emphasis = Emphasis::Bold,
                Some(ITALIC) => emphasis = Emphasis::Italic,
                Some(ISOLATE) => is_isolated = !is_isolated,
                _ => {}
            }
        }
        runs
    }
}
