//! All that someone has stored, as one file. `docs/records.md` gives the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::games::GAME;
use super::ladder::LADDER;
use super::progress::{self, PROGRESS};
use super::rooms::LIVE;
use super::{Ladder, Library, Source, Storage};
use crate::model::Notices;
use crate::text::{Phrase, say};

const VERSION: u64 = 1;
/// Every key of ours begins so. Other pages of the same site may have keys too.
const OURS: &str = "cloister:";
/// More than any browser stores for one site.
pub const LONGEST_BACKUP: usize = 32 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "cloister-backup")]
    version: u64,
    #[serde(default)]
    stored: BTreeMap<String, String>,
}

impl Backup {
    pub(in crate::model) fn read(file: &[u8]) -> Result<Backup, Phrase> {
        let json = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
        match serde_json::from_slice::<Backup>(json) {
            _ if file.len() > LONGEST_BACKUP => Err(say!("bad-backup-large")),
            Ok(Backup { version, .. }) if version > VERSION => {
                Err(say!("bad-record-newer", version = version))
            }
            read => read.map_err(|_| say!("bad-backup")),
        }
    }

    /// A file may be passed on, so the keys to live rooms stay out of it.
    pub(in crate::model) fn text(mut self) -> String {
        self.stored.retain(|key, _| !key.starts_with(LIVE));
        serde_json::to_string_pretty(&self).expect("texts by key are JSON")
    }

    pub(in crate::model) fn of(storage: &Storage) -> Backup {
        let keys = storage.keys().into_iter().filter(|key| key.starts_with(OURS));
        let stored = keys.filter_map(|key| storage.get(&key).map(|text| (key, text)));
        Backup { version: VERSION, stored: stored.collect() }
    }

    /// Erases all that is ours, and hands it over.
    pub(in crate::model) fn take(storage: &mut Storage) -> Backup {
        let backup = Backup::of(storage);
        backup.stored.keys().for_each(|key| storage.remove(key));
        backup
    }

    /// Merges the backup into storage without losing anything there. Returns its number of games.
    pub(in crate::model) fn restore(&self, storage: &mut Storage, slot: &str) -> usize {
        // Discard the notices about single games.
        let unsaid = &mut Notices::default();
        for (key, text) in self.stored.iter().filter(|(key, _)| key.starts_with(OURS)) {
            match storage.get(key) {
                None => storage.set(key, text),
                Some(stored) if stored == *text => {}
                Some(_) if key.starts_with(PROGRESS) => progress::merge(storage, text),
                Some(_) if key == LADDER => Ladder::merge(storage, text),
                Some(_) if key.starts_with(GAME) => {
                    if let Ok(game) = text.parse() {
                        Library::new(storage, slot, unsaid).import(game, Source::Own);
                    }
                }
                Some(_) => {}
            }
        }
        self.stored.keys().filter(|key| key.starts_with(GAME)).count()
    }
}
