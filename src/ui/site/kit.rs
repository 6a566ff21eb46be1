//! A built site, before it is finished for its host.

use std::collections::BTreeMap;

use crate::text::Language;

/// By their paths from the site's root.
pub type Folder = BTreeMap<String, Vec<u8>>;

/// What a build leaves: `scripts/site/pack.js` lists its files.
pub struct Kit {
    pub files: Folder,
    /// The folder of this version, such as `assets/0123456789ab/`.
    pub assets: String,
}

impl Kit {
    pub(super) fn text(&self, path: &str) -> Result<String, String> {
        let bytes = self.files.get(path).ok_or_else(|| format!("{path} is missing."))?;
        Ok(String::from_utf8_lossy(bytes).into())
    }

    pub(super) fn asset(&self, path: &str) -> Result<String, String> {
        self.text(&format!("{}{path}", self.assets))
    }

    pub(super) fn messages(&self, language: Language) -> Option<String> {
        self.asset(&format!("{}.txt", language.path())).ok()
    }
}
