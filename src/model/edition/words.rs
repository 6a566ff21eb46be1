//! A host's languages and messages.
//!
//! Its title, credit and captions become messages too, so that its own files can translate them.

use std::collections::BTreeSet;

use fluent_syntax::ast::Entry;
use fluent_syntax::parser::parse_runtime;

use super::fault::line_at;
use super::file::text_of;
use super::{EditionFile, Fault, Files};
use crate::text::{Arg, Language, Phrase, say};

pub const LARGEST: usize = 400_000;
pub(super) const CREDIT: &str = "edition-credit";
const TITLE: &str = "edition-title";

/// The deepest nesting of brackets allowed: the parser recurses, and could overflow the stack.
const DEEPEST: usize = 40;
const MOST_LISTED: usize = 30;

pub(super) fn object_id(number: usize, part: &str) -> String {
    format!("edition-object-{number}-{part}")
}

/// Each language on offer, the fallback first, with the host's Fluent that overrides our messages.
pub(super) fn of(file: &EditionFile, files: &Files) -> Result<Vec<(Language, String)>, Fault> {
    let mut sources = Vec::new();
    for (tag, path) in &file.messages {
        let source = source(path, files)?;
        sources.push((language(tag, &source)?, source));
    }
    let own = || sources.iter().map(|(language, _)| *language);
    let all = Language::english_first().chain(own());
    let listed = |tag: &String| {
        let cause = say!("edition-no-language", text = Arg::quote(tag));
        Language::among(all.clone(), tag).ok_or(Fault::under("languages", tag, cause))
    };
    let offered: Vec<Language> = match file.languages.is_empty() {
        true => all.clone().collect(),
        false => file.languages.iter().map(listed).collect::<Result<_, _>>()?,
    };
    let naming = match file.title.trim() {
        "" => String::new(),
        _ => format!("product = {{ {TITLE} }}\npage-title = {{ $title }} · {{ {TITLE} }}\n"),
    };
    let mut words: Vec<(Language, String)> = Vec::new();
    for language in offered {
        let source = sources.iter().find(|own| own.0 == language).map_or("", |own| &own.1);
        if words.iter().all(|(known, _)| known.code != language.code) {
            words.push((language, format!("{}{source}\n{naming}", texts(file))));
        }
    }
    Ok(words)
}

/// The host's own texts, as Fluent in which they stay text.
pub(super) fn texts(file: &EditionFile) -> String {
    let mut texts = vec![(TITLE.to_owned(), &file.title), (CREDIT.to_owned(), &file.credit)];
    for (object, number) in file.objects.iter().zip(1..) {
        let told = Some(&object.description).filter(|text| !text.trim().is_empty());
        texts.push((object_id(number, "caption"), &object.caption));
        texts.push((object_id(number, "description"), told.unwrap_or(&object.caption)));
    }
    let escaped = |letter: char| match letter {
        '{' | '}' | '<' => format!("{{\"{letter}\"}}"),
        _ => letter.into(),
    };
    let line = |(id, text): (String, &String)| match text.replace(char::is_control, " ").trim() {
        "" => format!("{id} = {{\"\"}}\n"),
        text => format!("{id} = {}\n", text.chars().map(escaped).collect::<String>()),
    };
    texts.into_iter().map(line).collect()
}

/// The language for a tag: one of ours, or else a new one, named in the host's messages.
fn language(tag: &str, source: &str) -> Result<Language, Fault> {
    let code = tag.trim().replace('_', "-");
    if let Some(ours) = Language::ours().find(|ours| ours.code.eq_ignore_ascii_case(&code)) {
        return Ok(ours);
    }
    if !is_plain_tag(&code) {
        return Err(Fault::under(
            "messages",
            tag,
            say!("edition-bad-code", text = Arg::quote(tag)),
        ));
    }
    let name = |line: &str| {
        let name = line.strip_prefix("language-name")?.trim_start().strip_prefix('=')?.trim();
        (!name.is_empty() && name != Language::ENGLISH.name).then(|| name.to_owned())
    };
    let name = source.lines().find_map(name).unwrap_or_else(|| code.to_uppercase());
    Ok(Language { code: code.leak(), name: name.leak() })
}

/// A language, then perhaps a script, then perhaps a region. A browser's `Intl` throws at a malformed tag.
fn is_plain_tag(tag: &str) -> bool {
    let lengths: Vec<usize> = tag.split('-').map(str::len).collect();
    tag.chars().all(|letter| letter.is_ascii_alphabetic() || letter == '-')
        && matches!(lengths[..], [2 | 3] | [2 | 3, 2 | 4] | [2 | 3, 4, 2])
}

/// The text of a file of messages, if it is Fluent.
fn source(path: &str, files: &Files) -> Result<String, Fault> {
    let Some(Some(bytes)) = files.get(path.trim()) else {
        let cause = say!("edition-missing", file = Arg::quote(path));
        return Err(Fault::under("messages", path, cause));
    };
    let text = text_of(path, bytes, LARGEST)?;
    let error = hazard(&text).map(|(offset, detail)| (offset, detail.to_owned())).or_else(|| {
        let (_, errors) = parse_runtime(text.as_str()).err()?;
        // A brace that is left open is noticed only on a later line.
        errors.first().map(|own| (own.slice.as_ref().unwrap_or(&own.pos).start, own.to_string()))
    });
    match error {
        Some((offset, detail)) => {
            let cause = say!("edition-bad-fluent", detail = detail);
            Err(Fault::on_line(path, line_at(&text, offset), cause))
        }
        None => Ok(text),
    }
}

/// The first place at which the parser would crash instead of reporting an error.
fn hazard(text: &str) -> Option<(usize, &'static str)> {
    let (mut braces, mut brackets) = (0usize, 0usize);
    for (offset, letter) in text.char_indices() {
        match letter {
            '{' => braces += 1,
            '}' => braces = braces.saturating_sub(1),
            '(' => brackets += 1,
            ')' => brackets = brackets.saturating_sub(1),
            '\\' if braces > 0 => {
                let escape = text[offset + 1..].chars().take_while(|&letter| letter != '"');
                let length = match escape.clone().next() {
                    Some('u') => 5,
                    Some('U') => 7,
                    _ => 1,
                };
                if !escape.take(length).all(|letter| letter.is_ascii()) {
                    return Some((offset, "Unknown escape sequence"));
                }
            }
            _ => {}
        }
        if braces + brackets > DEEPEST {
            return Some((offset, "Too many open brackets"));
        }
    }
    None
}

fn ids(source: &str) -> impl Iterator<Item = &str> {
    let resource = parse_runtime(source).unwrap_or_else(|(resource, _)| resource);
    resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some(message.id.name),
        _ => None,
    })
}

/// For each of the host's files, the ids that are neither in `english` nor the edition's own.
pub(super) fn unknown(file: &EditionFile, files: &Files, english: &str) -> Vec<Phrase> {
    let own = texts(file);
    let known: BTreeSet<&str> = ids(english).chain(ids(&own)).collect();
    let warning = |path: &String| {
        let source = source(path, files).ok()?;
        let mut unknown: Vec<&str> = ids(&source).filter(|id| !known.contains(id)).collect();
        if unknown.len() > MOST_LISTED {
            unknown.splice(MOST_LISTED.., ["…"]);
        }
        let warning =
            say!("edition-unknown-ids", file = Arg::quote(path), ids = unknown.join(", "));
        (!unknown.is_empty()).then_some(warning)
    };
    file.messages.values().filter_map(warning).collect()
}
