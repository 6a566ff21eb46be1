//! The list of saved games, and all else that is stored.

use std::rc::Rc;

use crate::model::saved::{Backup, SavedGame, Storage, games, merge};
use crate::model::{Context, GamesAction};
use crate::text::{Phrase, say};

/// So many games are read and shown at a time.
const BATCH: usize = 50;

#[derive(Clone, PartialEq)]
pub struct Row {
    pub game: Rc<SavedGame>,
    /// A deleted game stays in the list, so that it can be restored.
    pub is_deleted: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct SavedGames {
    pub rows: Vec<Row>,
    /// The ids of the games that have not been read yet.
    unread: Vec<String>,
    /// What came of the last restoring or clearing.
    pub report: Option<Phrase>,
    /// What clearing erased.
    cleared: Vec<Rc<Backup>>,
}

impl SavedGames {
    pub(in crate::model) fn open(storage: &Storage) -> SavedGames {
        let mut list = SavedGames::default();
        list.read_anew(storage);
        list
    }

    pub fn unread(&self) -> usize {
        self.unread.len()
    }

    pub fn can_unclear(&self) -> bool {
        !self.cleared.is_empty()
    }

    pub(in crate::model) fn update(&mut self, action: GamesAction, cx: &mut Context) {
        let (storage, slot) = (&mut cx.storage, &cx.settings.slot);
        match action {
            GamesAction::Delete(id) => {
                // Another tab may have played on since the list was read.
                if let Some(game) = games::find(storage, &id) {
                    self.put(Row { game: game.into(), is_deleted: true });
                }
                games::delete(storage, &id);
                cx.notices.announce(say!("games-deleted"));
            }
            GamesAction::Undelete(id) => {
                if let Some(row) = self.rows.iter().find(|row| row.game.id == id) {
                    merge(storage, slot, &games::key(&id), &row.game.text);
                    self.put(Row { game: row.game.clone(), is_deleted: false });
                }
            }
            GamesAction::ShowMore => self.read_batch(storage),
            GamesAction::DownloadAll => {
                cx.effects.download("cloister-backup.json", Backup::of(storage).text())
            }
            GamesAction::Restore(file) => {
                self.report = Some(match Backup::read(&file) {
                    Ok(backup) => Backup::restore([&backup], storage, slot),
                    Err(cause) => say!("games-not-restored").then(cause),
                });
                self.read_anew(storage);
            }
            GamesAction::Clear => {
                self.cleared.push(Backup::take(storage).into());
                self.report = Some(say!("games-cleared"));
                self.read_anew(storage);
            }
            GamesAction::Unclear => {
                let cleared = std::mem::take(&mut self.cleared);
                self.report = Some(Backup::restore(cleared.iter().map(Rc::as_ref), storage, slot));
                self.read_anew(storage);
            }
        }
    }

    fn put(&mut self, new: Row) {
        if let Some(row) = self.rows.iter_mut().find(|row| row.game.id == new.game.id) {
            *row = new;
        }
    }

    fn read_anew(&mut self, storage: &Storage) {
        (self.rows, self.unread) = (Vec::new(), games::ids(storage));
        self.read_batch(storage);
    }

    fn read_batch(&mut self, storage: &Storage) {
        let ids = self.unread.drain(..BATCH.min(self.unread.len()));
        let games = ids.filter_map(|id| games::find(storage, &id));
        self.rows.extend(games.map(|game| Row { game: game.into(), is_deleted: false }));
    }
}
