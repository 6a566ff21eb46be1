//! Carrying out the model's effects.

use std::any::Any;
use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;

use gloo::timers::callback::{Interval, Timeout};
use js_sys::Promise;
use wasm_bindgen_futures::spawn_local;

use super::history::ScrollPlaces;
use super::sound::Speaker;
use super::{
    Dispatch, announcer, edition_form, events, files, history, host, loader, relay, screen,
    when_settled,
};
use crate::engine::{NoReply, Reply};
use crate::model::{Action, EditionAction, Effect, Settings, Timer};
use crate::text::Language;

pub struct Runtime {
    dispatch: Dispatch,
    /// Each is a `Timeout` or an `Interval`, which is cancelled by being dropped.
    timers: HashMap<Timer, Box<dyn Any>>,
    /// Counts the times that the engine was stopped. An answer asked for before the last is dropped.
    stops: Rc<Cell<u32>>,
    places: ScrollPlaces,
    speaker: Rc<Speaker>,
}

impl Runtime {
    pub fn new(dispatch: Dispatch) -> Runtime {
        let (places, speaker) = (ScrollPlaces::default(), Speaker::new());
        Runtime { dispatch, timers: HashMap::new(), stops: Rc::default(), places, speaker }
    }

    pub fn perform(&mut self, effect: Effect, settings: &Settings) {
        let dispatch = self.dispatch.clone();
        match effect {
            Effect::History { address, game, push } => history::show_address(&address, game, push),
            Effect::Arrived { by_link } => self.places.arrive(by_link, settings.kiosk),
            Effect::Reveal(id) => self.places.leave_for(id),
            Effect::LoadMessages(language) => self
                .on_text(loader::text(&language.path()), move |text| {
                    Action::MessagesLoaded(language, text)
                }),
            Effect::LoadExercises(file) => self.on_text(loader::text(file.path()), move |text| {
                Action::ExercisesLoaded(file, text)
            }),
            Effect::LoadEdition => spawn_local(async move {
                let found = edition_form::present().await;
                dispatch.emit(EditionAction::Found(found.map(Box::new)).into())
            }),
            Effect::LoadKeptFiles => spawn_local(async move {
                dispatch
                    .emit(EditionAction::KeptFilesLoaded(edition_form::kept_files().await).into())
            }),
            Effect::CheckCompression => when_settled(loader::is_compressed(), move |answer| {
                let answer = answer.and_then(|answer| answer.as_bool());
                answer
                    .into_iter()
                    .for_each(|own| dispatch.emit(EditionAction::Compressed(own).into()))
            }),
            Effect::PackSite { draft, is_logo_hosted } => spawn_local(async move {
                let result = edition_form::download_site(&draft, is_logo_hosted).await;
                dispatch.emit(EditionAction::SitePacked(result).into());
                dispatch.emit(Action::Downloaded)
            }),
            Effect::KeepFiles(files) => edition_form::keep_files(&files),
            Effect::LoadEnglish => self.on_text(loader::text(&Language::ENGLISH.path()), |text| {
                EditionAction::EnglishLoaded(text).into()
            }),
            Effect::LoadSingleFile => self
                .on_text(loader::whole_page(), |text| EditionAction::SingleFileLoaded(text).into()),
            Effect::After(timer, milliseconds, action) => {
                let timeout = Timeout::new(milliseconds, move || dispatch.emit(*action));
                self.timers.insert(timer, Box::new(timeout));
            }
            Effect::Every(timer, milliseconds, action) => {
                let interval = Interval::new(milliseconds, move || dispatch.emit(*action.clone()));
                self.timers.insert(timer, Box::new(interval));
            }
            Effect::Cancel(timer) => drop(self.timers.remove(&timer)),
            Effect::Ask(request, answered) => {
                let request = serde_json::to_string(&request).expect("texts and numbers are JSON");
                let (stops, asked_at) = (self.stops.clone(), self.stops.get());
                when_settled(loader::ask(&request), move |json| {
                    if stops.get() == asked_at {
                        dispatch
                            .emit(answered(json.and_then(|json| read_reply(&json.as_string()?))))
                    }
                })
            }
            Effect::StopEngine => {
                self.stops.set(self.stops.get() + 1);
                loader::cancel();
            }
            Effect::Announce(phrase) => announcer::announce(phrase.plain()),
            Effect::Sound(sound) => self.speaker.play(sound),
            Effect::Tell(message) => host::tell(&message, &settings.slot),
            Effect::Relay(order) => relay::perform(order, dispatch),
            Effect::Copy(text) => files::copy(&text, dispatch),
            Effect::Download(name, text) => {
                files::download(&name, text.as_bytes()).unwrap_or_default();
                dispatch.emit(Action::Downloaded)
            }
            Effect::DownloadAsset(path) => when_settled(loader::text(path), move |text| {
                let text = text.and_then(|text| text.as_string());
                text.into_iter().for_each(|text| dispatch.emit(Action::Download(path.into(), text)))
            }),
            Effect::Print => gloo::utils::window().print().unwrap_or_default(),
            Effect::OpenTab(url) => screen::open_tab(url, dispatch),
            Effect::WatchVisitors => events::watch_visitors(&dispatch),
            Effect::FullScreen => screen::toggle_full(dispatch),
            Effect::Update => loader::apply_update(),
            Effect::Fail(path) => loader::missing(&path),
            Effect::Misrouted => {
                gloo::console::warn!("An action came for a page that is not open.")
            }
        }
    }

    /// The action gets `None` if the text does not arrive.
    fn on_text(&self, text: Promise, action: impl FnOnce(Option<String>) -> Action + 'static) {
        let dispatch = self.dispatch.clone();
        when_settled(text, move |text| {
            dispatch.emit(action(text.and_then(|text| text.as_string())))
        });
    }
}

fn read_reply(json: &str) -> Option<Reply> {
    serde_json::from_str::<Result<Reply, NoReply>>(json).ok()?.ok()
}
