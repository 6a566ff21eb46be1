//! Going from page to page: by the address bar, by links, by records, and in a kiosk.

use super::kiosk::Kiosk;
use super::page::Wanted;
use super::{Address, Draft, Effect, Model, Page, Phase, Settings, Storage};
use crate::record::{Record, RecordError};
use crate::text::say;

const LONGEST_TRAIL: usize = 20;

/// A kiosk left alone shows another game after this many seconds.
const SHOW_SECONDS: u32 = 240;

impl Model {
    /// Where [`Action::Back`](super::Action::Back) leads.
    pub fn previous(&self) -> Option<&Address> {
        self.trail.last().map(|(address, _)| address)
    }

    pub(super) fn arrive(&mut self, address: Address, game: Option<String>) {
        let (settings, _) = Settings::read(&address, &Storage::in_memory(), &[]);
        self.trail.clear();
        let left_kiosk = self.kiosk.take().is_some();
        self.kiosk = settings.kiosk.map(|patience| Kiosk::new(address.clone(), patience));
        if self.kiosk.is_some() {
            return self.welcome_visitor();
        }
        if left_kiosk {
            (self.cx.storage, self.cx.attract) = (Storage::on(self.cx.device.clone()), false);
        }
        self.show(address, game.map_or(Wanted::Resumed, Wanted::Pinned));
        self.cx.effect(Effect::Arrived { by_link: false });
    }

    pub(super) fn follow(&mut self, target: Address, wanted: Wanted) {
        if self.trail.len() == LONGEST_TRAIL {
            self.trail.remove(0);
        }
        if target.path() != self.address.path() {
            self.trail.push((self.address.clone(), self.cx.pinned.clone()));
        }
        // The page for embedding starts from the game that the user was looking at.
        if target.path() == "embed" {
            self.draft = self
                .page
                .record()
                .map_or_else(Address::default, |record| Draft::address_of(&record.played));
        }
        self.show(self.cx.settings.carry(target), wanted);
        self.cx.effect(Effect::Arrived { by_link: true });
    }

    pub(super) fn go_back(&mut self) {
        if let Some((address, game)) = self.trail.pop() {
            self.show(
                self.cx.settings.carry(address),
                game.map_or(Wanted::Resumed, Wanted::Pinned),
            );
            self.cx.effect(Effect::Arrived { by_link: true });
        }
    }

    pub(super) fn show(&mut self, address: Address, wanted: Wanted) {
        let cx = &mut self.cx;
        cx.cancel();
        (cx.settings, cx.notices) = Settings::read(&address, &cx.storage, &cx.device.languages());
        (cx.sheet, cx.announcement, cx.pinned, self.copied) = (None, None, None, None);
        self.texts.forget_failures();
        self.visits += 1;
        self.page = Page::open(&address, wanted, cx);
        self.address = address;
        match (&self.page, self.address.get("record")) {
            (Page::Open(..), Some(link)) => self.import(Record::from_link(link), false),
            (Page::Embed, _) if self.draft.path().is_empty() => {
                self.draft = Address::parse("ludus?players=2&computer=2")
            }
            _ => {}
        }
    }

    /// Opens the pasted text, which may be a record or a link to one.
    pub(super) fn import_text(&mut self) {
        if let Page::Open(text, _) = &self.page {
            let link = text.trim().split_once("#/open?").filter(|_| !text.contains('['));
            let link = link.map(|(_, query)| Address::parse(&format!("?{query}")));
            let record = link
                .as_ref()
                .and_then(|link| link.get("record"))
                .map_or_else(|| text.parse(), Record::from_link);
            self.import(record, true);
        }
    }

    pub(super) fn import(&mut self, record: Result<Record, RecordError>, by_link: bool) {
        match (record, &mut self.page) {
            (Ok(record), _) => {
                let board = Address::parse(record.played.kind());
                let id = self.cx.import(record);
                let notices = std::mem::take(&mut self.cx.notices);
                self.show(self.cx.settings.carry(board.with("game", &id)), Wanted::Resumed);
                self.cx.notices = notices;
                self.cx.effect(Effect::Arrived { by_link });
            }
            (Err(error), Page::Open(_, problem)) => {
                *problem = Some(say!("open-failed").then((&error).into()))
            }
            _ => {}
        }
    }

    pub(super) fn tick(&mut self) {
        let Some(kiosk) = &mut self.kiosk else { return };
        kiosk.idle = kiosk.idle.saturating_add(1);
        if kiosk.phase() != Phase::Attract {
            return;
        }
        if self.update_ready {
            self.cx.effect(Effect::Update);
        }
        if !self.cx.attract || kiosk.idle % SHOW_SECONDS == 0 {
            let show = kiosk.next_show(|section| self.cx.settings.offers(section));
            self.forget_visitor();
            self.cx.attract = true;
            self.show(self.cx.settings.carry(show), Wanted::New);
        }
    }

    pub(super) fn welcome_visitor(&mut self) {
        let Some(kiosk) = &mut self.kiosk else { return };
        kiosk.idle = 0;
        let start = kiosk.start.clone();
        self.forget_visitor();
        self.cx.attract = false;
        self.show(start, Wanted::Resumed);
        self.cx.effect(Effect::Arrived { by_link: false });
    }

    fn forget_visitor(&mut self) {
        (self.cx.storage, self.draft) = (Storage::in_memory(), Address::default());
        self.trail.clear();
        if let Some(kiosk) = &self.kiosk {
            (self.cx.settings, _) =
                Settings::read(&kiosk.start, &self.cx.storage, &self.cx.device.languages());
        }
    }
}
