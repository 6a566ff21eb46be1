//! The list of saved games.

use crate::model::{Context, SavedGame};

#[derive(Clone, Debug, PartialEq)]
pub enum GamesAction {
    /// Asks, the first time, and deletes the game with this id the second.
    Delete(String),
}

#[derive(Clone, PartialEq)]
pub struct SavedGames {
    pub games: Vec<SavedGame>,
    /// The id of one that the user has asked to delete.
    pub doomed: Option<String>,
}

impl SavedGames {
    pub(in crate::model) fn open(cx: &Context) -> SavedGames {
        SavedGames { games: cx.saved_games(), doomed: None }
    }

    pub(in crate::model) fn update(
        &mut self,
        GamesAction::Delete(id): GamesAction,
        cx: &mut Context,
    ) {
        if self.doomed.take().as_ref() == Some(&id) {
            cx.delete(&id);
            self.games.retain(|game| game.id != id);
        } else {
            self.doomed = Some(id);
        }
    }
}
