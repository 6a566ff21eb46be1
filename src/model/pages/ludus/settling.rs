//! Who reads a throw once it lies still: its thrower, or the board.
//!
//! The throw is recorded already, and the board only waits to show it. So a slip costs nothing.

use super::state::NEXT_STEP;
use super::{Judging, LudusState};
use crate::ludus::{Event, Mode};
use crate::model::{Context, JudgeAction};
use crate::scene::Motion;
use crate::text::ludus;

/// A first game offers judging for so many throws.
const OFFERED_FOR: usize = 12;

impl LudusState {
    /// Only dice are read, and a room's throws are seen by all at once.
    pub fn may_judge(&self) -> bool {
        self.shown.rules().mode != Mode::Pointer && self.live.is_none() && !self.record.real_dice
    }

    pub fn offers_judging(&self) -> bool {
        let is_early = self.record.game.events().len() < OFFERED_FOR && !self.crowned;
        self.is_first_game && is_early && self.may_judge() && !self.save_file.is_judged
    }

    /// The throw that has yet to be shown, if its thrower is to read it.
    pub(super) fn throw_to_judge(&self) -> Option<Event> {
        let [event] = self.record.game.events()[self.shown.events().len()..] else { return None };
        let is_persons =
            !self.record.seats[usize::from(event.seat)].computer && self.running.is_none();
        (self.save_file.is_judged && self.may_judge() && is_persons && !event.throw.is_second())
            .then_some(event)
    }

    /// The dice come to rest, and either the thrower reads them or the board does.
    pub(super) fn settle(&mut self, cx: &mut Context) {
        let Some(event) = self.throw_to_judge() else { return self.land(cx) };
        cx.effects.cancel(NEXT_STEP);
        cx.notices.announcement = ludus::dice(&event, self.shown.rules());
        self.motion = Motion::Still;
        self.judging = Some(Judging::of(event));
    }

    pub(super) fn judge(&mut self, action: JudgeAction, cx: &mut Context) {
        if self.judging.as_mut().is_some_and(|judging| judging.act(action)) {
            self.land(cx);
            self.saw_the_lack = action == JudgeAction::GiveUp;
        }
    }

    pub(super) fn use_judging(&mut self, wanted: bool, cx: &mut Context) {
        (self.save_file.is_judged, cx.dialog) = (wanted, None);
        if self.save_file.saved_id().is_some() {
            self.save(cx);
        }
        if self.judging.is_some() && !wanted {
            self.land(cx);
        }
    }
}
