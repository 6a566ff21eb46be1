//! Automatic throws: the computer's, and those of a game left to run.

use super::LudusState;
use super::state::NEXT_STEP;
use crate::model::{Action, Context, LudusAction, Pace, Timer};

/// Milliseconds.
const TIME_TO_READ: u32 = 1500;
/// The computer leaves a spelled name up for longer. A player who has read it can throw at once.
const TIME_TO_SPELL: u32 = 3000;
const AFTER_SHOW: u32 = 8000;

/// The timer that starts a kiosk's next game.
const NEXT_SHOW: Timer = Timer::Page("show");

/// The pause in milliseconds, and the throws made after each pause.
const fn beat(pace: Pace) -> (u32, u32) {
    [(TIME_TO_READ, 1), (350, 1), (60, 5)][pace as usize]
}

impl LudusState {
    /// Whether the dice throw themselves too fast for each throw to be told.
    pub(super) fn is_hurried(&self) -> bool {
        self.running.is_some() && self.pace != Pace::Slow
    }

    pub(super) fn beat(&mut self, cx: &mut Context) {
        if !self.is_hurried() {
            return self.throw(false, cx);
        }
        for _ in 0..beat(self.pace).1 {
            if self.running.is_some() && !self.draw(cx) {
                self.running = None;
            }
        }
        self.save(cx);
        self.land(cx);
    }

    /// Sets the one timer that this state calls for.
    pub(super) fn schedule(&mut self, cx: &mut Context) {
        cx.effects.cancel(NEXT_STEP);
        if self.is_viewing() {
            self.crowned = false;
        } else if self.shown.awaited().is_none() {
            cx.effects.after(NEXT_STEP, TIME_TO_READ, LudusAction::Crown);
            if cx.settings.is_attract {
                cx.effects.after(NEXT_SHOW, AFTER_SHOW, Action::PlayAgain);
            }
        } else if self.record.is_full() {
            self.running = None;
        } else if self.running.is_some() {
            cx.effects.after(NEXT_STEP, beat(self.pace).0, LudusAction::Beat);
        } else if self.is_computers_turn() && !self.record.real_dice {
            let spelled = self.shown.spelling().is_some();
            cx.effects.after(
                NEXT_STEP,
                if spelled { TIME_TO_SPELL } else { TIME_TO_READ },
                LudusAction::Beat,
            );
        }
    }
}
