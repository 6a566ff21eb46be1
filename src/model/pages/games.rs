//! The list of saved games, and all else that is stored.

use std::rc::Rc;

use crate::model::{Backup, Context, SavedGame};
use crate::text::{Phrase, say};

/// So many games are read and shown at a time.
const BATCH: usize = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum GamesAction {
    Delete(String),
    Undelete(String),
    ShowMore,
    DownloadAll,
    /// The bytes of a file that was chosen.
    Restore(Vec<u8>),
    Clear,
    Unclear,
}

#[derive(Clone, PartialEq)]
pub struct Row {
    pub game: Rc<SavedGame>,
    /// It keeps its place in the list, from where it can be brought back.
    pub is_deleted: bool,
}

#[derive(Clone, Default, PartialEq)]
pub struct SavedGames {
    pub rows: Vec<Row>,
    /// The ids of the games after those.
    unread: Vec<String>,
    /// What came of the last restoring or clearing.
    pub report: Option<Phrase>,
    /// What clearing erased.
    cleared: Vec<Rc<Backup>>,
}

impl SavedGames {
    pub(in crate::model) fn open(cx: &Context) -> SavedGames {
        let mut list = SavedGames::default();
        list.read_anew(cx);
        list
    }

    pub fn unread(&self) -> usize {
        self.unread.len()
    }

    pub fn can_unclear(&self) -> bool {
        !self.cleared.is_empty()
    }

    pub(in crate::model) fn update(&mut self, action: GamesAction, cx: &mut Context) {
        match action {
            GamesAction::Delete(id) => {
                // Another tab may have played on since the list was read.
                if let Some(game) = cx.saved_game(&id) {
                    self.put(Row { game: game.into(), is_deleted: true });
                }
                cx.delete(&id);
                cx.announce(say!("games-deleted"));
            }
            GamesAction::Undelete(id) => {
                if let Some(row) = self.rows.iter().find(|row| row.game.id == id) {
                    cx.undelete(&row.game);
                    self.put(Row { game: row.game.clone(), is_deleted: false });
                }
            }
            GamesAction::ShowMore => self.read_batch(cx),
            GamesAction::DownloadAll => cx.download("cloister-backup.json", cx.backup().text()),
            GamesAction::Restore(file) => {
                self.report = Some(match Backup::read(&file) {
                    Ok(backup) => say!("games-restored", count = cx.restore(&backup)),
                    Err(cause) => say!("games-not-restored").then(cause),
                });
                self.read_anew(cx);
            }
            GamesAction::Clear => {
                self.cleared.push(cx.clear_storage().into());
                self.report = Some(say!("games-cleared"));
                self.read_anew(cx);
            }
            GamesAction::Unclear => {
                let count: usize = self.cleared.drain(..).map(|backup| cx.restore(&backup)).sum();
                self.report = Some(say!("games-restored", count = count));
                self.read_anew(cx);
            }
        }
    }

    fn put(&mut self, new: Row) {
        if let Some(row) = self.rows.iter_mut().find(|row| row.game.id == new.game.id) {
            *row = new;
        }
    }

    fn read_anew(&mut self, cx: &Context) {
        (self.rows, self.unread) = (Vec::new(), cx.saved_ids());
        self.read_batch(cx);
    }

    fn read_batch(&mut self, cx: &Context) {
        let ids = self.unread.drain(..BATCH.min(self.unread.len()));
        let games = ids.filter_map(|id| cx.saved_game(&id));
        self.rows.extend(games.map(|game| Row { game: game.into(), is_deleted: false }));
    }
}
