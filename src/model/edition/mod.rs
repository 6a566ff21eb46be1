//! A host's own edition: `cloister.json`, and the files that it names.

mod colour;
mod draft;
mod edit;
mod fault;
mod file;
mod files;
mod folder;
mod palette;
pub mod picture;
mod relay;
pub mod texts;
pub mod words;

pub use colour::Colour;
pub use draft::{Draft, Found};
pub use edit::{Edit, Upload};
pub use fault::{FILE_NAME, Fault};
pub use file::{EditionFile, MOST_OBJECTS, ObjectEntry};
pub use files::Files;
pub use folder::on_disk;
pub use palette::{Colours, Role};
pub use relay::{Relay, is_loopback};

use crate::route::Theme;
use crate::text::{Language, Phrase};

/// What visitors get. The default is the ordinary edition.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Edition {
    /// The logo's URL.
    pub logo: Option<String>,
    pub has_title: bool,
    pub has_credit: bool,
    pub has_tagline: bool,
    pub has_introduction: bool,
    pub has_contact: bool,
    pub objects: Vec<Object>,
    /// The theme that the host has recoloured, which overrides the device's light or dark preference.
    pub theme: Option<Theme>,
    /// A style sheet of colours.
    pub styles: String,
    /// Each language on offer, with Fluent that goes before our own messages. The host's title,
    /// credit and captions are in it.
    pub words: Vec<(Language, String)>,
    pub relay: Option<Relay>,
}

/// Something from the museum's collection.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// The picture's URL.
    pub picture: String,
    pub shelfmark: String,
    /// As the ids of its messages have it.
    pub number: u16,
}

impl Object {
    pub fn caption(&self) -> Phrase {
        Phrase::new(texts::caption(self.number).into())
    }

    pub fn description(&self) -> Phrase {
        Phrase::new(texts::description(self.number).into())
    }
}

impl Edition {
    /// A picture that is known to be faulty is left out. Any other fault refuses the whole.
    pub fn of(
        file: &EditionFile,
        files: &Files,
        address: &dyn Fn(&str) -> String,
    ) -> Result<Edition, Fault> {
        file.check()?;
        let colours = Colours::read(&file.colours)?;
        let words = words::of(file, files)?;
        let shown = |path: &str| {
            (!path.is_empty() && picture::fault(path, files).is_none()).then(|| address(path))
        };
        let object = |(number, entry): (u16, &ObjectEntry)| {
            let shelfmark = entry.shelfmark.trim().into();
            Some(Object { picture: shown(entry.picture.trim())?, shelfmark, number })
        };
        Ok(Edition {
            logo: shown(file.logo.trim()),
            has_title: !file.title.trim().is_empty(),
            has_credit: !file.credit.trim().is_empty(),
            has_tagline: !file.tagline.trim().is_empty(),
            has_introduction: !file.introduction.trim().is_empty(),
            has_contact: !file.contact.trim().is_empty(),
            objects: file.numbered_objects().filter_map(object).collect(),
            theme: colours.theme(),
            styles: colours.styles(),
            words,
            relay: Relay::of(file)?,
        })
    }

    /// As it works on the site at this URL.
    pub fn on_site(self, url: &str) -> Edition {
        Edition { relay: self.relay.filter(|relay| !relay.is_blocked_on(url)), ..self }
    }

    pub fn introduction(&self) -> Option<Phrase> {
        self.has_introduction.then(|| Phrase::new(texts::INTRODUCTION.into()))
    }

    pub fn contact(&self) -> Option<Phrase> {
        self.has_contact.then(|| Phrase::new(texts::CONTACT.into()))
    }

    pub fn credit(&self) -> Option<Phrase> {
        self.has_credit.then(|| Phrase::new(texts::CREDIT.into()))
    }
}
