//! The parts of the model that a page may use. Code that needs only a few is passed just those.

use std::rc::Rc;

use super::saved::{Library, Storage};
use super::{Device, Dialog, Effects, Notices, Settings};
use crate::route::CommonOptions;

pub struct Context {
    pub device: Rc<dyn Device>,
    pub settings: Settings,
    pub storage: Storage,
    pub notices: Notices,
    pub effects: Effects,
    pub dialog: Option<Dialog>,
}

impl Context {
    pub(super) fn new(device: Rc<dyn Device>) -> Context {
        Context {
            storage: Storage::on(device.clone()),
            device,
            settings: Settings::of(&CommonOptions::default()),
            notices: Notices::default(),
            effects: Effects::default(),
            dialog: None,
        }
    }

    pub(super) fn library(&mut self) -> Library<'_> {
        Library::new(&mut self.storage, &self.settings.slot, &mut self.notices)
    }
}
