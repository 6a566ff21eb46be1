//! The languages on offer: ours, or those of a host's edition.

use std::cell::RefCell;
use std::collections::BTreeSet;

use icu_locale::{
    LanguageIdentifier, Locale, LocaleDirectionality, LocaleExpander, LocaleFallbacker,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    pub code: &'static str,
    /// The language's name for itself.
    pub name: &'static str,
}

thread_local! {
    /// The languages of a host's edition, if there is one.
    static OFFERED: RefCell<Vec<Language>> = RefCell::default();
    /// The codes and names of hosts' languages, so that each is leaked once.
    static INTERNED: RefCell<BTreeSet<&'static str>> = RefCell::default();
}

fn interned(text: &str) -> &'static str {
    INTERNED.with_borrow_mut(|all| {
        let text = all.get(text).copied().unwrap_or_else(|| text.to_owned().leak());
        all.insert(text);
        text
    })
}

fn locale(tag: &str) -> Option<Locale> {
    tag.trim().replace('_', "-").parse().ok()
}

/// With its likely script and region: `zh-TW` is `zh-Hant-TW`.
fn in_full(mut id: LanguageIdentifier) -> LanguageIdentifier {
    LocaleExpander::new_common().maximize(&mut id);
    id
}

/// The language, and then each that it falls back to: `es-MX`, `es-419`, `es`.
fn lineage(locale: &Locale) -> impl Iterator<Item = LanguageIdentifier> {
    let mut steps =
        LocaleFallbacker::new().for_config(Default::default()).fallback_for(locale.into());
    std::iter::from_fn(move || {
        let step = Some(*steps.get()).filter(|step| !step.is_unknown())?;
        steps.step();
        Some(step.into_locale().id)
    })
}

impl Language {
    pub const ENGLISH: Language = Language { code: "en", name: "English" };

    pub fn hosted(code: &str, name: &str) -> Language {
        Language { code: interned(code), name: interned(name) }
    }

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

    /// The nearest by Unicode's rules, or else one in the same script, or else one in the same language.
    pub fn among(all: impl Iterator<Item = Language> + Clone, tag: &str) -> Option<Language> {
        let wanted = locale(tag)?;
        let code = wanted.to_string();
        all.clone().find(|known| known.code == code).or_else(|| {
            let all: Vec<(Language, LanguageIdentifier)> =
                all.filter_map(|known| Some((known, in_full(locale(known.code)?.id)))).collect();
            let find = |suits: &dyn Fn(&LanguageIdentifier) -> bool| {
                all.iter().find(|(_, id)| suits(id)).map(|&(known, _)| known)
            };
            let (language, script) = (wanted.id.language, in_full(wanted.id.clone()).script);
            let nearest = lineage(&wanted).map(in_full).find_map(|step| find(&|id| *id == step));
            nearest
                .or_else(|| find(&|id| (id.language, id.script) == (language, script)))
                .or_else(|| find(&|id| id.language == language))
        })
    }

    /// A language tag in its usual spelling, whatever the language. `None` if the text is no tag.
    pub fn code_of(tag: &str) -> Option<String> {
        locale(tag).map(|locale| locale.to_string())
    }

    /// The way that its script runs, as HTML's `dir` takes it: `ltr` or `rtl`.
    pub fn direction(self) -> &'static str {
        let scripts = LocaleDirectionality::new_common();
        match locale(self.code) {
            Some(locale) if scripts.is_right_to_left(&locale.id) => "rtl",
            _ => "ltr",
        }
    }

    /// The code as Fluent's plural rules take it.
    pub(super) fn without_extensions(self) -> String {
        locale(self.code).map(|locale| locale.id.to_string()).unwrap_or_default()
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
