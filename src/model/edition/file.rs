//! `cloister.json`, as it is written.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{FILE_NAME, Fault, Files};
use crate::record::decode;
use crate::text::{Arg, Phrase, say};

pub const MOST_OBJECTS: usize = 12;

const VERSION: u32 = 1;
const LARGEST: usize = 50_000;
const MOST_LANGUAGES: usize = 12;
/// In characters.
const LONGEST_LABEL: usize = 80;
const LONGEST_TEXT: usize = 500;

/// An empty string stands for a key that is left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EditionFile {
    version: Option<u32>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub title: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub logo: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub credit: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tagline: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub introduction: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub contact: String,
    #[serde(alias = "colors", skip_serializing_if = "BTreeMap::is_empty")]
    pub colours: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub objects: Vec<ObjectEntry>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub languages: Vec<String>,
    /// The path of a Fluent file, by its language.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub messages: BTreeMap<String, String>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub relay: String,
    #[serde(rename = "relay-username", skip_serializing_if = "String::is_empty")]
    pub relay_username: String,
    #[serde(rename = "relay-password", skip_serializing_if = "String::is_empty")]
    pub relay_password: String,
    /// The site's address, for invitations and for search engines.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub address: String,
    /// Unknown keys, which the form writes back unchanged.
    #[serde(flatten)]
    rest: BTreeMap<String, serde_json::Value>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ObjectEntry {
    pub picture: String,
    pub caption: String,
    pub shelfmark: String,
    /// The picture's alt text.
    #[serde(alias = "alt")]
    pub description: String,
    /// By which files of messages know it, if that is not its place in the list.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<u16>,
}

/// The text of a file that has at most so many bytes.
pub(super) fn text_of(path: &str, bytes: &[u8], largest: usize) -> Result<String, Fault> {
    let cause = match decode(bytes) {
        _ if bytes.len() > largest => too_large(path, largest),
        Ok(text) => return Ok(text.replace("\r\n", "\n")),
        Err(_) => say!("edition-encoding"),
    };
    // Find the first byte that is not valid UTF-8.
    let good = std::str::from_utf8(bytes).err().map_or(0, |error| error.valid_up_to());
    Err(Fault::on_line(path, bytes[..good].split(|&byte| byte == b'\n').count(), cause))
}

pub(super) fn too_large(path: &str, largest: usize) -> Phrase {
    say!("edition-too-large", file = Arg::quote(path), most = largest / 1000)
}

impl EditionFile {
    /// The file, whose values are not yet checked, and its text.
    pub fn read(bytes: &[u8]) -> Result<(EditionFile, String), Fault> {
        let text = text_of(FILE_NAME, bytes, LARGEST)?;
        let file = serde_json::from_str(&text).map_err(|error| {
            let detail = error.to_string();
            let detail = detail.rsplit_once(" at line ").map_or(&*detail, |parts| parts.0);
            let cause = match error.is_data() {
                true => say!("edition-bad-shape", detail = detail),
                false => say!("edition-bad-json", detail = detail),
            };
            Fault::on_line(FILE_NAME, error.line(), cause)
        })?;
        Ok((file, text))
    }

    pub fn write(&self) -> String {
        let file = EditionFile { version: Some(VERSION), ..self.clone() };
        serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
    }

    pub fn numbered_objects(&self) -> impl Iterator<Item = (u16, &ObjectEntry)> {
        (1..=u16::MAX).zip(&self.objects).map(|(place, own)| (own.number.unwrap_or(place), own))
    }

    /// Whether a path is that of the logo, a picture or a file of messages.
    pub(super) fn names(&self, path: &str) -> bool {
        let pictures = self.objects.iter().map(|object| &object.picture);
        pictures.chain([&self.logo]).chain(self.messages.values()).any(|own| own.trim() == path)
    }

    pub(super) fn rename(&mut self, old: &str, new: &str) {
        let pictures = self.objects.iter_mut().map(|object| &mut object.picture);
        let paths = pictures.chain([&mut self.logo]).chain(self.messages.values_mut());
        paths.filter(|path| path.trim() == old).for_each(|path| *path = new.into());
    }

    /// The paths of the message files, without which the edition cannot be built.
    pub fn message_paths(&self) -> Vec<&str> {
        own_paths(self.messages.values().take(MOST_LANGUAGES))
    }

    pub fn picture_paths(&self) -> Vec<&str> {
        let pictures = self.objects.iter().take(MOST_OBJECTS).map(|object| &object.picture);
        own_paths([&self.logo].into_iter().chain(pictures))
    }

    /// What is amiss but does not refuse the edition.
    pub(super) fn warnings(&self, files: &Files) -> Vec<Phrase> {
        let unknown =
            self.rest.keys().map(|key| say!("edition-unknown-key", key = Arg::quote(key)));
        let pictures = self.picture_paths().into_iter();
        let pictures = pictures.filter_map(|path| super::picture::fault(path, files));
        let unseen = self.objects.iter().filter(|object| object.description.trim().is_empty());
        let unseen = unseen.map(|own| say!("edition-undescribed", file = Arg::quote(&own.picture)));
        unknown.chain(pictures).chain(unseen).collect()
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        if let Some(version) = self.version.filter(|&version| version > VERSION) {
            return Err(Fault::under(
                "version",
                "version",
                say!("edition-newer", version = version),
            ));
        }
        check_text("title", &self.title, LONGEST_LABEL)?;
        check_text("credit", &self.credit, LONGEST_TEXT)?;
        check_text("tagline", &self.tagline, 2 * LONGEST_LABEL)?;
        check_text("introduction", &self.introduction, 2 * LONGEST_TEXT)?;
        check_text("contact", &self.contact, LONGEST_TEXT)?;
        if !self.logo.trim().is_empty() {
            check_path("logo", &self.logo)?;
        }
        check_count("objects", self.objects.len(), MOST_OBJECTS)?;
        let mut numbers = BTreeSet::new();
        for (number, object) in self.numbered_objects() {
            if !numbers.insert(number) {
                let cause = say!("edition-same-number", number = number.to_string());
                return Err(Fault::under("objects", &object.picture, cause));
            }
            check_path("picture", &object.picture)?;
            check_text("caption", &object.caption, LONGEST_TEXT)?;
            check_text("shelfmark", &object.shelfmark, LONGEST_LABEL)?;
            check_text("description", &object.description, LONGEST_TEXT)?;
        }
        check_count("languages", self.languages.len(), MOST_LANGUAGES)?;
        check_count("messages", self.messages.len(), MOST_LANGUAGES)?;
        self.messages.values().try_for_each(|path| check_path("messages", path))
    }
}

/// The paths that pass [`check_path`]. No other is ever fetched.
fn own_paths<'a>(paths: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    paths.filter(|path| check_path("", path).is_ok()).map(|path| path.trim()).collect()
}

fn check_text(key: &'static str, text: &str, most: usize) -> Result<(), Fault> {
    let cause = || say!("edition-too-long", text = Arg::quote(text), most = most);
    if text.chars().count() > most { Err(Fault::under(key, text, cause())) } else { Ok(()) }
}

fn check_count(key: &'static str, count: usize, most: usize) -> Result<(), Fault> {
    let cause = || say!("edition-too-many", key = key, most = most);
    if count > most { Err(Fault::under(key, key, cause())) } else { Ok(()) }
}

/// A browser takes `\` for `/`, and skips tabs and line breaks, so those could hide another site.
pub(super) fn is_odd(letter: char) -> bool {
    letter.is_control() || letter == ':' || letter == '\\'
}

fn check_path(key: &'static str, path: &str) -> Result<(), Fault> {
    let cause = match path.trim() {
        "" => say!("edition-no-path", key = key),
        path if path.starts_with("//") || path.contains(is_odd) => {
            say!("edition-bad-path", text = Arg::quote(path))
        }
        _ => return Ok(()),
    };
    Err(Fault::under(key, path, cause))
}
