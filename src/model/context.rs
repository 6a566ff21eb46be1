//! What every page works with: the device, storage, settings, and the effects asked for so far.

use std::rc::Rc;

use super::exercises::Exercises;
use super::pages::odds::LastRuns;
use super::{Action, Dialog, Effect, Eviction, HostMessage, Settings, Sound, Storage};
use crate::engine::{Reply, Request, Task};
use crate::rithmomachia::Game;
use crate::route::CommonOptions;
use crate::text::Phrase;

/// In milliseconds.
pub const DAY: u64 = 86_400_000;

/// What the model must know at once, and so cannot ask for with an effect.
pub trait Device {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    /// The date on the user's own calendar, in days since 1970.
    fn today(&self) -> u32 {
        (self.now() / DAY) as u32
    }
    fn random(&self) -> u64;
    /// The user's languages, best first.
    fn languages(&self) -> Vec<String>;
    fn reduced_motion(&self) -> bool;
    /// The page's URL without its fragment, or any option of ours.
    fn base_url(&self) -> String;
    /// Whether the page is `cloister.html`, which holds the whole product.
    fn is_single_file(&self) -> bool;
    fn read(&self, key: &str) -> Option<String>;
    /// `false` if storage is blocked or full.
    fn write(&self, key: &str, text: &str) -> bool;
    fn erase(&self, key: &str);
    fn keys(&self) -> Vec<String>;
    fn eviction(&self) -> Eviction {
        Eviction::Rare
    }
    /// There is one if a learning platform has launched the page.
    fn enrolment(&self) -> Option<Enrolment> {
        None
    }
    /// Gives that platform the work, and its score of 100. `false` if it did not take them.
    fn report(&self, _work: &str, _score: u32, _is_complete: bool) -> bool {
        false
    }
}

/// A learning platform's record of its pupil.
#[derive(Clone, Debug, Default)]
pub struct Enrolment {
    pub name: String,
    /// As it was last reported.
    pub work: String,
}

/// More would bury the board.
const MOST_NOTICES: usize = 6;

pub struct Context {
    pub device: Rc<dyn Device>,
    pub storage: Storage,
    pub settings: Settings,
    pub dialog: Option<Dialog>,
    pub(super) notices: Vec<Phrase>,
    /// For screen readers, beside the status line.
    pub(super) announcement: Option<Phrase>,
    /// A kiosk's game is playing itself: nothing is saved, heard or told.
    pub attract: bool,
    /// The id of the stored game on this page.
    pub(super) pinned: Option<String>,
    pub(super) effects: Vec<Effect>,
    pub(super) exercises: Exercises,
    pub(super) last_runs: LastRuns,
}

impl Context {
    pub(super) fn new(device: Rc<dyn Device>) -> Context {
        Context {
            storage: Storage::on(device.clone()),
            device,
            settings: Settings::of(&CommonOptions::default()),
            dialog: None,
            notices: Vec::new(),
            announcement: None,
            attract: false,
            pinned: None,
            effects: Vec::new(),
            exercises: Exercises::default(),
            last_runs: LastRuns::default(),
        }
    }

    pub(super) fn read_settings(&mut self, given: &CommonOptions) {
        self.settings = Settings::read(given, &self.storage, &self.device.languages());
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn after(&mut self, milliseconds: u32, action: Action) {
        self.effect(Effect::After(milliseconds, action.into()));
    }

    pub fn ask(&mut self, game: &Game, task: Task, answered: fn(Option<Reply>) -> Action) {
        self.effect(Effect::Ask(Request::new(game, task).into(), answered));
    }

    pub fn cancel(&mut self) {
        self.effect(Effect::Cancel);
    }

    pub fn notice(&mut self, notice: Phrase) {
        if self.notices.len() < MOST_NOTICES && !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn announce(&mut self, announcement: Phrase) {
        self.announcement = Some(announcement).filter(|_| !self.attract);
    }

    pub fn sound(&mut self, sound: Sound) {
        if self.settings.sound && !self.attract {
            self.effect(Effect::Sound(sound));
        }
    }

    pub(super) fn download(&mut self, name: &str, text: String) {
        if !self.settings.kiosk {
            self.effect(Effect::Download(name.into(), text));
        }
    }

    pub fn tell(&mut self, message: HostMessage) {
        if !self.attract {
            self.effect(Effect::Tell(message));
        }
    }
}
