//! The changes that the form makes to a draft.

use percent_encoding::percent_decode_str;

use super::file::is_odd;
use super::{Draft, FILE_NAME, ObjectEntry, Role, texts};
use crate::choice::Choice;
use crate::text::Language;

/// A file from the curator's disk: its name and its bytes.
pub type Upload = (String, Vec<u8>);

/// An object is known by its place in the list.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Title(String),
    Credit(String),
    Tagline(String),
    Introduction(String),
    Contact(String),
    Address(String),
    Relay(String),
    RelayUsername(String),
    RelayPassword(String),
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
    /// For a language. If that is empty, it comes from the file's name: `nl.ftl`.
    AddMessages(String, Upload),
    RemoveMessages(String),
}

impl Draft {
    pub fn edit(&mut self, edit: Edit) {
        match edit {
            Edit::Title(text) => self.file.title = text,
            Edit::Credit(text) => self.file.credit = text,
            Edit::Tagline(text) => self.file.tagline = text,
            Edit::Introduction(text) => self.file.introduction = text,
            Edit::Contact(text) => self.file.contact = text,
            Edit::Address(text) => self.file.address = text,
            Edit::Relay(text) => self.file.relay = text,
            Edit::RelayUsername(text) => self.file.relay_username = text,
            Edit::RelayPassword(text) => self.file.relay_password = text,
            Edit::Colour(role, text) => {
                let colours = &mut self.file.colours;
                colours.retain(|name, _| Role::from_id(name).is_some_and(|other| other != role));
                colours.extend((!text.is_empty()).then(|| (role.id().into(), text)));
            }
            Edit::Logo(upload) => {
                self.file.logo.clear();
                self.file.logo = upload.map(|upload| self.hold(upload)).unwrap_or_default();
            }
            Edit::AddObject(upload) => {
                let (number, picture) = (self.next_number(), self.hold(upload));
                self.file.objects.push(ObjectEntry { picture, number, ..ObjectEntry::default() });
            }
            Edit::Caption(place, text) => self.object(place, |own| own.caption = text),
            Edit::Shelfmark(place, text) => self.object(place, |own| own.shelfmark = text),
            Edit::Description(place, text) => self.object(place, |own| own.description = text),
            Edit::Picture(place, upload) => {
                self.object(place, |own| own.picture.clear());
                let picture = self.hold(upload);
                self.object(place, |own| own.picture = picture)
            }
            Edit::RemoveObject(place) => self.remove_object(place),
            Edit::ToggleLanguage(code) => self.toggle_language(&code),
            Edit::AddMessages(code, upload) => self.add_messages(&code, upload),
            Edit::RemoveMessages(code) => self.remove_messages(&code),
        }
        self.files.retain(|path, _| self.file.names(path));
    }

    /// Takes a file from the curator's disk, and gives the path by which to name it: `leaf-2.jpg`,
    /// if another file is `leaf.jpg`. Some hosts ignore the case of a name.
    fn hold(&mut self, (name, bytes): Upload) -> String {
        // A host would read `a%20b.jpg` as `a b.jpg`, so that is what it becomes.
        let name = percent_decode_str(&name).decode_utf8_lossy();
        let (name, bytes) =
            (name.trim().replace(|own| is_odd(own) || own == '/', "-"), Some(bytes.into()));
        let is_taken = |path: &String| {
            let mut held = self.files.iter().filter(|(own, _)| self.file.names(own));
            path == FILE_NAME
                || held.any(|(own, held)| {
                    own.eq_ignore_ascii_case(path) && (own, held) != (path, &bytes)
                })
        };
        let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let (mut path, mut count) = (name.clone(), 1);
        while is_taken(&path) {
            count += 1;
            path = format!("{stem}-{count}{extension}");
        }
        self.files.insert(path.clone(), bytes);
        path
    }

    /// The object may have been removed while its picture was being read.
    fn object(&mut self, place: usize, change: impl FnOnce(&mut ObjectEntry)) {
        self.file.objects.get_mut(place).map(change);
    }

    /// The objects after it keep their numbers, and so their translations.
    fn remove_object(&mut self, place: usize) {
        if place < self.file.objects.len() {
            let numbers: Vec<u16> = self.file.numbered_objects().map(|own| own.0).collect();
            let later = self.file.objects.iter_mut().zip(numbers).skip(place);
            later.for_each(|(object, number)| object.number = Some(number));
            self.file.objects.remove(place);
        }
    }

    /// For a new object: one that neither another has, nor a file that translates one since removed.
    fn next_number(&self) -> Option<u16> {
        let sources = self.file.message_paths().into_iter();
        let sources =
            sources.filter_map(|path| crate::record::decode(self.files.get(path)?.as_ref()?).ok());
        let sources: String = sources.collect();
        let is_free = |&number: &u16| {
            self.file.numbered_objects().all(|(own, _)| own != number)
                && [texts::caption, texts::description]
                    .iter()
                    .all(|id| !sources.contains(&id(number)))
        };
        let place = self.file.objects.len() as u16 + 1;
        (place..=u16::MAX).find(is_free).filter(|&number| number != place)
    }

    /// Each language that it could offer, and whether it does.
    pub fn languages(&self) -> Vec<(Language, bool)> {
        let own = self.file.messages.keys().filter_map(|tag| Language::code_of(tag));
        let own = own.filter(|code| Language::ours().all(|ours| ours.code != code));
        let all: Vec<Language> = Language::english_first()
            .chain(own.map(|code| Language::hosted(&code, &code)))
            .collect();
        let listed =
            self.file.languages.iter().map(|tag| Language::among(all.iter().copied(), tag));
        let listed: Vec<Option<Language>> = listed.collect();
        all.iter().map(|&own| (own, listed.is_empty() || listed.contains(&Some(own)))).collect()
    }

    /// Offers a language, or withdraws it unless it is the only one left.
    fn toggle_language(&mut self, code: &str) {
        let all = self.languages().into_iter().map(|(language, _)| language);
        let listed = self.file.languages.iter().filter_map(|tag| Language::among(all.clone(), tag));
        let mut listed: Vec<&str> = listed.map(|language| language.code).collect();
        if self.file.languages.is_empty() {
            listed.extend(all.map(|language| language.code));
        }
        if !listed.contains(&code) {
            listed.push(code);
        } else if listed.iter().any(|own| *own != code) {
            listed.retain(|own| *own != code);
        }
        self.file.languages = listed.into_iter().map(String::from).collect();
    }

    fn add_messages(&mut self, code: &str, upload: Upload) {
        let code = Some(code.trim()).filter(|code| !code.is_empty());
        let code = spelled(code.or(upload.0.split('.').next()).unwrap_or_default());
        self.file.messages.retain(|own, _| spelled(own) != code);
        let path = self.hold(upload);
        self.file.messages.insert(code.clone(), path);
        if self.languages().iter().any(|(own, is_offered)| own.code == code && !is_offered) {
            self.toggle_language(&code);
        }
    }

    fn remove_messages(&mut self, tag: &str) {
        self.file.messages.remove(tag);
        let code = spelled(tag);
        if Language::ours().all(|ours| ours.code != code) {
            self.file.languages.retain(|own| spelled(own) != code);
        }
    }
}

/// A tag in its usual spelling. A text that is no tag stays as it is, so that its fault can name it.
fn spelled(tag: &str) -> String {
    Language::code_of(tag).unwrap_or_else(|| tag.into())
}
