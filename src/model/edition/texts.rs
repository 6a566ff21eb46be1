//! The edition's title, captions and other texts, as messages that a host's own files can translate.

use sha2::{Digest, Sha256};

use super::EditionFile;
use crate::text::Sources;

pub const TITLE: &str = "edition-title";
pub const CREDIT: &str = "edition-credit";
pub const TAGLINE: &str = "edition-tagline";
pub const INTRODUCTION: &str = "edition-introduction";
pub const CONTACT: &str = "edition-contact";

pub fn caption(object: u16) -> String {
    format!("edition-object-{object}-caption")
}

pub fn description(object: u16) -> String {
    format!("edition-object-{object}-description")
}

pub(super) struct Text {
    pub id: String,
    words: String,
    /// The message that stands in while there are no words.
    otherwise: Option<String>,
}

impl Text {
    pub fn all(file: &EditionFile) -> Vec<Text> {
        let text = |id: String, words: &str, otherwise| {
            let lines =
                words.lines().map(|line| line.replace(char::is_control, " ").trim().to_owned());
            let lines: Vec<String> = lines.filter(|line| !line.is_empty()).collect();
            Text { words: lines.join(if id == INTRODUCTION { "\n\n" } else { " " }), id, otherwise }
        };
        let single = [
            (TITLE, &file.title),
            (CREDIT, &file.credit),
            (TAGLINE, &file.tagline),
            (INTRODUCTION, &file.introduction),
            (CONTACT, &file.contact),
        ];
        let mut all = Vec::from(single.map(|(id, words)| text(id.into(), words, None)));
        for (number, object) in file.numbered_objects() {
            all.push(text(caption(number), &object.caption, None));
            all.push(text(description(number), &object.description, Some(caption(number))));
        }
        all
    }

    /// As Fluent in which the words stay text.
    pub fn message(&self) -> String {
        let Text { id, words, otherwise } = self;
        match otherwise {
            Some(other) if words.is_empty() => format!("{id} = {{ {other} }}\n"),
            _ if words.is_empty() || words.contains(['{', '}', '<', '\n']) => {
                let escaped =
                    words.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\u000A");
                format!("{id} = {{\"{escaped}\"}}\n")
            }
            _ => format!("{id} = {words}\n"),
        }
    }

    /// The message under a comment by which it is known again if it comes back untranslated.
    pub fn for_translator(&self) -> Option<String> {
        (!self.words.is_empty()).then(|| self.stamp(&self.words) + "\n" + &self.message())
    }

    fn stamp(&self, words: &str) -> String {
        let [a, b, c, d, ..] = <[u8; 32]>::from(Sha256::digest(format!("{} {words}", self.id)));
        format!("# Original {:08x}", u32::from_be_bytes([a, b, c, d]))
    }

    /// What a file says instead, unless that is blank, unusable, or only a copy of what the form once held.
    pub fn translation(&self, source: &str, messages: &Sources) -> Option<String> {
        let found = messages.expand(&self.id).ok().filter(|found| found.variables.is_empty())?;
        let is_own = !found.text.trim().is_empty() && !source.contains(&self.stamp(&found.text));
        (messages.is_in_last(&self.id) && is_own).then_some(found.text)
    }
}
