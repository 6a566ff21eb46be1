//! The pages that teach.

use super::{Address, Context};

#[derive(Clone, Debug, PartialEq)]
pub enum OddsAction {}

pub struct OddsPage;

impl OddsPage {
    /// `None` if the address is not one of these pages.
    pub(super) fn open(_address: &Address, _cx: &mut Context) -> Option<OddsPage> {
        None
    }

    pub(super) fn update(&mut self, action: OddsAction, _cx: &mut Context) {
        match action {}
    }

    pub(super) fn volumes(&self) -> &'static [&'static str] {
        &[]
    }
}
