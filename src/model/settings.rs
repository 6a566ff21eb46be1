//! How every page looks and behaves: from its address, the stored preferences and the browser.

use super::saved::Storage;
use crate::route::{Address, CommonOptions, Route, Section, Theme};
use crate::text::Language;

/// The version is in the key, so no release overwrites the preferences of a later one.
const PREFERENCES: &str = "cloister:preferences:1";

/// Pages that lead to files, printers or other sites.
const OUTWARD: [Section; 6] =
    [Section::Live, Section::Embed, Section::Print, Section::Open, Section::About, Section::Counts];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Preference {
    Language(Language),
    Theme(Theme),
    Sound(bool),
}

impl Preference {
    /// Writes the preference into an address that sets the same option, or into an embed's, which stores none.
    pub(super) fn overrule(self, options: &mut CommonOptions) {
        if options.embed.get() == Some(true) || self.is_set_in(options) {
            self.set_in(options);
        }
    }

    pub(super) fn set_in(self, options: &mut CommonOptions) {
        match self {
            Preference::Language(language) => options.lang = language.into(),
            Preference::Theme(theme) => options.theme = theme.into(),
            Preference::Sound(on) => options.sound = on.into(),
        }
    }

    fn is_set_in(self, options: &CommonOptions) -> bool {
        match self {
            Preference::Language(_) => options.lang.is_set(),
            Preference::Theme(_) => options.theme.is_set(),
            Preference::Sound(_) => options.sound.is_set(),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub language: Language,
    pub theme: Theme,
    pub sound: bool,
    pub embed: bool,
    /// A gallery screen, where nothing may lead to a file, a printer or another site.
    pub kiosk: bool,
    /// That screen's game is playing itself, so nothing is heard or told.
    pub is_attract: bool,
    pub slot: String,
    pages: Option<Vec<Section>>,
    /// The good options of the address, which links carry on.
    carried: CommonOptions,
}

impl Settings {
    /// The address overrides the stored preferences, which override the browser's languages.
    pub(super) fn read(given: &CommonOptions, storage: &Storage, languages: &[String]) -> Settings {
        Settings::merge(given, &Settings::preferences(storage), languages)
    }

    fn merge(given: &CommonOptions, preferences: &CommonOptions, languages: &[String]) -> Settings {
        let options = given.over(preferences);
        let spoken = || languages.iter().find_map(|tag| Language::serving(tag));
        let embed = options.embed.get().unwrap_or_default();
        Settings {
            language: options.lang.get().or_else(spoken).unwrap_or_else(Language::fallback),
            theme: options.theme.get().unwrap_or_default(),
            // Someone else's page is silent unless it asks for sound.
            sound: if embed { given } else { &options }.sound.get().unwrap_or(!embed),
            embed,
            kiosk: options.kiosk.is_set(),
            is_attract: false,
            slot: options.slot.text().into(),
            pages: options.pages.get(),
            carried: given.over(&CommonOptions::default()),
        }
    }

    /// What a visitor with no preferences gets.
    pub(super) fn of(given: &CommonOptions) -> Settings {
        Settings::merge(given, &CommonOptions::default(), &[])
    }

    fn preferences(storage: &Storage) -> CommonOptions {
        Address::parse(&storage.get(PREFERENCES).unwrap_or_default()).common
    }

    pub(super) fn prefer(storage: &mut Storage, preference: Preference) {
        let mut preferences = Settings::preferences(storage);
        preference.set_in(&mut preferences);
        storage.set(PREFERENCES, &Address::new(Route::Home, preferences).to_string());
    }

    /// As in a frame that offers only one section.
    pub fn confined_to(&self, section: Section) -> Settings {
        let (embed, pages) = (true.into(), vec![section].into());
        let carried = CommonOptions { embed, pages, ..self.carried.clone() };
        Settings { embed: true, pages: Some(vec![section]), carried, ..self.clone() }
    }

    /// Whether links may lead to a page. The home page is always there.
    pub fn offers(&self, route: &Route) -> bool {
        // These give out links and take in files.
        let is_outward = matches!(route, Route::SetHomework(_) | Route::Receipts(_));
        !(self.kiosk && is_outward)
            && route.section().is_none_or(|section| self.offers_section(section))
    }

    /// The rules and their sources are always there, and so is About outside a gallery.
    pub(super) fn offers_section(&self, section: Section) -> bool {
        let listed = self.pages.as_ref().is_none_or(|pages| pages.contains(&section));
        let listed = listed || section == Section::About;
        section == Section::Rules || listed && !(self.kiosk && OUTWARD.contains(&section))
    }

    /// A link's target, with these options added.
    pub fn carry(&self, target: Route) -> Address {
        Address::new(target, self.carried.clone())
    }
}
