//! All that someone has stored, as one file. `docs/records.md` gives the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Storage, games, merge, rooms};
use crate::model::device::IN_TAB;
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

    /// What is one tab's stays out of it.
    pub(in crate::model) fn text(mut self) -> String {
        self.stored.retain(|key, _| !key.starts_with(IN_TAB));
        serde_json::to_string_pretty(&self).expect("texts by key are JSON")
    }

    pub(in crate::model) fn of(storage: &Storage) -> Backup {
        Backup { version: VERSION, stored: storage.under(OURS).collect() }
    }

    /// Erases all that is ours, and hands it over.
    pub(in crate::model) fn take(storage: &mut Storage) -> Backup {
        Backup::of(storage).erased(storage)
    }

    /// Erases a game with its live room, or a room that has no game, and hands it over.
    pub(in crate::model) fn take_game(storage: &mut Storage, id: &str) -> Backup {
        let keys = rooms::keys(storage, id).into_iter().chain([games::key(id)]);
        let stored = keys.filter_map(|key| storage.get(&key).map(|text| (key, text))).collect();
        Backup { version: VERSION, stored }.erased(storage)
    }

    fn erased(self, storage: &mut Storage) -> Backup {
        self.stored.keys().for_each(|key| storage.remove(key));
        self
    }

    /// Merges backups into storage, and says what came of it.
    pub(in crate::model) fn restore<'a>(
        backups: impl IntoIterator<Item = &'a Backup>,
        storage: &mut Storage,
        slot: &str,
    ) -> Phrase {
        let (mut games, mut is_whole) = (0, true);
        let texts = backups.into_iter().flat_map(|backup| &backup.stored);
        for (key, text) in texts.filter(|(key, _)| key.starts_with(OURS)) {
            let key = merge(storage, slot, key, text);
            match storage.is_refused(&key) {
                true => is_whole = false,
                false => games += usize::from(key.starts_with(games::GAME)),
            }
        }
        say!(if is_whole { "games-restored" } else { "games-no-room" }, count = games)
    }
}
