//! Carrying out the model's effects.

use std::cell::Cell;
use std::rc::Rc;
use std::sync::Once;

use gloo::timers::callback::Timeout;
use js_sys::Promise;

use super::history::ScrollPlaces;
use super::sound::Speaker;
use super::{
    Dispatch, announcer, device, files, history, host, loader, relay, screen, when_settled,
};
use crate::engine::{NoReply, Reply};
use crate::model::{Action, Effect, Settings};

pub struct Runtime {
    dispatch: Dispatch,
    /// Dropping a timer cancels it.
    timers: Vec<Timeout>,
    /// Counts cancellations. An answer asked for before the last one is dropped.
    epoch: Rc<Cell<u32>>,
    places: ScrollPlaces,
    speaker: Rc<Speaker>,
    storage_kept: Once,
}

impl Runtime {
    pub fn new(dispatch: Dispatch) -> Runtime {
        let (places, speaker) = (ScrollPlaces::default(), Speaker::new());
        Runtime {
            dispatch,
            timers: Vec::new(),
            epoch: Rc::default(),
            places,
            speaker,
            storage_kept: Once::new(),
        }
    }

    pub fn perform(&mut self, effect: Effect, settings: &Settings) {
        let dispatch = self.dispatch.clone();
        match effect {
            Effect::History { address, game, push } => history::show_address(&address, game, push),
            Effect::Arrived { by_link } => self.places.arrive(by_link, settings.kiosk),
            Effect::LoadMessages(language) => {
                when_settled(loader::text(&language.path()), move |text| {
                    dispatch.emit(Action::MessagesLoaded(
                        language,
                        text.and_then(|text| text.as_string()),
                    ))
                })
            }
            Effect::LoadExercises(file) => when_settled(loader::text(file.path()), move |text| {
                dispatch.emit(Action::ExercisesLoaded(file, text.and_then(|text| text.as_string())))
            }),
            Effect::Ask(request, answered) => {
                let request = serde_json::to_string(&request).expect("texts and numbers are JSON");
                self.unless_cancelled(loader::ask(&request), move |json| {
                    answered(json.as_deref().and_then(read_reply))
                })
            }
            Effect::After(milliseconds, action) => {
                self.timers.push(Timeout::new(milliseconds, move || dispatch.emit(*action)))
            }
            Effect::Cancel => {
                self.timers.clear();
                self.epoch.set(self.epoch.get() + 1);
                loader::cancel();
            }
            Effect::Announce(phrase) => announcer::announce(phrase.plain()),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Tell(message) => host::tell(&message, &settings.slot),
            Effect::Relay(order) => relay::perform(order, dispatch),
            Effect::Copy(text) => files::copy(&text, dispatch),
            Effect::Download(name, text) => {
                files::download(&name, text.as_bytes()).unwrap_or_default()
            }
            Effect::Print => gloo::utils::window().print().unwrap_or_default(),
            Effect::OpenTab(url) => screen::open_tab(url, dispatch),
            // Firefox puts the question to the user, so it is asked once, and never over a host's page.
            Effect::KeepStorage if host::is_framed() => {}
            Effect::KeepStorage => self.storage_kept.call_once(device::ask_to_keep_storage),
            Effect::FullScreen => screen::toggle_full(dispatch),
            Effect::Update => loader::apply_update(),
            Effect::Fail(path) => loader::missing(&path),
        }
    }

    fn unless_cancelled(
        &self,
        text: Promise,
        action: impl FnOnce(Option<String>) -> Action + 'static,
    ) {
        let (dispatch, epoch, asked) =
            (self.dispatch.clone(), self.epoch.clone(), self.epoch.get());
        when_settled(text, move |text| {
            if epoch.get() == asked {
                dispatch.emit(action(text.and_then(|text| text.as_string())));
            }
        });
    }
}

fn read_reply(json: &str) -> Option<Reply> {
    serde_json::from_str::<Result<Reply, NoReply>>(json).ok()?.ok()
}
