//! An edition on the Embed page: what is amiss with it, and what a curator takes away.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::texts::Text;
use super::words::Translation;
use super::{Colours, Edition, EditionFile, FILE_NAME, Fault, Files, Relay, picture, words};
use crate::text::Phrase;

/// Where `cloister.html` holds an edition. `scripts/site/html.js` leaves it empty.
const SLOT: &str = r#"<script type="text/plain" id="edition">"#;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    pub file: EditionFile,
    pub files: Files,
}

/// An edition's files and the text of its `cloister.json`, or why that is unreadable.
pub type Found = Result<(Draft, String), Fault>;

impl Draft {
    pub fn is_empty(&self) -> bool {
        self.file == EditionFile::default()
    }

    /// Why visitors would get the ordinary edition. `json` is the text that it was read from.
    pub fn fault(&self, json: Option<&str>) -> Option<Phrase> {
        let refusal = Edition::of(&self.file, &self.files, &str::to_owned).err();
        refusal.map(|fault| fault.told(json))
    }

    /// `english` is all our messages, once they have arrived, and `site` this site's URL.
    pub fn warnings(&self, english: Option<&str>, site: &str) -> Vec<Phrase> {
        let mut warnings = self.file.warnings(&self.files);
        warnings.extend(Relay::of(&self.file).ok().flatten().and_then(|own| own.warning(site)));
        warnings
            .extend(english.iter().flat_map(|own| words::warnings(&self.file, &self.files, own)));
        warnings
    }

    /// Where its files say something else than its title, credit and captions.
    pub fn translations(&self) -> Vec<Translation> {
        words::translations(&self.file, &self.files)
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

    /// Each of its files that is here and of use, by its path.
    pub fn contents(&self) -> Vec<(&str, Vec<u8>)> {
        let texts = self.file.message_paths();
        let is_of_use = |path| texts.contains(&path) || picture::fault(path, &self.files).is_none();
        let entry = |path| match path {
            FILE_NAME => Some((path, self.file.write().into_bytes())),
            _ => Some((path, self.files.get(path)?.as_ref().filter(|_| is_of_use(path))?.to_vec())),
        };
        self.paths().into_iter().filter_map(entry).collect()
    }

    /// What belongs in the site's own folder, to be unpacked there.
    #[cfg(feature = "page")]
    pub fn zip(&self) -> Option<Vec<u8>> {
        let inside = self.contents().into_iter().filter(|(path, _)| super::folder::is_inside(path));
        let files: BTreeMap<_, _> =
            inside.map(|(path, bytes)| (super::on_disk(path), bytes)).collect();
        crate::record::zipped(files.iter().map(|(path, bytes)| (path.as_str(), bytes)))
    }

    /// All its files in one text, for a preview or the single file: JSON with a `data:` address for each path.
    pub fn packed(&self) -> String {
        let entry = |(path, bytes): (_, Vec<u8>)| {
            let kind = picture::media_type(&bytes).unwrap_or("text/plain");
            (path, format!("data:{kind};base64,{}", BASE64_STANDARD.encode(bytes)))
        };
        let entries: BTreeMap<&str, String> = self.contents().into_iter().map(entry).collect();
        // No path may end the element that holds it.
        serde_json::to_string(&entries).unwrap_or_default().replace('<', "\\u003c")
    }

    /// `cloister.html` with this edition in place of any that it had. `None` if it is some other page.
    pub fn inside(&self, page: &str) -> Option<String> {
        let (before, rest) = page.split_once(SLOT)?;
        let packed = if self.is_empty() { String::new() } else { self.packed() };
        Some(format!("{before}{SLOT}{packed}{}", &rest[rest.find("</script>")?..]))
    }

    /// What a translator is given: the host's own texts, then our messages.
    pub fn for_translator(&self, english: &str) -> String {
        let texts: String = Text::all(&self.file).iter().filter_map(Text::for_translator).collect();
        format!("{texts}\n{english}")
    }
}
