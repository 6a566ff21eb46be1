//! The messages that have been loaded, which turn a phrase into words.

use std::cell::RefCell;

use fluent_bundle::FluentResource;

use super::bundles::{BOLD, Bundles, ITALIC, PLAIN, Resource};
use super::locale::{LANGUAGE, language, unwritten};
use super::{Emphasis, Language, Phrase, hazards};

thread_local! {
    static OURS: RefCell<Vec<(Language, Resource)>> = RefCell::default();
    /// A host's messages, which override ours.
    static HOSTED: RefCell<Vec<(Language, Resource)>> = RefCell::default();
    /// The bundles of the language in use.
    static BUNDLES: RefCell<Option<Bundles>> = RefCell::default();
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

/// Offers a host's languages in place of ours, each with its own messages. An empty list restores ours.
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

fn format(phrase: &Phrase) -> String {
    BUNDLES.with_borrow(|bundles| match bundles {
        Some(bundles) => bundles.format(phrase),
        None => unwritten(&phrase.id),
    })
}

impl Phrase {
    /// The words in the current language, without emphasis.
    pub fn plain(&self) -> String {
        format(self).replace([PLAIN, BOLD, ITALIC], "")
    }

    /// The words in the current language, in runs of one emphasis.
    pub fn runs(&self) -> Vec<(Emphasis, String)> {
        let mut runs = vec![(Emphasis::Plain, String::new())];
        for letter in format(self).chars() {
            match (letter, runs.last_mut()) {
                (BOLD, _) => runs.push((Emphasis::Bold, String::new())),
                (ITALIC, _) => runs.push((Emphasis::Italic, String::new())),
                (PLAIN, _) | (_, None) => runs.push((Emphasis::Plain, String::new())),
                (_, Some((_, run))) => run.push(letter),
            }
        }
        runs.retain(|(_, run)| !run.is_empty());
        runs
    }
}
