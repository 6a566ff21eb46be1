//! Which files of messages are loaded. Each is fetched when a page first needs it.

use super::{Context, Effect};
use crate::text::{Language, catalog, say};

/// The messages of the home page and the boards.
const FIRST_VOLUME: &str = "play";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Readiness {
    Failed,
    Loading,
    Ready,
}

#[derive(Default)]
pub(super) struct Texts {
    volumes: Vec<(Language, &'static str, Readiness)>,
    /// The language on the screen. It lags behind the one wanted until that has arrived.
    pub(super) shown: Option<Language>,
}

impl Texts {
    fn state(&self, language: Language, volume: &str) -> Option<Readiness> {
        self.volumes
            .iter()
            .find(|entry| (entry.0, entry.1) == (language, volume))
            .map(|entry| entry.2)
    }

    pub(super) fn readiness(&self, volumes: &[&str]) -> Readiness {
        let state = |volume: &&str| {
            self.shown.and_then(|shown| self.state(shown, volume)).unwrap_or(Readiness::Loading)
        };
        volumes.iter().map(state).min().unwrap_or(Readiness::Ready)
    }

    /// Asks for whatever is missing, and switches language once it can.
    pub(super) fn require(&mut self, volumes: &[&'static str], cx: &mut Context) {
        let mut language = cx.settings.language;
        if self.state(language, FIRST_VOLUME) == Some(Readiness::Failed) {
            language = self.shown.unwrap_or(Language::ENGLISH);
        }
        for &volume in [FIRST_VOLUME].iter().chain(volumes) {
            if self.state(language, volume).is_none() {
                self.volumes.push((language, volume, Readiness::Loading));
                cx.effect(Effect::Volume(language, volume));
            }
        }
        // A page that is being read keeps its words until all the new ones are here.
        let is_awaited = |volume: &&str| self.state(language, volume) == Some(Readiness::Loading);
        match self.state(language, FIRST_VOLUME) {
            Some(Readiness::Ready) if self.shown.is_some() && volumes.iter().any(is_awaited) => {}
            Some(Readiness::Ready) => {
                self.shown = Some(language);
                catalog::select(language);
            }
            Some(Readiness::Failed) => cx.effect(Effect::Fail("lang/en/play.ftl")),
            _ => {}
        }
    }

    pub(super) fn receive(
        &mut self,
        language: Language,
        volume: &'static str,
        source: Option<String>,
        cx: &mut Context,
    ) {
        let loaded = source.is_some_and(|source| catalog::add(language, source));
        self.volumes.retain(|entry| (entry.0, entry.1) != (language, volume));
        self.volumes.push((
            language,
            volume,
            if loaded { Readiness::Ready } else { Readiness::Failed },
        ));
        if !loaded && volume == FIRST_VOLUME {
            cx.notice(say!("notice-language", language = language.name));
        }
    }

    pub(super) fn forget_failures(&mut self) {
        self.volumes.retain(|entry| entry.2 != Readiness::Failed);
    }
}
