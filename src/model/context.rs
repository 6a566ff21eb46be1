//! What every page works with: the device, storage, settings, and the effects asked for so far.

use std::rc::Rc;

use super::{Action, Effect, HostMessage, Settings, Sheet, Sound, Storage};
use crate::engine::{self, Reply, Task};
use crate::rithmomachia::Game;
use crate::text::Phrase;

/// What the model must know at once, and so cannot ask for with an effect.
pub trait Device {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn random(&self) -> u64;
    /// The user's languages, best first.
    fn languages(&self) -> Vec<String>;
    fn reduced_motion(&self) -> bool;
    /// The page's URL without its fragment.
    fn base_url(&self) -> String;
    fn read(&self, key: &str) -> Option<String>;
    /// `false` if storage is blocked or full.
    fn write(&self, key: &str, text: &str) -> bool;
    fn erase(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// More would bury the board.
const MOST_NOTICES: usize = 6;

pub struct Context {
    pub device: Rc<dyn Device>,
    pub storage: Storage,
    pub settings: Settings,
    pub sheet: Option<Sheet>,
    pub(super) notices: Vec<Phrase>,
    /// For screen readers, beside the status line.
    pub(super) announcement: Option<Phrase>,
    /// A kiosk's game is playing itself: nothing is saved, heard or told.
    pub attract: bool,
    /// The id of the stored game on this page.
    pub(super) pinned: Option<String>,
    pub(super) effects: Vec<Effect>,
    /// The lessons and puzzles that have been fetched.
    pub(super) school: super::school::Shelf,
}

impl Context {
    pub(super) fn new(device: Rc<dyn Device>, storage: Storage, settings: Settings) -> Context {
        let (notices, effects) = (Vec::new(), Vec::new());
        Context {
            device,
            storage,
            settings,
            sheet: None,
            notices,
            announcement: None,
            attract: false,
            pinned: None,
            effects,
            school: Default::default(),
        }
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn after(&mut self, milliseconds: u32, action: Action) {
        self.effect(Effect::After(milliseconds, action));
    }

    pub fn ask(&mut self, game: &Game, task: Task, answered: fn(Option<Reply>) -> Action) {
        self.effect(Effect::Ask(engine::request(game, task), answered));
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

    pub fn tell(&mut self, message: HostMessage) {
        if !self.attract {
            self.effect(Effect::Tell(message));
        }
    }
}
