//! A frame's address is the host's to set, so a reload forgets what a visitor has done there.
//! A bookmark remembers their game and their choices.

use super::saved::{Storage, Typed, games};
use super::{Page, Preference};
use crate::record::{Kinship, Played, Record};
use crate::route::{Address, CommonOptions, Route};

/// The version is in the key, and the text is the game's id.
const BOOKMARK: &str = "cloister:frame:1:";
/// As the options of an address.
const CHOICES: Typed<String> = Typed::in_tab("frame");

/// The game that the host asked for.
enum Hosted {
    Terms(Played),
    Record(Played),
}

pub(super) struct Bookmark {
    key: String,
    hosted: Option<Hosted>,
    choices: Typed<String>,
}

impl Bookmark {
    pub(super) fn of(entry: &Address) -> Bookmark {
        let hosted = match &entry.route {
            Route::Open(options) => Record::from_link(options.record.text())
                .ok()
                .map(|record| Hosted::Record(record.played)),
            route => route.game().map(|own| Hosted::Terms(own.draft().record)),
        };
        let page = Address::from(entry.route.clone());
        let key = format!("{BOOKMARK}{}{page}", entry.common.slot.text());
        Bookmark { key, hosted, choices: CHOICES.of(&entry.to_string()) }
    }

    /// Puts the visitor's unfinished game and their choices in place of the host's.
    pub(super) fn restore(&self, address: &mut Address, storage: &Storage) {
        let chosen = self.chosen(storage);
        let CommonOptions { lang, theme, sound, .. } = &mut address.common;
        (*lang, *theme, *sound) =
            (chosen.lang.or(lang), chosen.theme.or(theme), chosen.sound.or(sound));
        if let Some(id) = storage.get(&self.key)
            && let Some(played) = games::played(storage, &id).filter(|own| own.result() == "open")
        {
            address.route = Route::saved(&played, &id, None);
        }
    }

    fn chosen(&self, storage: &Storage) -> CommonOptions {
        Address::parse(&self.choices.read(storage).unwrap_or_default()).common
    }

    pub(super) fn prefer(&self, preference: Preference, storage: &mut Storage) {
        let mut chosen = self.chosen(storage);
        preference.set_in(&mut chosen);
        self.choices.keep(storage, &Address::new(Route::Home, chosen).to_string());
    }

    pub(super) fn follow(&self, page: &Page, storage: &mut Storage) {
        let Some((hosted, id)) = self.hosted.as_ref().zip(page.saved_id()) else { return };
        let marked = storage.get(&self.key);
        if marked.as_deref() == Some(id) {
            return;
        }
        let is_hosts = page.record().is_some_and(|own| match hosted {
            Hosted::Terms(fresh) => own.played.has_terms_of(fresh),
            Hosted::Record(shown) => {
                shown.kinship_to(&own.played) == Kinship::Continues
                    && own.played.length() == shown.length()
            }
        });
        match is_hosts {
            true if marked.is_some() => storage.remove(&self.key),
            true => {}
            false => storage.set(&self.key, id),
        }
    }
}
