//! Every message is used, every use has a message, and every language has them all.

use std::collections::{BTreeMap, BTreeSet};

use cloister::text::Language;
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use crate::project::files;

#[derive(Default)]
struct Message {
    file: String,
    /// Its own words, without what is placed in them.
    text: String,
    shown: BTreeSet<String>,
    selectors: BTreeSet<String>,
    references: BTreeSet<String>,
}

impl Message {
    fn read(&mut self, pattern: &Pattern<&str>) {
        use InlineExpression::{MessageReference, VariableReference};
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => match expression {
                    Expression::Inline(VariableReference { id }) => {
                        self.shown.insert(id.name.into());
                    }
                    Expression::Inline(MessageReference { id, .. }) => {
                        self.references.insert(id.name.into());
                    }
                    Expression::Select { selector: VariableReference { id }, variants } => {
                        self.selectors.insert(id.name.into());
                        variants.iter().for_each(|variant| self.read(&variant.value));
                    }
                    _ => {}
                },
            }
        }
    }
}

type Messages = BTreeMap<String, Message>;

fn messages(language: &str) -> Messages {
    let mut messages = Messages::new();
    for (path, source) in files(format!("static/lang/{language}"), "ftl") {
        let resource = fluent_syntax::parser::parse(source.as_str())
            .unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", path.display()));
        for entry in &resource.body {
            let Entry::Message(entry) = entry else { continue };
            let file = path.file_name().unwrap().display().to_string();
            let mut message = Message { file, ..Message::default() };
            message.read(entry.value.as_ref().unwrap());
            let twin = messages.insert(entry.id.name.into(), message);
            assert!(twin.is_none(), "{language} has {} twice", entry.id.name);
        }
    }
    messages
}

/// The variables that a message needs, through the messages that it refers to as well.
fn variables(all: &Messages, id: &str, own: fn(&Message) -> &BTreeSet<String>) -> BTreeSet<String> {
    let message = all.get(id).unwrap_or_else(|| panic!("{id} is referred to, and missing"));
    let inherited = message.references.iter().flat_map(|id| variables(all, id, own));
    inherited.chain(own(message).iter().cloned()).collect()
}

fn sources() -> Vec<String> {
    let places = [("src", "rs"), ("static/js", "js"), ("scripts/site", "js")];
    let sources = places.into_iter().flat_map(|(folder, extension)| files(folder, extension));
    let others =
        ["index.html", "static/lessons.jsonl"].map(|path| std::fs::read_to_string(path).unwrap());
    sources.map(|(_, text)| text).chain(others).collect()
}

fn literals(source: &str) -> impl Iterator<Item = &str> {
    source.lines().flat_map(|line| line.split('"').skip(1).step_by(2))
}

/// Whether `id` is a `family` such as `home-{id}-about`, with a known word or a number in each gap.
fn belongs(id: &str, family: &str, words: &BTreeSet<String>) -> bool {
    let Some((before, gap)) = family.split_once('{') else { return id == family };
    let (Some(rest), Some((_, after))) = (id.strip_prefix(before), gap.split_once('}')) else {
        return false;
    };
    let is_known = |word: &str| words.contains(word) || word.parse::<u8>().is_ok();
    (1..=rest.len()).any(|end| is_known(&rest[..end]) && belongs(&rest[end..], after, words))
}

#[test]
fn every_message_is_used() {
    let (english, sources) = (messages("en"), sources());
    let written: BTreeSet<&str> = sources.iter().flat_map(|source| literals(source)).collect();
    let words = written.iter().flat_map(|literal| literal.split(' ')).map(str::to_lowercase);
    let words: BTreeSet<String> = words.collect();
    // A family begins with a word of its own. `{from}-{to}` would take in nearly any id.
    let families = written.iter().filter(|text| text.contains("-{") && !text.starts_with('{'));
    // A form's `choose("field", …)` names the family of its values.
    let chosen = sources.iter().flat_map(|source| source.split(".choose(\"").skip(1));
    let chosen = chosen.filter_map(|rest| Some(format!("{}-{{}}", rest.split_once('"')?.0)));
    let families: Vec<String> = families.map(|family| family.to_string()).chain(chosen).collect();
    let is_used = |id: &str| {
        // build.rs reads this one.
        id == "language-name"
            || written.contains(id)
            || families.iter().any(|family| belongs(id, family, &words))
            || english.values().any(|message| message.references.contains(id))
    };
    let unused: Vec<&String> = english.keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
    assert_eq!(["even-odd", "ludus-menu", "close-3"].map(is_used), [false; 3]);
}

/// An id that is put together as the page runs is a console error if missing, which fails a browser test.
#[test]
fn every_id_in_the_source_has_a_message() {
    let english = messages("en");
    let mut missing = Vec::new();
    for (_, source) in files("src", "rs") {
        let code: String = source.lines().filter(|line| !line.trim().starts_with("//")).collect();
        for call in code.split("say!(").skip(1).map(str::trim_start) {
            let first_argument = call.split([',', ')']).next().unwrap();
            let ids = literals(first_argument).filter(|id| !id.contains('{'));
            missing.extend(ids.filter(|id| !english.contains_key(*id)).map(String::from));
        }
    }
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn every_language_has_the_same_messages_and_variables() {
    let english = messages("en");
    let mut faults = Vec::new();
    for Language { code, .. } in Language::all() {
        let own = messages(code);
        let stray = own.keys().filter(|id| !english.contains_key(*id));
        faults.extend(stray.map(|id| format!("{code} has no use for {id}")));
        for (id, original) in &english {
            let Some(message) = own.get(id).filter(|message| message.file == original.file) else {
                faults.push(format!("{code}/{} lacks {id}", original.file));
                continue;
            };
            let shown = |all| variables(all, id, |message| &message.shown);
            let needed = |all| &shown(all) | &variables(all, id, |message| &message.selectors);
            let mut given = needed(&english);
            // Whatever speaks of a player by `$name` is also told whether that is the reader.
            given.extend(given.contains("name").then(|| "you".into()));
            if !shown(&english).is_subset(&needed(&own)) || !needed(&own).is_subset(&given) {
                faults.push(format!("{code}: {id} has other variables than in English"));
            }
            let count = |tag| message.text.matches(tag).count();
            if (count("<b>"), count("<i>")) != (count("</b>"), count("</i>")) {
                faults.push(format!("{code}: {id} leaves a tag open"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}
