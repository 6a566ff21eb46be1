//! The pages that teach.

use super::{Address, Context};

#[derive(Clone, Debug, PartialEq)]
pub enum SchoolAction {}

pub struct SchoolPage;

impl SchoolPage {
    /// `None` if the address is not one of these pages.
    pub(super) fn open(_address: &Address, _cx: &mut Context) -> Option<SchoolPage> {
        None
    }

    pub(super) fn update(&mut self, action: SchoolAction, _cx: &mut Context) {
        match action {}
    }

    pub(super) fn volumes(&self) -> &'static [&'static str] {
        &[]
    }

    pub(super) fn fills_window(&self) -> bool {
        false
    }
}
