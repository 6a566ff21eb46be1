//! Playing what real dice, or a real needle, showed.

use super::LudusState;
use crate::ludus::{IllegalThrow, Throw};
use crate::model::{Context, Dialog, RealDiceAction};
use crate::record::Dice;

impl LudusState {
    pub(super) fn use_real_dice(&mut self, action: RealDiceAction, cx: &mut Context) {
        let dice = &mut self.real_dice;
        match action {
            RealDiceAction::Use(wanted) => {
                (self.record.real_dice, self.running) = (wanted, None);
                if self.save_file.saved_id().is_some() {
                    self.save(cx);
                }
                cx.dialog = wanted.then_some(Dialog::RealDice);
                self.land(cx);
            }
            RealDiceAction::Submit => {
                let awaited = self.record.game.awaited().ok_or(IllegalThrow::GameOver.into());
                match awaited.and_then(|awaited| dice.throw(awaited)) {
                    Ok(throw) => self.enter(throw, cx),
                    Err(refusal) => dice.refusal = Some(refusal),
                }
            }
            RealDiceAction::Enter(throw) => self.enter(throw, cx),
            RealDiceAction::Edit(edit) => dice.edit(edit),
        }
    }

    fn enter(&mut self, throw: Throw, cx: &mut Context) {
        self.real_dice.refusal = self.play(throw, Dice::Real, cx).err();
        if self.real_dice.refusal.is_none() {
            // Someone who types has a run of throws to enter, and may not see the game end. The
            // dialog stays, or their next Enter would press whatever lies behind it.
            if std::mem::take(&mut self.real_dice).typed.is_empty() {
                cx.dialog = None;
            }
            self.save(cx);
            self.land(cx);
        }
    }
}
