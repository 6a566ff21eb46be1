//! The form of the dialog for a new game.

use super::Model;
use super::opening::Wanted;
use super::saved::Typed;
use crate::route::{Address, GameOptions, Route};

impl Model {
    /// Each of the two games has its own, kept as an address.
    fn terms_form(&self) -> Typed<String> {
        let kind = self.page.record().map_or("", |record| record.played.kind());
        Typed::in_tab("new-game").of(&format!("{kind}:{}", self.cx.settings.slot))
    }

    pub(super) fn recall_terms(&mut self) {
        let address = self.terms_form().read(&self.cx.storage);
        self.new_terms = address.and_then(|address| Address::parse(&address).route.game());
    }

    /// `None` goes back to the terms of the game on the board.
    pub(super) fn edit_terms(&mut self, options: Option<GameOptions>) {
        let (form, storage) = (self.terms_form(), &mut self.cx.storage);
        match options.clone().map(Route::from) {
            Some(route) => form.keep(storage, &Address::from(route).to_string()),
            None => form.discard(storage),
        }
        self.new_terms = options;
    }

    pub(super) fn new_game(&mut self, options: &GameOptions) {
        let draft = options.draft();
        // A room's players are not yet known, and some of its terms depend on them.
        let fewest = GameOptions::of(&draft.record).shown_as(options);
        if draft.problems.is_empty() {
            self.edit_terms(None);
            let options = if options.is_live() { options.clone() } else { fewest };
            self.follow(options.into(), Wanted::New);
        }
    }
}
