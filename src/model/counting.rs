//! Following a visit to a gallery screen whose address asks for totals.

use std::rc::Rc;

use super::saved::Storage;
use super::saved::counts::{Attraction, Visit};
use super::{Device, Page};
use crate::ludus::Mode;
use crate::text::Language;

pub(super) struct Counter {
    /// The device's own, which a gallery screen otherwise leaves alone.
    storage: Storage,
    device: Rc<dyn Device>,
    /// When it began, in milliseconds, and the visit as it has been counted.
    visit: Option<(u64, Visit)>,
    /// The board that was last touched, and its turns by then. Those were not the visitor's doing.
    touched: Option<(Attraction, usize)>,
}

impl Counter {
    pub fn new(device: Rc<dyn Device>) -> Counter {
        Counter { storage: Storage::on(device.clone()), device, visit: None, touched: None }
    }

    /// A visit begins with its first touch, and lasts until its latest. One that lifts the curtain is on no `page`.
    pub fn touch(&mut self, page: Option<&Page>, language: Language) {
        self.touched = page.and_then(board_of);
        let (now, day) = (self.device.now(), self.device.today());
        let fresh = (now, Visit { day, seconds: 0, played: Vec::new(), language: language.code });
        let (began, visit) = self.visit.clone().unwrap_or(fresh);
        self.count(began, Visit { seconds: now.saturating_sub(began) / 1000, ..visit });
    }

    /// Notes what the touches have led to.
    pub fn watch(&mut self, page: &Page, language: Language) {
        let Some((began, mut visit)) = self.visit.clone() else { return };
        let played = match (page, self.touched, board_of(page)) {
            (Page::Drill(_), ..) => Some(Attraction::Exercises),
            (_, Some((touched, before)), Some((board, turns)))
                if board == touched && turns > before =>
            {
                Some(board)
            }
            _ => None,
        };
        let played = played.filter(|own| !visit.played.contains(own));
        visit.played.extend(played);
        self.count(began, Visit { language: language.code, ..visit });
    }

    pub fn end_visit(&mut self) {
        self.visit = None;
    }

    fn count(&mut self, began: u64, visit: Visit) {
        let before = self.visit.take().map(|(_, before)| before);
        if before.as_ref() != Some(&visit) {
            visit.count(before.as_ref(), &mut self.storage);
        }
        self.visit = Some((began, visit));
    }
}

/// With the number of its turns.
fn board_of(page: &Page) -> Option<(Attraction, usize)> {
    match page {
        Page::Ludus(state) => {
            let game = &state.record.game;
            let is_round = game.rules().mode == Mode::Pointer;
            Some((
                if is_round { Attraction::Round } else { Attraction::Square },
                game.events().len(),
            ))
        }
        Page::Battle(state) => Some((Attraction::Battle, state.record.game.turns().len())),
        _ => None,
    }
}
