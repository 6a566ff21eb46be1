//! The changes that the form makes to a draft.

use super::{Draft, ObjectEntry, Role};
use crate::choice::Choice;

/// A file from the curator's disk: its name and its bytes.
pub type Upload = (String, Vec<u8>);

/// An object is known by its place in the list.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Title(String),
    Credit(String),
    Relay(String),
    /// An empty text brings back our colour.
    Colour(Role, String),
    Logo(Option<Upload>),
    AddObject(Upload),
    Caption(usize, String),
    Shelfmark(usize, String),
    Description(usize, String),
    Picture(usize, Upload),
    RemoveObject(usize),
    ToggleLanguage(String),
    RemoveMessages(String),
}

impl Draft {
    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Title(text) => self.file.title = text,
            Edit::Credit(text) => self.file.credit = text,
            Edit::Relay(text) => self.file.relay = text,
            Edit::Colour(role, text) => {
                let colours = &mut self.file.colours;
                colours.retain(|name, _| Role::from_id(name).is_some_and(|other| other != role));
                colours.extend((!text.is_empty()).then(|| (role.id().into(), text)));
            }
            Edit::Logo(Some((name, bytes))) => self.file.logo = self.hold(name, bytes),
            Edit::Logo(None) => self.file.logo.clear(),
            Edit::AddObject((name, bytes)) => {
                let picture = self.hold(name, bytes);
                self.file.objects.push(ObjectEntry { picture, ..ObjectEntry::default() });
            }
            Edit::Caption(place, text) => self.object(place, |own| own.caption = text),
            Edit::Shelfmark(place, text) => self.object(place, |own| own.shelfmark = text),
            Edit::Description(place, text) => self.object(place, |own| own.description = text),
            Edit::Picture(place, (name, bytes)) => {
                let picture = self.hold(name, bytes);
                self.object(place, |own| own.picture = picture)
            }
            Edit::RemoveObject(place) => {
                if place < self.file.objects.len() {
                    self.file.objects.remove(place);
                }
            }
            Edit::ToggleLanguage(code) => self.toggle_language(&code),
            Edit::RemoveMessages(code) => self.remove_messages(&code),
        }
    }

    /// The object may have been removed while its picture was being read.
    fn object(&mut self, place: usize, change: impl FnOnce(&mut ObjectEntry)) {
        self.file.objects.get_mut(place).map(change);
    }
}
