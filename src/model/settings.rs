//! The options that every address takes, and the preferences that stand in for some of them.

use super::values::{one_of, switch, whole};
use super::{Address, SECTIONS, Storage};
use crate::record::LONGEST_NAME;
use crate::text::{Arg, Language, Phrase, say};

/// The first follows the device.
pub const THEMES: [&str; 4] = ["auto", "light", "dark", "contrast"];

/// Links carry these from page to page.
const OPTIONS: [&str; 7] = ["lang", "theme", "sound", "embed", "kiosk", "pages", "slot"];

/// The version is in the key, so no release overwrites the preferences of a later one.
const PREFERENCES: &str = "cloister:preferences:1";

/// Pages that lead to files, printers or other sites.
const OUTWARD: [&str; 3] = ["embed", "print", "open"];

const LONGEST_IDLE: u32 = 86_400;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub language: Language,
    pub theme: &'static str,
    pub sound: bool,
    pub embed: bool,
    /// Seconds without a touch before a kiosk warns.
    pub kiosk: Option<u32>,
    pub slot: String,
    pages: Option<Vec<&'static str>>,
    /// These options as the address gave them.
    carried: Address,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            language: Language::ENGLISH,
            theme: THEMES[0],
            sound: true,
            embed: false,
            kiosk: None,
            slot: String::new(),
            pages: None,
            carried: Address::default(),
        }
    }
}

impl Settings {
    /// The address overrides the preferences, and they the browser. Bad values are returned.
    pub(super) fn read(
        address: &Address,
        storage: &Storage,
        languages: &[String],
    ) -> (Settings, Vec<Phrase>) {
        let language = languages.iter().find_map(|tag| Language::serving(tag));
        let mut settings =
            Settings { language: language.unwrap_or(Language::ENGLISH), ..Settings::default() };
        for (name, value) in Settings::preferences(storage).options() {
            // A preference for a language that has since been removed is no fault of the user's.
            settings.set(name, value).ok();
        }
        let mut problems = Vec::new();
        for (name, value) in address.options().filter(|(name, _)| Settings::takes(name)) {
            match settings.set(name, value) {
                Ok(()) if name == "embed" && settings.embed => settings.carried.set(name, "1"),
                Ok(()) => settings.carried.set(name, value),
                Err(cause) => problems.push(Phrase::bad_option(name, cause)),
            }
        }
        settings.sound &= !settings.embed || address.get("sound").is_some();
        (settings, problems)
    }

    pub(super) fn takes(name: &str) -> bool {
        OPTIONS.contains(&name)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<(), Phrase> {
        match name {
            "lang" => {
                let codes =
                    || Language::all().map(|language| language.code).collect::<Vec<_>>().join(", ");
                self.language =
                    Language::serving(value).ok_or_else(|| Phrase::not_one_of(value, &codes()))?;
            }
            "theme" => self.theme = THEMES[one_of(value, &THEMES)?],
            "sound" => self.sound = switch(value)?,
            "embed" => self.embed = switch(value)?,
            "kiosk" => self.kiosk = Some(whole(value, 1..=LONGEST_IDLE)?),
            "pages" => {
                self.pages = Some(
                    value
                        .split(',')
                        .map(|page| one_of(page, &SECTIONS).map(|place| SECTIONS[place]))
                        .collect::<Result<_, _>>()?,
                )
            }
            "slot" if value.chars().count() > LONGEST_NAME => {
                return Err(say!("bad-name", text = Arg::quote(value), most = LONGEST_NAME));
            }
            "slot" => self.slot = value.replace(char::is_control, " ").trim().into(),
            _ => {}
        }
        Ok(())
    }

    fn preferences(storage: &Storage) -> Address {
        Address::parse(&storage.get(PREFERENCES).unwrap_or_default())
    }

    pub(super) fn prefer(storage: &mut Storage, name: &str, value: &str) {
        storage.set(PREFERENCES, &Settings::preferences(storage).with(name, value).to_string());
    }

    /// Whether links may lead to a section. The home page and the sources are always there.
    pub fn offers(&self, section: &str) -> bool {
        let listed = self.pages.as_ref().is_none_or(|pages| pages.contains(&section));
        matches!(section, "" | "rules")
            || listed && (self.kiosk.is_none() || !OUTWARD.contains(&section))
    }

    /// A link's target, with these options added.
    pub fn carry(&self, target: Address) -> Address {
        self.carried.options().fold(target, |target, (name, value)| target.with(name, value))
    }
}
