//! Our resolver writes every message of every language as `fluent-bundle` does.

use std::fs;

use cloister::text::{Arg, Language, Phrase, catalog};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use rand_core::RngCore;
use rand_pcg::Pcg32;

const NUMBERS: [u16; 9] = [0, 1, 2, 3, 4, 5, 6, 21, 56];

/// The distinct words that follow `mark`, such as the variables after `$`.
fn words_after(source: &'static str, mark: char) -> Vec<&'static str> {
    let ends_word = |letter: char| !letter.is_ascii_alphanumeric() && !"-_".contains(letter);
    let mut words: Vec<_> =
        source.split(mark).skip(1).filter_map(|rest| rest.split(ends_word).next()).collect();
    words.sort_unstable();
    words.dedup();
    words
}

fn all_messages(language: Language) -> &'static str {
    let files = fs::read_dir(format!("static/lang/{}", language.code)).unwrap();
    let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap() + "\n");
    texts.collect::<String>().leak()
}

#[test]
fn it_agrees_with_fluent_bundle() {
    let mut chance = Pcg32::new(965, 0);
    for language in Language::all() {
        let source = all_messages(language);
        assert!(catalog::add(language, source.into()));
        catalog::select(language);
        let resource = FluentResource::try_new(source.into()).unwrap();
        let mut bundle = FluentBundle::new(vec![language.code.parse().unwrap()]);
        bundle.set_use_isolating(false);
        bundle.add_resource(&resource).unwrap();

        let variables = words_after(source, '$');
        let keys = words_after(source, '[');
        // First every variable has the same number or key, so that each variant is met; then a mixture.
        let values = NUMBERS.len() + keys.len();
        for round in 0..values + 40 {
            let (mut theirs, mut ours) = (FluentArgs::new(), Vec::new());
            for &name in &variables {
                let mixed = chance.next_u32() as usize % (2 * NUMBERS.len());
                let pick = if round < values { round } else { mixed };
                let word = || if round < values { keys[pick - NUMBERS.len()] } else { "yes" };
                let (value, arg): (FluentValue, Arg) = match NUMBERS.get(pick) {
                    Some(&number) => (number.into(), number.into()),
                    None => (word().into(), word().into()),
                };
                theirs.set(name, value);
                ours.push((name, arg));
            }
            for entry in resource.entries() {
                let Entry::Message(message) = entry else { continue };
                let (id, mut errors) = (message.id.name, Vec::new());
                let pattern = message.value.as_ref().unwrap();
                let expected = bundle.format_pattern(pattern, Some(&theirs), &mut errors);
                let expected = ["<b>", "</b>", "<i>", "</i>"]
                    .iter()
                    .fold(expected.into_owned(), |text, tag| text.replace(tag, ""));
                let phrase = ours.iter().fold(Phrase::new(id.to_owned().into()), |phrase, own| {
                    phrase.with(own.0, own.1.clone())
                });
                assert_eq!((phrase.plain(), errors), (expected, vec![]), "{}: {id}", language.code);
            }
        }
    }
}

#[test]
fn what_cannot_be_filled_in_shows_its_id() {
    assert!(!catalog::add(Language::ENGLISH, "<!doctype html>".into()));
    assert!(catalog::add(Language::ENGLISH, "circle = { circle }\nlacking = { $name }".into()));
    for id in ["circle", "lacking", "absent"] {
        assert_eq!(Phrase::new(id.into()).plain(), id);
    }
}
