//! What the user is told beside the page itself.

use crate::text::Phrase;

/// More would bury the board.
const MOST_SHOWN: usize = 6;

#[derive(Default)]
pub struct Notices {
    /// They stay on the screen until they are dismissed or the page is left.
    pub(super) shown: Vec<Phrase>,
    /// What a screen reader is told after this action, beside the status line.
    pub(super) announcement: Option<Phrase>,
}

impl Notices {
    pub(super) fn show(&mut self, notice: Phrase) {
        if self.shown.len() < MOST_SHOWN && !self.shown.contains(&notice) {
            self.shown.push(notice);
        }
    }

    pub(super) fn announce(&mut self, announcement: Phrase) {
        self.announcement = Some(announcement);
    }
}
