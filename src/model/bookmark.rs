//! A frame's address is the host's to set, so a reload forgets any game begun there on other terms.
//! A bookmark remembers that game.

use super::Page;
use super::saved::{Storage, games};
use crate::route::{Address, GameOptions, Route};

/// The version is in the key, and the text is the game's id.
const BOOKMARK: &str = "cloister:frame:1:";

pub(super) struct Bookmark {
    key: String,
    /// The game that the host asked for.
    hosted: GameOptions,
    /// The game on the board when the bookmark was last moved.
    followed: Option<String>,
}

impl Bookmark {
    /// `None` unless the frame opens on a board.
    pub(super) fn of(entry: &Address) -> Option<Bookmark> {
        let hosted = entry.route.game()?;
        let board = Address::from(entry.route.clone());
        let key = format!("{BOOKMARK}{}{board}", entry.common.slot.text());
        Some(Bookmark { key, hosted, followed: None })
    }

    /// The board to open in place of the host's.
    pub(super) fn route(&self, storage: &Storage) -> Option<Route> {
        let id = storage.get(&self.key)?;
        let unfinished = games::played(storage, &id).filter(|played| played.result() == "open")?;
        Some(GameOptions::saved(&unfinished, &id).into())
    }

    pub(super) fn follow(&mut self, page: &Page, storage: &mut Storage) {
        let is_news = page.saved_id().is_some_and(|id| Some(id) != self.followed.as_deref());
        let Some(record) = is_news.then(|| page.record()).flatten() else { return };
        self.followed = Some(record.label.id.clone());
        match record.played.has_terms_of(&self.hosted.draft().record) {
            true => storage.remove(&self.key),
            false => storage.set(&self.key, &record.label.id),
        }
    }
}
