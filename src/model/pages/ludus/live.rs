//! A game of Ludus Regularis whose record is a live room's.

use super::LudusState;
use crate::model::{Action, Context, LudusAction};
use crate::record::{Dice, LudusRecord};
use crate::scene::Motion;
use crate::text::{Phrase, say};

impl LudusState {
    /// Takes the room's record. One new throw is seen to fall.
    pub(in crate::model) fn follow(
        &mut self,
        record: &LudusRecord,
        backwards: bool,
        cx: &mut Context,
    ) {
        match record.game.events().strip_prefix(self.record.game.events()) {
            Some([]) => {}
            Some([event]) => {
                self.show(usize::MAX);
                if self.play(event.throw, Dice::Simulated, cx).is_ok() {
                    self.fly(backwards, cx);
                }
            }
            _ => {
                (self.record, self.shown) = (record.clone(), record.game.clone());
                self.crowned = false;
                self.land(cx);
            }
        }
    }

    pub(in crate::model) fn status_in_room(&self) -> Phrase {
        let live =
            self.live.as_ref().filter(|_| self.motion == Motion::Still && !self.is_viewing());
        live.into_iter().fold(self.status(), |own, live| live.status(own))
    }

    /// The primary button. In a room it may have nothing to do but wait.
    pub fn button(&self) -> (Phrase, Option<Action>) {
        let (label, action) = self.primary();
        let Some(live) = &self.live else { return (label, Some(action)) };
        match (action, live.choices.first().cloned()) {
            _ if self.is_viewing() => {
                (say!("button-latest"), Some(LudusAction::View(usize::MAX).into()))
            }
            (crown, _) if crown == LudusAction::Crown.into() => (label, Some(crown)),
            (_, Some((label, action))) => (label, Some(action)),
            (action, None) => (label, live.is_called.then_some(action)),
        }
    }
}
