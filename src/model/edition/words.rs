//! A host's languages, and its files of messages.

use super::fault::line_at;
use super::file::text_of;
use super::texts::{TAGLINE, TITLE, Text};
use super::{EditionFile, Fault, Files};
use crate::text::{Arg, Language, Phrase, Resource, Sources, hazards, say};

pub const LARGEST: usize = 400_000;

const MOST_UNKNOWN_LISTED: usize = 30;
const MOST_UNUSABLE_LISTED: usize = 5;
/// In characters.
const LONGEST_NAME: usize = 80;

/// A file's own words for one of the edition's texts.
#[derive(Clone, Debug, PartialEq)]
pub struct Translation {
    pub id: String,
    pub language: Language,
    pub path: String,
    pub text: String,
}

struct MessageFile<'a> {
    path: &'a str,
    language: Language,
    source: String,
    resource: Resource,
    /// Its messages over the edition's texts.
    messages: Sources,
}

fn parsed_texts(file: &EditionFile) -> Resource {
    hazards::parse_trusted(Text::all(file).iter().map(Text::message).collect())
}

impl<'a> MessageFile<'a> {
    fn all(
        file: &'a EditionFile,
        files: &'a Files,
    ) -> impl Iterator<Item = Result<MessageFile<'a>, Fault>> {
        let texts = parsed_texts(file);
        file.messages.iter().map(move |(tag, path)| {
            let Some(Some(bytes)) = files.get(path.trim()) else {
                let cause = say!("edition-missing", file = Arg::quote(path));
                return Err(Fault::under("messages", path, cause));
            };
            let source = text_of(path, bytes, LARGEST)?;
            let resource = hazards::parse(&source)
                .map_err(|(offset, cause)| Fault::on_line(path, line_at(&source, offset), cause))?;
            let messages = Sources::of(&[&texts, &resource]);
            Ok(MessageFile {
                path,
                language: language(tag, &messages)?,
                source,
                resource,
                messages,
            })
        })
    }

    fn translation(&self, text: &Text) -> Option<String> {
        text.translation(&self.source, &self.messages)
    }

    /// Names the messages that no visitor will see. `english` is ours, and `texts` the edition's.
    fn warnings(&self, english: &Resource, texts: &Resource) -> Vec<Phrase> {
        let known = Sources::of(&[english, texts]);
        let (own_texts, all) =
            (Sources::of(&[texts]), Sources::of(&[english, texts, &self.resource]));
        let (ids, mut unknown): (Vec<&str>, Vec<&str>) =
            all.last_ids().partition(|id| known.has(id));
        let cause = |id: &str| {
            let given = known.expand(id).ok()?.variables;
            let is_given =
                |name: &str| given.contains(name) || name == "you" && given.contains("name");
            match if own_texts.has(id) { &self.messages } else { &all }.expand(id) {
                Err(cause) => Some(cause),
                Ok(found) => {
                    let name = found.variables.iter().find(|name| !is_given(name))?;
                    Some(say!("edition-unknown-name", text = Arg::quote(&format!("${name}"))))
                }
            }
        };
        let file = || Arg::quote(self.path);
        let unusable =
            |id: &str| Some(say!("edition-unusable", file = file(), id = id).then(cause(id)?));
        let mut warnings: Vec<Phrase> =
            ids.into_iter().filter_map(unusable).take(MOST_UNUSABLE_LISTED).collect();
        if unknown.len() > MOST_UNKNOWN_LISTED {
            unknown.splice(MOST_UNKNOWN_LISTED.., ["…"]);
        }
        if !unknown.is_empty() {
            warnings.push(say!("edition-unknown-ids", file = file(), ids = unknown.join(", ")));
        }
        warnings
    }
}

/// The language for a tag: one of ours, or else a new one, named in the host's messages.
fn language(tag: &str, messages: &Sources) -> Result<Language, Fault> {
    let cause = || say!("edition-bad-code", text = Arg::quote(tag));
    let code = Language::code_of(tag).ok_or_else(|| Fault::under("messages", tag, cause()))?;
    let name = messages.expand("language-name").map(|found| found.text).ok().filter(|name| {
        (1..=LONGEST_NAME).contains(&name.trim().chars().count()) && name != Language::ENGLISH.name
    });
    let hosted = || Language::hosted(&code, &name.unwrap_or_else(|| code.to_uppercase()));
    Ok(Language::ours().find(|ours| ours.code == code).unwrap_or_else(hosted))
}

/// Each language on offer, the fallback first, with the host's Fluent that overrides our messages.
pub(super) fn of(file: &EditionFile, files: &Files) -> Result<Vec<(Language, String)>, Fault> {
    let hosted = MessageFile::all(file, files).collect::<Result<Vec<_>, _>>()?;
    let all = Language::english_first().chain(hosted.iter().map(|own| own.language));
    let listed = |tag: &String| {
        let cause = say!("edition-no-language", text = Arg::quote(tag));
        Language::among(all.clone(), tag).ok_or(Fault::under("languages", tag, cause))
    };
    let offered: Vec<Language> = match file.languages.is_empty() {
        true => all.clone().collect(),
        false => file.languages.iter().map(listed).collect::<Result<_, _>>()?,
    };
    let mut naming = match file.title.trim() {
        "" => String::new(),
        _ => format!("product = {{ {TITLE} }}\npage-title = {{ $title }} · {{ {TITLE} }}\n"),
    };
    if !file.tagline.trim().is_empty() {
        naming += &format!("home-motto = {{ {TAGLINE} }}\n");
    }
    let texts = Text::all(file);
    let mut words: Vec<(Language, String)> = Vec::new();
    for language in offered {
        let own = hosted.iter().find(|own| own.language == language);
        let is_kept = |text: &&Text| own.is_none_or(|own| own.translation(text).is_none());
        let kept: String = texts.iter().filter(is_kept).map(Text::message).collect();
        if words.iter().all(|(known, _)| known.code != language.code) {
            words
                .push((language, format!("{}\n{kept}{naming}", own.map_or("", |own| &own.source))));
        }
    }
    Ok(words)
}

pub(super) fn translations(file: &EditionFile, files: &Files) -> Vec<Translation> {
    let mut found = Vec::new();
    for own in MessageFile::all(file, files).flatten() {
        found.extend(Text::all(file).into_iter().filter_map(|text| {
            let (language, path) = (own.language, own.path.into());
            Some(Translation { text: own.translation(&text)?, id: text.id, language, path })
        }));
    }
    found
}

/// `english` is all our messages.
pub(super) fn warnings(file: &EditionFile, files: &Files, english: &str) -> Vec<Phrase> {
    let english = std::cell::LazyCell::new(|| hazards::parse_trusted(english.into()));
    let (hosted, texts) = (MessageFile::all(file, files).flatten(), parsed_texts(file));
    hosted.flat_map(|own| own.warnings(&english, &texts)).collect()
}
