//! Carrying out the model's effects.

use std::cell::Cell;
use std::rc::Rc;

use gloo::timers::callback::Timeout;
use js_sys::Promise;

use super::{Send, files, history, host, loader, screen, sound, when_settled};
use crate::model::{Action, Effect};

pub struct Runtime {
    send: Send,
    /// Dropping a timer cancels it.
    timers: Vec<Timeout>,
    /// Counts cancellations. An answer asked for before the last one is dropped.
    epoch: Rc<Cell<u32>>,
}

impl Runtime {
    pub fn new(send: Send) -> Runtime {
        Runtime { send, timers: Vec::new(), epoch: Rc::default() }
    }

    /// `slot` names this frame in messages to its host.
    pub fn perform(&mut self, effect: Effect, slot: &str) {
        let send = self.send;
        match effect {
            Effect::History { address, game, push } => history::show_address(&address, game, push),
            Effect::Arrived { by_link } => history::arrive(by_link),
            Effect::Volume(language, volume) => when_settled(
                loader::text(&format!("lang/{}/{volume}.ftl", language.code)),
                Box::new(move |text| {
                    send(Action::Volume(language, volume, text.and_then(|text| text.as_string())))
                }),
            ),
            Effect::Fetch(path, fetched) => {
                self.unless_cancelled(loader::text(path), Box::new(fetched))
            }
            Effect::Ask(request, answered) => {
                self.unless_cancelled(
                    loader::ask(&request),
                    Box::new(move |text| answered(text.and_then(|text| text.parse().ok()))),
                );
            }
            Effect::After(milliseconds, action) => {
                self.timers.push(Timeout::new(milliseconds, move || send(action)))
            }
            Effect::Cancel => {
                self.timers.clear();
                self.epoch.set(self.epoch.get() + 1);
                loader::cancel();
            }
            Effect::Sound(sound) => sound::play(sound),
            Effect::Tell(message) => host::tell(&message, slot),
            Effect::Copy(text) => files::copy(&text, send),
            Effect::Download(name, text) => files::download(&name, &text).unwrap_or_default(),
            Effect::Print => gloo::utils::window().print().unwrap_or_default(),
            Effect::FullScreen => screen::toggle_full(send),
            Effect::Update => loader::apply_update(),
            Effect::Fail(path) => loader::missing(path),
        }
    }

    fn unless_cancelled(&self, text: Promise, action: Box<dyn FnOnce(Option<String>) -> Action>) {
        let (send, epoch, asked) = (self.send, self.epoch.clone(), self.epoch.get());
        when_settled(
            text,
            Box::new(move |text| {
                if epoch.get() == asked {
                    send(action(text.and_then(|text| text.as_string())));
                }
            }),
        );
    }
}
