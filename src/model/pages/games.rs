//! The list of saved games, and all else that is stored.

use std::collections::BTreeMap;
use std::rc::Rc;

use crate::model::saved::rooms::{self, OpenRoom, Standing};
use crate::model::saved::{Backup, SavedGame, Storage, games};
use crate::model::{Context, GamesAction};
use crate::text::{Phrase, say};

/// So many games are read and shown at a time.
const BATCH: usize = 50;

#[derive(Clone, PartialEq)]
pub struct Row {
    pub game: Rc<SavedGame>,
    /// How it stands in its room, if it is played live.
    pub standing: Option<Standing>,
}

impl Row {
    fn read(storage: &Storage, id: &str) -> Option<Row> {
        let game = games::find(storage, id)?;
        let seat = rooms::of_game(storage, id).zip(game.record.as_ref().ok());
        let standing =
            seat.filter(|(seat, own)| seat.is_live(&own.played)).map(|own| own.0.standing);
        Some(Row { game: game.into(), standing })
    }
}

#[derive(Clone, Default, PartialEq)]
pub struct SavedGames {
    pub rows: Vec<Row>,
    /// Classes, and other live rooms without a game.
    pub rooms: Vec<OpenRoom>,
    /// What was erased with each deleted game or room. It stays in the list, so that it can be restored.
    deleted: BTreeMap<String, Rc<Backup>>,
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

    pub fn is_deleted(&self, id: &str) -> bool {
        self.deleted.contains_key(id)
    }

    pub fn can_unclear(&self) -> bool {
        !self.cleared.is_empty()
    }

    pub(in crate::model) fn update(&mut self, action: GamesAction, cx: &mut Context) {
        let (storage, slot) = (&mut cx.storage, &cx.settings.slot);
        match action {
            GamesAction::Delete(id) => {
                // Another tab may have played on since the list was read.
                let row = self.rows.iter_mut().find(|row| row.game.id == id);
                row.zip(Row::read(storage, &id)).into_iter().for_each(|(row, new)| *row = new);
                let erased = Backup::take_game(storage, &id);
                self.deleted.entry(id).or_insert(erased.into());
                cx.notices.announce(say!("games-deleted"));
            }
            GamesAction::Undelete(id) => {
                Backup::restore(self.deleted.remove(&id).as_deref(), storage, slot);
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

    fn read_anew(&mut self, storage: &Storage) {
        (self.rows, self.unread) = (Vec::new(), games::ids(storage));
        self.rooms = rooms::unfinished(storage);
        self.rooms.retain(|room| room.game.is_none());
        self.deleted.clear();
        self.read_batch(storage);
    }

    fn read_batch(&mut self, storage: &Storage) {
        let ids = self.unread.drain(..BATCH.min(self.unread.len()));
        self.rows.extend(ids.filter_map(|id| Row::read(storage, &id)));
    }
}
