//! The languages that have a folder in `static/lang`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
}

impl Language {
    pub const ENGLISH: Language = Language { code: "en", name: "English" };

    pub fn all() -> impl Iterator<Item = Language> {
        let entries =
            env!("CLOISTER_LANGUAGES").split('|').filter_map(|entry| entry.split_once('='));
        entries.map(|(code, name)| Language { code, name })
    }

    /// The language that serves a tag such as `pt` or `pt-BR`.
    pub fn serving(tag: &str) -> Option<Language> {
        let coded =
            |code: &str| Language::all().find(|known| known.code.eq_ignore_ascii_case(code.trim()));
        coded(tag).or_else(|| coded(tag.split(['-', '_']).next()?))
    }
}
