//! Opening, saving and importing games without ever overwriting another's work.

use std::cmp::Reverse;
use std::hash::{DefaultHasher, Hash, Hasher};

use super::games::{self, key};
use super::{SavedGame, Storage};
use crate::model::Notices;
use crate::record::{Kinship, Label, Notes, Played, Record, RecordError};
use crate::text::{Arg, say};

/// The ids, one on each line, of the unreadable saves that the user has been told of.
const REPORTED: &str = "cloister:reported:1";

fn id_from(bits: u64) -> String {
    format!("{:012x}", bits >> 16)
}

/// The id for a record whose own is taken by another game. Made from the text, it lets the record find its copy again.
fn spare_id(record: &Record) -> String {
    let mut hasher = DefaultHasher::new();
    record.to_string().hash(&mut hasher);
    id_from(hasher.finish())
}

/// Where an open game is saved.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveFile {
    pub id: String,
    pub is_face_to_face: bool,
    pub is_unaided: bool,
    pub is_judged: bool,
    slot: String,
    /// As in [`Label`].
    origin: String,
    notes: Notes,
    /// The text that this page last read or wrote under the id.
    seen: Option<String>,
}

impl SaveFile {
    fn of(id: String, label: Label, seen: Option<String>) -> SaveFile {
        let Label { slot, origin, is_face_to_face, is_unaided, is_judged, notes, .. } = label;
        SaveFile { id, is_face_to_face, is_unaided, is_judged, slot, origin, notes, seen }
    }

    /// The id that every version of the game has in common.
    pub(in crate::model) fn family(&self) -> &str {
        if self.origin.is_empty() { &self.id } else { &self.origin }
    }

    /// Goes on with the game in another file, as another version of it.
    fn move_to(&mut self, other: SaveFile) {
        let origin = if other.id == self.family() { "" } else { self.family() };
        (self.origin, self.id, self.slot, self.seen) =
            (origin.into(), other.id, other.slot, other.seen);
    }

    /// The id, once something has been saved under it.
    pub(in crate::model) fn saved_id(&self) -> Option<&str> {
        self.seen.as_ref().map(|_| self.id.as_str())
    }

    pub(in crate::model) fn notes(&self) -> &Notes {
        &self.notes
    }

    /// The game as it would leave this browser.
    pub fn shared(&self, played: Played) -> Record {
        let SaveFile { id, origin, notes, .. } = self.clone();
        Record { label: Label { id, origin, notes, ..Label::default() }, played }
    }
}

/// Where a record from outside came from.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::model) enum Source {
    Link,
    /// A record's text, which may have been cut back on purpose.
    Text,
    /// This user's other tab or device, so the side stays theirs.
    Own,
}

/// The saved games, as the page in one slot works on them. What goes amiss becomes a notice.
pub(in crate::model) struct Library<'a> {
    pub(super) storage: &'a mut Storage,
    slot: &'a str,
    notices: &'a mut Notices,
}

impl<'a> Library<'a> {
    pub fn new(storage: &'a mut Storage, slot: &'a str, notices: &'a mut Notices) -> Library<'a> {
        Library { storage, slot, notices }
    }

    pub fn new_file(&self) -> SaveFile {
        self.file(&id_from(self.storage.device.random()))
    }

    /// For a live game, whose room gives the id.
    pub fn file(&self, id: &str) -> SaveFile {
        let label = Label { slot: self.slot.into(), ..Label::default() };
        SaveFile::of(id.into(), label, self.storage.get(&key(id)))
    }

    /// Prepares to go back to an earlier turn. One Undo in an unfinished game keeps the same save;
    /// anything else forks to a new one. Returns whether it forked.
    pub fn rewind(&self, file: &mut SaveFile, is_over: bool, is_one_undo: bool) -> bool {
        let forks = is_over || !is_one_undo;
        if forks {
            file.move_to(self.new_file());
        }
        forks
    }

    pub fn save(&mut self, file: &mut SaveFile, played: Played) {
        if self.storage.get(&key(&file.id)).is_some_and(|stored| Some(stored) != file.seen) {
            file.move_to(self.copy_of(file).unwrap_or_else(|| self.new_file()));
            self.notices.show(say!("notice-other-tab"));
        }
        if let Some(twin) = self.twin_of(file, &played) {
            games::delete(self.storage, &file.id);
            return file.move_to(self.file(&twin));
        }
        if file.seen.is_none() && self.storage.is_on_device() {
            self.storage.device.ask_to_keep_storage();
        }
        let saved = self.storage.device.now();
        let SaveFile { id, slot, origin, is_face_to_face, is_unaided, is_judged, notes, .. } =
            file.clone();
        let label =
            Label { id, saved, slot, origin, is_face_to_face, is_unaided, is_judged, notes };
        let text = Record { label, played }.to_string();
        self.storage.set(&key(&file.id), &text);
        file.seen = Some(text);
    }

    /// The saved version that a branch has come to repeat, to the very end.
    fn twin_of(&self, file: &SaveFile, played: &Played) -> Option<String> {
        if file.origin.is_empty() || played.result() == "open" {
            return None;
        }
        let mut versions = games::versions(self.storage, &file.origin).into_iter();
        versions
            .find(|id| *id != file.id && games::played(self.storage, id).as_ref() == Some(played))
    }

    /// Where a merge has put this page's last save, if another tab's took its place.
    fn copy_of(&self, file: &SaveFile) -> Option<SaveFile> {
        let own: Record = file.seen.as_ref()?.parse().ok()?;
        let id = spare_id(&own);
        (games::played(self.storage, &id)? == own.played).then(|| self.file(&id))
    }

    pub fn load(&mut self, id: &str) -> Option<(Played, SaveFile)> {
        let Some(SavedGame { id, text, record }) = games::find(self.storage, id) else {
            self.notices.show(say!("notice-no-game", id = Arg::quote(id)));
            return None;
        };
        let Record { label, played } = record.map_err(|error| self.report(&error)).ok()?;
        Some((played, SaveFile::of(id, label, Some(text))))
    }

    fn report(&mut self, error: &RecordError) {
        self.notices.show(say!("notice-unreadable").then(error.into()));
    }

    /// An unreadable save that nobody asked for is reported once.
    fn report_once(&mut self, id: &str, error: &RecordError) {
        let reported = self.storage.get(REPORTED).unwrap_or_default();
        if !reported.lines().any(|known| known == id) {
            self.storage.set(REPORTED, &format!("{reported}{id}\n"));
            self.report(error);
        }
    }

    /// The game last played in this slot that has the terms of one of `fresh`, is not over, and is wanted.
    pub fn unfinished_like(
        &mut self,
        fresh: &[&Played],
        is_wanted: impl Fn(&Storage, &str, &Played) -> bool,
    ) -> Option<(Played, SaveFile)> {
        let mut candidates: Vec<(Reverse<u64>, String)> = Vec::new();
        for (id, text) in games::texts(self.storage).collect::<Vec<_>>() {
            match games::read_heading(&text) {
                Ok((Record { label, played }, true))
                    if label.slot == self.slot
                        && fresh.iter().any(|own| played.has_terms_of(own)) =>
                {
                    candidates.push((Reverse(label.saved), id));
                }
                Ok(_) => {}
                Err(error) => self.report_once(&id, &error),
            }
        }
        candidates.sort();
        for (_, id) in candidates {
            let SavedGame { text, record, .. } = games::find(self.storage, &id)?;
            match record {
                Ok(Record { label, played })
                    if played.result() == "open" && is_wanted(self.storage, &id, &played) =>
                {
                    return Some((played, SaveFile::of(id, label, Some(text))));
                }
                Ok(_) => {}
                Err(error) => self.report_once(&id, &error),
            }
        }
        None
    }

    /// The saved version of a game that a record is in line with, or else any. After a turn was
    /// taken back, two friends hold the same line under different ids.
    fn version_like(&self, Record { label, played }: &Record) -> Option<String> {
        games::versions(self.storage, label.family()).into_iter().min_by_key(|id| {
            let kinship = games::played(self.storage, id).map(|stored| played.kinship_to(&stored));
            (kinship.is_none_or(|kinship| kinship == Kinship::Departs), *id != label.id, id.clone())
        })
    }

    /// Saves a record from outside, and returns the id under which it can be opened.
    pub fn import(&mut self, record: Record, source: Source) -> String {
        let version = (source == Source::Link).then(|| self.version_like(&record)).flatten();
        let ids = [version.unwrap_or(record.label.id.clone()), spare_id(&record)];
        let mut file = SaveFile::of(record.label.id.clone(), record.label, None);
        file.is_unaided &= source == Source::Own;
        let (mut played, mut known, mut place) = (record.played, None, self.new_file());
        for id in ids.into_iter().filter(|id| !id.is_empty()) {
            if !games::exists(self.storage, &id) {
                place.id = id;
                break;
            }
            let stored = self.load(&id);
            let kinship = stored.as_ref().map(|(stored, _)| played.kinship_to(stored));
            if let Some((Played::Battle(battle), _)) = &stored {
                known = Some(battle.clone());
            }
            match (kinship, stored) {
                (Some(Kinship::Continues), Some((before, mut stored))) => {
                    // The further turns were played elsewhere, perhaps with help.
                    stored.is_unaided &= file.is_unaided || before.length() == played.length();
                    stored.notes.join(&file.notes);
                    (file, place) = (stored.clone(), stored);
                    break;
                }
                (Some(Kinship::Precedes), Some((later, mut stored))) if source != Source::Text => {
                    let before = stored.clone();
                    stored.notes.join(&file.notes);
                    if stored != before {
                        self.save(&mut stored, later);
                    }
                    self.notices.show(say!("notice-record-older"));
                    return id;
                }
                _ => self.notices.show(say!("notice-record-departs")),
            }
        }
        if let Played::Battle(battle) = &mut played
            && source != Source::Own
        {
            battle.receive(known.as_ref());
        }
        file.move_to(place);
        self.save(&mut file, played);
        file.id
    }
}
