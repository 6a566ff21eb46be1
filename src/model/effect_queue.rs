//! The effects that an action has asked for so far, and what the open page is waiting for.

use super::{Action, Effect, HostMessage, Settings, Sound, Timer};
use crate::engine::{Reply, Request, Task};
use crate::rithmomachia::Game;

#[derive(Default)]
pub struct Effects {
    queue: Vec<Effect>,
    /// The timers that the open page has set. Some may have gone off since.
    page_timers: Vec<Timer>,
    has_asked: bool,
}

impl Effects {
    pub(super) fn push(&mut self, effect: Effect) {
        self.queue.push(effect);
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        self.push(Effect::Sound(sound));
    }

    pub(super) fn tell(&mut self, message: HostMessage) {
        self.push(Effect::Tell(message));
    }

    pub(super) fn download(&mut self, name: &str, text: String) {
        self.push(Effect::Download(name.into(), text));
    }

    /// Sets a timer to go off once, in place of whatever it was set to.
    pub(super) fn after(&mut self, timer: Timer, milliseconds: u32, action: impl Into<Action>) {
        self.track(timer);
        self.push(Effect::After(timer, milliseconds, action.into().into()));
    }

    /// Sets a timer to go off again and again.
    pub(super) fn every(&mut self, timer: Timer, milliseconds: u32, action: impl Into<Action>) {
        self.track(timer);
        self.push(Effect::Every(timer, milliseconds, action.into().into()));
    }

    fn track(&mut self, timer: Timer) {
        if matches!(timer, Timer::Page(_)) && !self.page_timers.contains(&timer) {
            self.page_timers.push(timer);
        }
    }

    pub(super) fn cancel(&mut self, timer: Timer) {
        self.push(Effect::Cancel(timer));
    }

    pub(super) fn ask(&mut self, game: &Game, task: Task, answered: fn(Option<Reply>) -> Action) {
        self.has_asked = true;
        self.push(Effect::Ask(Request::new(game, task).into(), answered));
    }

    pub(super) fn stop_engine(&mut self) {
        if std::mem::take(&mut self.has_asked) {
            self.push(Effect::StopEngine);
        }
    }

    /// Nothing that a page was waiting for may reach the next one.
    pub(super) fn close_page(&mut self) {
        self.queue.extend(self.page_timers.drain(..).map(Effect::Cancel));
        self.stop_engine();
    }

    /// Empties the queue, and gives those effects that the settings allow.
    pub(super) fn take(&mut self, settings: &Settings) -> Vec<Effect> {
        self.queue.retain(|effect| match effect {
            Effect::Sound(_) => settings.sound && !settings.is_attract,
            Effect::Announce(_) | Effect::Tell(_) => !settings.is_attract,
            Effect::Download(..) | Effect::Print | Effect::OpenTab(_) => !settings.kiosk,
            _ => true,
        });
        std::mem::take(&mut self.queue)
    }
}
