//! Which languages' messages are loaded. Each is fetched when it is first wanted.

use super::{Effect, Effects, Notices};
use crate::text::{Language, catalog, say};

#[derive(Clone, Copy, PartialEq)]
enum Download {
    Pending,
    Failed,
    Done,
}

#[derive(Default)]
pub(super) struct Messages {
    downloads: Vec<(Language, Download)>,
    /// The language on the screen. It lags behind the one wanted until that has arrived.
    pub(super) shown: Option<Language>,
}

impl Messages {
    fn download(&self, language: Language) -> Option<Download> {
        self.downloads.iter().find(|(own, _)| *own == language).map(|&(_, download)| download)
    }

    /// Asks for the language that is wanted, and switches to it once it can.
    pub(super) fn require(&mut self, mut language: Language, effects: &mut Effects) {
        if self.download(language) == Some(Download::Failed) {
            language = self.shown.unwrap_or(Language::ENGLISH);
        }
        match self.download(language) {
            None => {
                self.downloads.push((language, Download::Pending));
                effects.push(Effect::LoadMessages(language));
            }
            Some(Download::Pending) => {}
            Some(Download::Failed) => effects.push(Effect::Fail(language.path())),
            Some(Download::Done) => {
                self.shown = Some(language);
                catalog::select(language);
            }
        }
    }

    pub(super) fn receive(
        &mut self,
        language: Language,
        source: Option<String>,
        notices: &mut Notices,
    ) {
        let is_loaded = source.is_some_and(|source| catalog::add(language, source));
        self.downloads.retain(|(own, _)| *own != language);
        self.downloads.push((language, if is_loaded { Download::Done } else { Download::Failed }));
        if !is_loaded {
            notices.show(say!("notice-language", language = language.name));
        }
    }

    pub(super) fn forget_failures(&mut self) {
        self.downloads.retain(|&(_, download)| download != Download::Failed);
    }
}
