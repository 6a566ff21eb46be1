//! A frame's address is the host's to set, so a reload forgets any game begun there on other terms.
//! A bookmark remembers that game.

use super::{Context, Page};
use crate::route::{Address, GameOptions, Route};

/// The version is in the key, and the text is the game's id.
const BOOKMARK: &str = "cloister:frame:1:";

pub(super) struct Bookmark {
    key: String,
    /// The game that the host asked for.
    hosted: GameOptions,
    /// The game on the table when the bookmark was last moved.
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
    pub(super) fn route(&self, cx: &Context) -> Option<Route> {
        let id = cx.storage.get(&self.key)?;
        Some(GameOptions::saved(&cx.unfinished(&id)?, &id).into())
    }

    pub(super) fn follow(&mut self, page: &Page, cx: &mut Context) {
        if cx.pinned.is_none() || cx.pinned == self.followed {
            return;
        }
        let Some(record) = page.record() else { return };
        self.followed = cx.pinned.clone();
        match record.played.has_terms_of(&self.hosted.draft().record) {
            true => cx.storage.remove(&self.key),
            false => cx.storage.set(&self.key, &record.label.id),
        }
    }
}
