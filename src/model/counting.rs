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
}

impl Counter {
    pub fn new(device: Rc<dyn Device>) -> Counter {
        Counter { storage: Storage::on(device.clone()), device, visit: None }
    }

    /// A visit begins with its first touch, and lasts until its latest.
    pub fn touch(&mut self, language: Language) {
        let (now, day) = (self.device.now(), self.device.today());
        let fresh = (now, Visit { day, seconds: 0, played: Vec::new(), language: language.code });
        let (began, visit) = self.visit.clone().unwrap_or(fresh);
        self.count(began, Visit { seconds: now.saturating_sub(began) / 1000, ..visit });
    }

    /// Notes what the touches have led to.
    pub fn watch(&mut self, page: &Page, language: Language) {
        let Some((began, mut visit)) = self.visit.clone() else { return };
        let played = played_on(page).filter(|own| !visit.played.contains(own));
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

/// A board counts once a turn has been played on it.
fn played_on(page: &Page) -> Option<Attraction> {
    match page {
        Page::Ludus(state) if !state.record.game.events().is_empty() => {
            Some(match state.record.game.rules().mode {
                Mode::Letters | Mode::Pips => Attraction::Square,
                Mode::Pointer => Attraction::Round,
            })
        }
        Page::Battle(state) if !state.record.game.turns().is_empty() => Some(Attraction::Battle),
        Page::Drill(_) => Some(Attraction::Exercises),
        _ => None,
    }
}
