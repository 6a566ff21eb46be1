//! The languages on offer: ours, or those of a host's edition.

use std::cell::RefCell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// The language's name for itself.
    pub name: &'static str,
}

thread_local! {
    /// The languages of a host's edition, if there is one.
    static OFFERED: RefCell<Vec<Language>> = RefCell::default();
}

impl Language {
    pub const ENGLISH: Language = Language { code: "en", name: "English" };

    /// The languages that have a folder in `static/lang`.
    pub fn ours() -> impl Iterator<Item = Language> + Clone {
        let entries =
            env!("CLOISTER_LANGUAGES").split('|').filter_map(|entry| entry.split_once('='));
        entries.map(|(code, name)| Language { code, name })
    }

    /// Our languages with English first, as an edition lists them.
    pub fn english_first() -> impl Iterator<Item = Language> + Clone {
        let others = Language::ours().filter(|ours| *ours != Language::ENGLISH);
        [Language::ENGLISH].into_iter().chain(others)
    }

    /// The languages on offer.
    pub fn all() -> impl Iterator<Item = Language> + Clone {
        let offered = OFFERED.with_borrow(Vec::clone);
        if offered.is_empty() { Language::ours().collect() } else { offered }.into_iter()
    }

    pub(super) fn offer(languages: Vec<Language>) {
        OFFERED.set(languages);
    }

    /// For a visitor who speaks none of those on offer.
    pub fn fallback() -> Language {
        OFFERED.with_borrow(|offered| offered.first().copied()).unwrap_or(Language::ENGLISH)
    }

    /// The language on offer that serves a tag such as `pt` or `pt-BR`.
    pub fn serving(tag: &str) -> Option<Language> {
        Language::among(Language::all(), tag)
    }

    pub fn among(mut all: impl Iterator<Item = Language> + Clone, tag: &str) -> Option<Language> {
        let tag = tag.trim().replace('_', "-");
        let stem = |tag: &str| tag.split('-').next().unwrap_or_default().to_ascii_lowercase();
        let exact = all.clone().find(|known| known.code.eq_ignore_ascii_case(&tag));
        exact.or_else(|| all.find(|known| stem(known.code) == stem(&tag)))
    }

    /// Whether a text has the form of a language tag, whatever the language.
    pub fn is_tag(text: &str) -> bool {
        let mut parts = text.trim().split(['-', '_']).map(str::as_bytes);
        let first = parts.next().unwrap_or_default();
        matches!(first.len(), 2 | 3)
            && first.iter().all(u8::is_ascii_alphabetic)
            && parts.all(|part| {
                matches!(part.len(), 1..=8) && part.iter().all(u8::is_ascii_alphanumeric)
            })
    }

    /// The language of ours that supplies any messages that a host leaves out.
    pub fn base(self) -> Language {
        Language::among(Language::ours(), self.code).unwrap_or(Language::ENGLISH)
    }

    /// The asset that holds those messages. The build joins a folder's files into it.
    pub fn path(self) -> String {
        format!("lang/{}.ftl", self.base().code)
    }

    /// The same text, for a program that runs in the project's folder.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn read_source(self) -> std::io::Result<String> {
        let files = std::fs::read_dir(format!("static/lang/{}", self.base().code))?;
        files.map(|file| Ok(std::fs::read_to_string(file?.path())? + "\n")).collect()
    }

    pub fn is_model_translated(self) -> bool {
        self.base() != Language::ENGLISH
    }
}
