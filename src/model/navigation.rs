//! Going from page to page: by the address bar, by links, by records and from a room.

use std::rc::Rc;

use super::bookmark::Bookmark;
use super::counting::Counter;
use super::history::History;
use super::kiosk::Kiosk;
use super::live::{Exit, Session};
use super::opening::{Wanted, open};
use super::saved::rooms::{self, Standing};
use super::saved::{Source, Storage, games};
use super::{Dialog, Effect, KioskAction, Model, Notices, Page, RelayOrder, Revisit, Timer};
use crate::record::{Opponent, Pasted, Played};
use crate::route::{Address, GameOptions, Route, Section};

impl Model {
    /// Where [`Action::Back`](super::Action::Back) leads.
    pub fn previous(&self) -> Option<&Route> {
        self.history.previous()
    }

    pub(super) fn arrive(&mut self, mut address: Address, revisit: Option<Revisit>) {
        self.page.leave(&mut self.cx);
        self.history = History::default();
        let left_kiosk = self.kiosk.take().is_some();
        let idle_limit = address.common.kiosk.number();
        self.kiosk = idle_limit.map(|idle_limit| Kiosk::new(address.clone(), idle_limit));
        self.bookmark = self.viewport.framed.then(|| Bookmark::of(&address));
        let is_preview = address.common.preview.get().unwrap_or_default();
        let counts =
            self.kiosk.is_some() && !is_preview && address.common.counts.get() == Some(true);
        self.counter = counts.then(|| Counter::new(self.cx.device.clone()));
        if self.kiosk.is_some() {
            self.cx.effects.push(Effect::WatchVisitors);
            self.cx.effects.every(Timer::Kiosk, 1000, KioskAction::Tick);
            return self.welcome_visitor();
        } else if left_kiosk {
            self.cx.effects.cancel(Timer::Kiosk);
        }
        if left_kiosk || is_preview == self.cx.storage.is_on_device() {
            let storage = if is_preview { Storage::in_memory } else { Storage::on };
            self.cx.storage = storage(self.cx.device.clone());
        }
        rooms::upgrade(&mut self.cx.storage, None);
        match &revisit {
            Some(_) => self.choices.iter().for_each(|choice| choice.overrule(&mut address.common)),
            None => self.choices.clear(),
        }
        self.bookmark.iter().for_each(|own| own.restore(&mut address, &self.cx.storage));
        let game = revisit.and_then(|revisit| revisit.game);
        self.show(address, game.map_or(Wanted::Resumed, Wanted::Saved));
        self.arrived(false);
    }

    pub(super) fn follow(&mut self, target: Route, wanted: Wanted) {
        // Every study has the same path.
        if target.path() != self.address.route.path() || matches!(target, Route::Study(_)) {
            self.history.leave(&self.address, self.page.saved_id());
            // No link may lead a pupil on to the teachers' answers.
            if let Route::Homework(_) = self.address.route {
                self.cx.settings = self.cx.settings.confined_to(Section::Homework);
            }
        }
        self.show_route(target, wanted);
        self.arrived(true);
    }

    pub(super) fn show_part(&mut self, id: String) {
        (self.address.common.at, self.copied) = (id.clone().into(), None);
        self.history.is_new_entry |= !self.viewport.framed;
        self.cx.effects.push(Effect::Reveal(id));
    }

    pub(super) fn go_back(&mut self) {
        if let Some((left, game)) = self.history.go_back() {
            let mut address = self.cx.settings.carry(left.route);
            (address.common.embed, address.common.pages) = (left.common.embed, left.common.pages);
            self.show(address, game.map_or(Wanted::Resumed, Wanted::Saved));
            self.arrived(true);
        }
    }

    pub(super) fn play_again(&mut self) {
        if let Some((record, options)) = self.page.record().zip(self.address.route.game()) {
            // The address stays as it is unless it names the game that is over.
            let options = match options.game() {
                _ if matches!(self.listener, Some((Session::Connected(_), _))) => {
                    GameOptions::of(&record.played).live()
                }
                Some(_) => GameOptions::of(&record.played).shown_as(&options),
                None => options,
            };
            self.show_route(options.into(), Wanted::New);
        }
    }

    /// Opens the game on the board again, with its players face to face or side by side.
    pub(super) fn seat(&mut self, is_face_to_face: bool) {
        if let Some((record, options)) = self.page.record().zip(self.address.route.game()) {
            let options =
                GameOptions::of(&record.played).shown_as(&options).seated(is_face_to_face);
            let game = self.page.saved_id().map(String::from);
            self.show_route(options.into(), game.map_or(Wanted::New, Wanted::Saved));
            if self.page.saved_id().is_some() {
                self.page.save(&mut self.cx);
            }
        }
    }

    pub(super) fn arrived(&mut self, by_link: bool) {
        self.history.is_new_entry |= by_link && !self.viewport.framed;
        self.cx.effects.push(Effect::Arrived { by_link });
    }

    pub(super) fn show_route(&mut self, route: Route, wanted: Wanted) {
        self.show(self.cx.settings.carry(route), wanted);
    }

    pub(super) fn show(&mut self, address: Address, wanted: Wanted) {
        self.close_page();
        self.read_settings(&address.common);
        let cx = &mut self.cx;
        address.problems().into_iter().for_each(|problem| cx.notices.show(problem));
        if matches!(address.route, Route::Home | Route::Games) {
            rooms::tidy(&mut cx.storage);
        }
        // A game that is asked for by its id does not lead back to its room.
        let may_return_to_room = !matches!(wanted, Wanted::Saved(_));
        self.page = open(&address.route, wanted, &mut self.memory, cx);
        self.session = address.route.is_live().then(|| Session::begin(cx));
        self.address = address;
        let saved = self.page.saved_id().zip(self.page.record());
        let seat = saved.and_then(|(id, own)| Some((rooms::of_game(&cx.storage, id)?, own.played)));
        match seat {
            Some((seat, played)) if may_return_to_room && seat.is_live(&played) => {
                return self.show_route(seat.route(), Wanted::Resumed);
            }
            Some((seat, _)) if seat.standing == Standing::Finished => {
                self.listener = Some((Session::begin(cx), seat.route()))
            }
            _ => {}
        }
        if let (Page::Open(form), Route::Open(options)) = (&mut self.page, &self.address.route)
            && let Some(pasted) = form.follow_link(options)
        {
            self.import(pasted, false);
        }
    }

    fn close_page(&mut self) {
        self.page.leave(&mut self.cx);
        if self.session.take().is_some() | self.listener.take().is_some() {
            self.cx.effects.push(Effect::Relay(RelayOrder::Leave));
        }
        self.cx.effects.close_page();
        self.cx.notices = Notices::default();
        (self.cx.dialog, self.status, self.copied) = (None, None, None);
        self.messages.forget_failures();
        self.visits += 1;
    }

    /// Keeps the address, the frame's bookmark and the browser's history true to the page.
    pub(super) fn renew_address(&mut self) {
        self.page.correct(&mut self.address.route);
        if let Some(bookmark) = &self.bookmark {
            bookmark.follow(&self.page, &mut self.cx.storage);
        }
        // A kiosk keeps its first address, so that a reload holds nothing of a visitor.
        if self.kiosk.is_none() {
            self.history.follow(&self.address, self.page.saved_id(), &mut self.cx.effects);
        }
    }

    /// Saves a record from outside, and opens its board.
    pub(super) fn import(&mut self, Pasted { record, is_link, turn }: Pasted, by_link: bool) {
        let source = match &self.address.route {
            Route::Open(options) if options.own.get() == Some(true) => Source::Own,
            _ if is_link => Source::Link,
            _ => Source::Text,
        };
        let played = record.played.clone();
        let is_invitation = source == Source::Link
            && games::versions(&self.cx.storage, record.label.family()).is_empty()
            && matches!(&played, Played::Battle(battle) if battle.opponent == Opponent::Friend);
        let board = Route::saved(&played, &self.cx.library().import(record, source), turn);
        let notices = std::mem::take(&mut self.cx.notices.shown);
        self.show_route(board, Wanted::Resumed);
        self.cx.notices.shown = notices;
        if let (Page::Battle(state), true) = (&mut self.page, is_invitation) {
            Rc::make_mut(state).invite(&mut self.cx);
        }
        self.arrived(by_link);
    }

    /// Brings a live room and the page up to date with each other.
    pub(super) fn follow_room(&mut self) {
        if let Some((session, room)) = &mut self.listener
            && session.listen(room, &mut self.cx)
            && self.page.record().is_some_and(|record| record.played.result() != "open")
        {
            let room = room.clone();
            self.show_route(room, Wanted::Resumed);
        }
        while let Some(session) = &mut self.session
            && let Some(Exit { route, why }) =
                session.follow(&mut self.page, &mut self.address.route, &mut self.cx)
        {
            let game = route.game().and_then(|options| options.game());
            self.show_route(route, game.map_or(Wanted::New, Wanted::Saved));
            why.into_iter().for_each(|why| self.cx.notices.show(why));
        }
    }

    /// The way back to the room that the game on the board has left.
    pub fn left_room(&self) -> Option<Route> {
        let id = self.page.saved_id().filter(|_| self.cx.dialog == Some(Dialog::Menu))?;
        let seat = rooms::of_game(&self.cx.storage, id)?;
        let is_open = self.session.is_none() && !games::has_ended(&self.cx.storage, id);
        is_open.then(|| seat.route())
    }
}
