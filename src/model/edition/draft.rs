//! An edition on the Embed page: what is amiss with it, and what a curator takes away.

use std::collections::BTreeMap;
use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::{Colours, Edition, EditionFile, FILE_NAME, Fault, Files, picture, words};
use crate::text::{Language, Phrase};

/// Where `cloister.html` holds an edition. `scripts/site/html.js` leaves it empty.
const SLOT: &str = r#"<script type="text/plain" id="edition">"#;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub file: EditionFile,
    pub files: Files,
}

/// An edition's files and the text of its `cloister.json`, or why that is unreadable.
pub type Found = Result<(Draft, String), Fault>;

fn is_same(code: &str, other: &str) -> bool {
    code.trim().eq_ignore_ascii_case(other.trim())
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        self.file == EditionFile::default()
    }

    /// Takes a file from the curator's disk, and gives the path by which to name it.
    pub fn hold(&mut self, name: String, bytes: Vec<u8>) -> String {
        self.files.insert(name.trim().into(), Some(Rc::from(bytes)));
        name
    }

    /// Each language that it could offer: its code, its name, and whether it does.
    pub fn languages(&self) -> Vec<(String, String, bool)> {
        let ours = Language::english_first().map(|ours| (ours.code, ours.name));
        let own = self.file.messages.keys().map(|code| (code.as_str(), code.as_str()));
        let own = own.filter(|(code, _)| !Language::ours().any(|ours| is_same(ours.code, code)));
        let listed = &self.file.languages;
        let offers = |code| listed.is_empty() || listed.iter().any(|own| is_same(own, code));
        ours.chain(own).map(|(code, name)| (code.into(), name.into(), offers(code))).collect()
    }

    /// Offers a language, or withdraws it unless it is the only one left.
    pub fn toggle_language(&mut self, code: &str) {
        let all = self.languages();
        let listed = &mut self.file.languages;
        if listed.is_empty() {
            listed.extend(all.into_iter().map(|(code, ..)| code));
        }
        match listed.iter().position(|own| is_same(own, code)) {
            Some(_) if listed.len() == 1 => {}
            Some(place) => drop(listed.remove(place)),
            None => listed.push(code.into()),
        }
    }

    /// Adds a file of messages. If `code` is empty, the language comes from the file's name: `nl.ftl`.
    pub fn add_messages(&mut self, code: &str, name: String, bytes: Vec<u8>) {
        let code = Some(code.trim()).filter(|code| !code.is_empty());
        let code = code.or(name.split('.').next()).unwrap_or_default().to_owned();
        let path = self.hold(name, bytes);
        self.file.messages.insert(code.clone(), path);
        if self.languages().iter().any(|(own, _, is_offered)| is_same(own, &code) && !is_offered) {
            self.toggle_language(&code);
        }
    }

    pub fn remove_messages(&mut self, code: &str) {
        self.file.messages.remove(code);
        if !Language::ours().any(|ours| is_same(ours.code, code)) {
            self.file.languages.retain(|own| !is_same(own, code));
        }
    }

    /// Why visitors would get the ordinary edition. `json` is the text that it was read from.
    pub fn fault(&self, json: Option<&str>) -> Option<Phrase> {
        let refusal = Edition::of(&self.file, &self.files, &str::to_owned).err();
        refusal.map(|fault| fault.told(json))
    }

    /// `english` is all our messages, once they have arrived.
    pub fn warnings(&self, english: Option<&str>) -> Vec<Phrase> {
        let unknown = english.map(|english| words::unknown(&self.file, &self.files, english));
        [self.file.warnings(&self.files), unknown.unwrap_or_default()].concat()
    }

    pub fn contrast_warnings(&self) -> Vec<Phrase> {
        Colours::read(&self.file.colours).map(|colours| colours.warnings()).unwrap_or_default()
    }

    /// Every file that must stand on the host.
    pub fn paths(&self) -> Vec<&str> {
        let named = [self.file.picture_paths(), self.file.message_paths()].concat();
        let firsts = named.iter().enumerate().filter(|(at, path)| !named[..*at].contains(path));
        [FILE_NAME].into_iter().chain(firsts.map(|(_, path)| *path)).collect()
    }

    /// All its files in one text, for a preview or the single file: JSON with a `data:` address for each path.
    pub fn packed(&self) -> String {
        let json = self.file.write();
        let entry = |path| {
            let bytes = match path {
                FILE_NAME => json.as_bytes(),
                _ if picture::fault(path, &self.files).is_some() && !self.is_text(path) => {
                    return None;
                }
                _ => self.files.get(path)?.as_deref()?,
            };
            let kind = picture::media_type(bytes).unwrap_or("text/plain");
            Some((path, format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes))))
        };
        let entries: BTreeMap<&str, String> = self.paths().into_iter().filter_map(entry).collect();
        // No path may end the element that holds it.
        serde_json::to_string(&entries).unwrap_or_default().replace('<', "\\u003c")
    }

    fn is_text(&self, path: &str) -> bool {
        self.file.message_paths().contains(&path)
    }

    /// `cloister.html` with this edition in place of any that it had. `None` if it is some other page.
    pub fn inside(&self, page: &str) -> Option<String> {
        let (before, rest) = page.split_once(SLOT)?;
        Some(format!("{before}{SLOT}{}{}", self.packed(), &rest[rest.find("</script>")?..]))
    }

    /// What a translator is given: the host's own texts, then our messages.
    pub fn for_translator(&self, english: &str) -> String {
        format!("{}\n{english}", words::texts(&self.file))
    }
}
