//! Where the user has been: the browser's history, and the links that led to this page.

use super::{Effect, Effects};
use crate::route::{Address, Route};

const LONGEST_TRAIL: usize = 20;

#[derive(Default)]
pub(super) struct History {
    /// The pages left by links, each with its game. A frame has no history of its own to go back in.
    trail: Vec<(Address, Option<String>)>,
    /// The address and the game that the browser's present entry was last given.
    entry: Option<(Address, Option<String>)>,
    /// The next address gets an entry of its own.
    pub is_new_entry: bool,
}

impl History {
    pub fn previous(&self) -> Option<&Route> {
        self.trail.last().map(|(address, _)| &address.route)
    }

    pub fn leave(&mut self, address: &Address, game: Option<&str>) {
        if self.trail.len() == LONGEST_TRAIL {
            self.trail.remove(0);
        }
        self.trail.push((address.clone(), game.map(String::from)));
    }

    pub fn go_back(&mut self) -> Option<(Address, Option<String>)> {
        self.trail.pop()
    }

    /// Tells the browser of an address or a game that has changed.
    pub fn follow(&mut self, address: &Address, game: Option<&str>, effects: &mut Effects) {
        let is_new_entry = std::mem::take(&mut self.is_new_entry);
        let has_moved = self.entry.as_ref().is_none_or(|(known, _)| known != address);
        if has_moved || self.entry.as_ref().is_some_and(|(_, known)| known.as_deref() != game) {
            let (game, push) = (game.map(String::from), is_new_entry && has_moved);
            self.entry = Some((address.clone(), game.clone()));
            effects.push(Effect::History { address: address.to_string(), game, push });
        }
    }
}
