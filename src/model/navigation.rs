//! Going from page to page: by the address bar, by links, by records, and in a kiosk.

use std::rc::Rc;

use super::bookmark::Bookmark;
use super::kiosk::Kiosk;
use super::library::Source;
use super::live::Seeking;
use super::opening::{Wanted, open};
use super::{Effect, Model, Page, Phase, Revisit, Storage};
use crate::record::{Opponent, Pasted, Played};
use crate::route::{Address, GameOptions, Route};

const LONGEST_TRAIL: usize = 20;

/// A kiosk left alone shows another game after this many seconds.
const SHOW_SECONDS: u32 = 240;

impl Model {
    /// Where [`Action::Back`](super::Action::Back) leads.
    pub fn previous(&self) -> Option<&Route> {
        self.trail.last().map(|(route, _)| route)
    }

    pub(super) fn arrive(&mut self, mut address: Address, revisit: Option<Revisit>) {
        self.trail.clear();
        let left_kiosk = self.kiosk.take().is_some();
        let patience = address.common.kiosk.number();
        self.kiosk = patience.map(|patience| Kiosk::new(address.clone(), patience));
        self.bookmark = Bookmark::of(&address).filter(|_| self.viewport.framed);
        if self.kiosk.is_some() {
            return self.welcome_visitor();
        }
        let is_preview = address.common.preview.get().unwrap_or_default();
        if left_kiosk || is_preview == self.cx.storage.is_on_device() {
            let device = self.cx.device.clone();
            self.cx.storage = if is_preview { Storage::in_memory() } else { Storage::on(device) };
            self.cx.attract = false;
        }
        match &revisit {
            Some(_) => self.choices.iter().for_each(|choice| choice.overrule(&mut address.common)),
            None => self.choices.clear(),
        }
        if let Some(board) = self.bookmark.as_ref().and_then(|bookmark| bookmark.route(&self.cx)) {
            address.route = board;
        }
        let game = revisit.and_then(|revisit| revisit.game);
        self.show(address, game.map_or(Wanted::Resumed, Wanted::Pinned));
        self.cx.effect(Effect::Arrived { by_link: false });
    }

    pub(super) fn follow(&mut self, target: Route, wanted: Wanted) {
        if self.trail.len() == LONGEST_TRAIL {
            self.trail.remove(0);
        }
        if target.path() != self.address.route.path() {
            self.trail.push((self.address.route.clone(), self.cx.pinned.clone()));
        }
        self.show(self.cx.settings.carry(target), wanted);
        self.cx.effect(Effect::Arrived { by_link: true });
    }

    pub(super) fn go_back(&mut self) {
        if let Some((route, game)) = self.trail.pop() {
            self.show(self.cx.settings.carry(route), game.map_or(Wanted::Resumed, Wanted::Pinned));
            self.cx.effect(Effect::Arrived { by_link: true });
        }
    }

    pub(super) fn show(&mut self, address: Address, wanted: Wanted) {
        self.leave_room();
        let cx = &mut self.cx;
        cx.cancel();
        cx.read_settings(&address.common);
        cx.notices.clear();
        address.problems().into_iter().for_each(|problem| cx.notice(problem));
        (cx.dialog, cx.announcement, cx.pinned, self.copied) = (None, None, None, None);
        self.messages.forget_failures();
        self.visits += 1;
        let is_pinned = matches!(wanted, Wanted::Pinned(_));
        self.page = open(&address.route, wanted, cx);
        self.live = address.route.is_live().then(|| Seeking::begin(cx));
        self.address = address;
        let saved = cx.pinned.as_ref().filter(|_| !is_pinned).zip(self.page.record());
        if let Some(room) = saved.and_then(|(id, record)| cx.room_of(id, &record.played)) {
            return self.show(self.cx.settings.carry(room), Wanted::Resumed);
        }
        if let (Page::Open(form), Route::Open(options)) = (&mut self.page, &self.address.route)
            && let Some(pasted) = form.follow_link(options)
        {
            self.import(pasted, false);
        }
    }

    /// Files a record from outside, and opens its board.
    pub(super) fn import(&mut self, Pasted { record, is_link, turn }: Pasted, by_link: bool) {
        let source = match &self.address.route {
            Route::Open(options) if options.own.get() == Some(true) => Source::Own,
            _ if is_link => Source::Link,
            _ => Source::Text,
        };
        let played = record.played.clone();
        let is_invitation = source == Source::Link
            && !self.cx.has_game(&record.label.id)
            && matches!(&played, Played::Battle(battle) if battle.opponent == Opponent::Friend);
        let board = GameOptions::saved(&played, &self.cx.import(record, source)).at(turn);
        let notices = std::mem::take(&mut self.cx.notices);
        self.show(self.cx.settings.carry(board.into()), Wanted::Resumed);
        self.cx.notices = notices;
        if let (Page::Battle(table), true) = (&mut self.page, is_invitation) {
            Rc::make_mut(table).invite(&mut self.cx);
        }
        self.cx.effect(Effect::Arrived { by_link });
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
            let show = kiosk.next_show(&self.cx.settings);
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
        self.cx.storage = Storage::in_memory();
        self.cx.last_runs = Default::default();
        self.trail.clear();
        self.choices.clear();
        if let Some(kiosk) = &self.kiosk {
            self.cx.read_settings(&kiosk.start.common);
        }
    }
}
