//! What leaves the page: links to the game on the board, new tabs and files.

use super::live::Session;
use super::{Dialog, Effect, Model, Page};
use crate::route::{Address, OpenOptions, Param, Route};
use crate::text::say;

impl Model {
    /// The link that opens the game on the board in another browser, at the turn in view.
    ///
    /// A file on a disk has no address that others could use, so from there it is the fragment alone.
    pub fn share_link(&self) -> Option<String> {
        let base = Some(self.cx.device.base_url()).filter(|url| !url.starts_with("file:"));
        let address = Address::from(self.game_link(false)?);
        Some(format!("{}{address}", base.unwrap_or_default()))
    }

    /// The address that the open dialog offers for copying.
    pub fn offered_address(&self) -> Option<String> {
        match self.cx.dialog? {
            Dialog::Share => self.share_link(),
            Dialog::RefusedTab => self.refused_url.clone(),
            _ => None,
        }
    }

    /// Whoever opens a link that is their `own` keeps their side.
    fn game_link(&self, own: bool) -> Option<Route> {
        if let Page::Study(study) = &self.page {
            return Some(Route::Study(study.state.link()));
        }
        let (turn, own) = (self.page.viewed().into(), Param::unless(own, &false));
        Some(Route::Open(OpenOptions { turn, own, ..OpenOptions::of(&self.page.record()?) }))
    }

    pub(super) fn copy_share_link(&mut self) {
        self.open_dialog(Dialog::Share);
        self.share_link().into_iter().for_each(|link| self.cx.effects.push(Effect::Copy(link)));
    }

    /// A sandbox drops a download without a word to us. A dialog that offers one says so itself.
    pub(super) fn warn_of_sandbox(&mut self) {
        if self.viewport.framed && self.cx.dialog.is_none() {
            self.cx.notices.show(say!("notice-download"));
        }
    }

    /// A frame's storage is not a tab's, so the address carries the game itself, or its seat.
    pub(super) fn open_in_new_tab(&mut self) {
        let room = self.session.as_ref().and_then(Session::private_route);
        let address = match room.or_else(|| self.game_link(true)) {
            Some(route) => self.cx.settings.carry(route),
            None => self.address.clone(),
        };
        self.cx.dialog = None;
        self.cx.effects.push(Effect::OpenTab(format!("{}{address}", self.cx.device.base_url())));
    }
}
