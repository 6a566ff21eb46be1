//! Being in a room: the connection, the seat, and keeping the page and the storage in step with it.

use super::class::ClassDesk;
use super::keeping::Keeper;
use super::{LiveAction, LivePage, Next, RelayOrder, Session};
use crate::live::{Deed, Id, Peer, Play};
use crate::model::edition::Relay;
use crate::model::{Action, Context, Dialog, Effect, Page};
use crate::record::{Played, read_name};
use crate::rithmomachia::Side;
use crate::route::{Address, LiveOptions, Route};
use crate::text::{Phrase, say};

/// The name that was last given in a room.
const NAME: &str = "cloister:name:1";
/// Ticks without an opening, after which a visitor is told why.
const PATIENCE: u32 = 6;

pub(super) struct Attendance {
    pub peer: Peer,
    pub keeper: Keeper,
    /// The invitation, as an address that others can open.
    pub link: String,
    /// What the field for the name holds.
    pub name: String,
    is_renaming: bool,
    pub wants_help: bool,
    /// The last try at the relay failed.
    pub is_cut_off: bool,
    pub class: ClassDesk,
    /// The way that the needle was last flicked.
    pub spins_backwards: bool,
    /// Ticks since the history last changed.
    pub idle: u32,
    /// The turns that the board had when it was last set by the room.
    pub turns_shown: usize,
    /// The history that the page shows, and the one in storage.
    shown: Option<Id>,
    stored: Option<(Option<Id>, bool, usize)>,
    was_gathering: bool,
    /// The last action was this one.
    has_ticked: bool,
    has_heard: bool,
    wants_links: bool,
}

impl Attendance {
    pub fn new(peer: Peer, relay: Relay, route: &Route, cx: &mut Context) -> Attendance {
        let keeper = Keeper::of(&peer.invitation);
        keeper.forget_old_rooms(cx);
        let (url, filters, will) = (relay.url, peer.filters(), peer.will());
        cx.effect(Effect::Relay(RelayOrder::Connect { url, filters, will }));
        let base = relay.site.unwrap_or_else(|| cx.device.base_url());
        let seated = peer.room().zip(peer.seat()).map(|(room, seat)| &room.members[seat].name);
        let is_new_game = route.game().is_some();
        let name = named_in(route)
            .or_else(|| seated.filter(|_| !is_new_game).cloned())
            .or_else(|| cx.storage.get(NAME));
        Attendance {
            link: format!("{base}{}", Address::from(route_of(&peer))),
            peer,
            keeper,
            name: name.unwrap_or_default(),
            is_renaming: is_new_game,
            wants_help: false,
            is_cut_off: false,
            class: ClassDesk::default(),
            spins_backwards: false,
            idle: 0,
            turns_shown: 0,
            shown: None,
            stored: None,
            was_gathering: false,
            has_ticked: false,
            has_heard: false,
            wants_links: false,
        }
    }

    fn update(&mut self, action: LiveAction, cx: &mut Context) {
        let now = cx.device.now();
        match action {
            LiveAction::Connected => {
                self.is_cut_off = false;
                self.peer.connect(now);
            }
            LiveAction::Lost => {
                self.is_cut_off = true;
                self.peer.disconnect();
            }
            LiveAction::Heard(packets) => {
                self.has_heard = true;
                self.rename(cx);
                packets.iter().for_each(|packet| self.peer.hear(packet, now));
            }
            LiveAction::Tick => {
                (self.has_ticked, self.idle) = (true, self.idle.saturating_add(1));
                self.rename(cx);
                self.stand_in(now);
            }
            LiveAction::TypeName(name) => (self.name, self.is_renaming) = (name, true),
            LiveAction::Join { with_help } => {
                self.wants_help = with_help;
                let name = if self.class_play().is_some() {
                    Some(String::new())
                } else {
                    self.given_name(cx)
                };
                name.into_iter().for_each(|name| self.peer.ask(name));
            }
            LiveAction::Do(deed) => {
                self.class.is_clearing = false;
                self.rename(cx);
                self.peer.act(deed);
            }
            LiveAction::GoOnByLinks => self.wants_links = true,
            LiveAction::ConfirmClear(is_asked) => self.class.is_clearing = is_asked,
            LiveAction::Download => self.download_rolls(cx),
            LiveAction::Found(_) => {}
        }
    }

    /// The typed name, unless it is too long. It is remembered for the next room.
    fn given_name(&self, cx: &mut Context) -> Option<String> {
        let name = read_name(&self.name).ok()?;
        cx.storage.set(NAME, &name);
        Some(name)
    }

    fn rename(&mut self, cx: &mut Context) {
        if self.peer.seat().is_some()
            && std::mem::take(&mut self.is_renaming)
            && let Some(name) = self.given_name(cx)
        {
            self.peer.act(Deed::Name(name));
        }
    }

    /// What is wrong with the connection or the company, if anything is.
    pub fn trouble(&self) -> Option<Phrase> {
        let foreign = self.peer.foreign_version.map(|own| say!("live-version", version = own));
        self.is_cut_off.then(|| say!("live-unreachable")).or(foreign)
    }

    /// The game as this device would save it. Only a player has one.
    pub fn played(&self) -> Option<Played> {
        let seat = self.peer.seat()?;
        match &self.peer.room()?.play {
            Play::Battle(battle) => Some(Played::Battle(self.battle_record(battle, Some(seat)))),
            Play::Table(table) => Some(Played::Ludus(table.record.clone())),
            Play::Class { .. } => None,
        }
    }

    /// Writes the room, unless it is as it was.
    fn store(&mut self, cx: &mut Context) {
        let state = Some((self.peer.head(), self.peer.is_asking(), self.peer.ledger().total()));
        if std::mem::replace(&mut self.stored, state) != state {
            self.keeper.write(self.peer.kept(), cx);
        }
    }

    /// The room's dialog opens while seats are being taken, and closes when play begins.
    fn gather(&mut self, page: &Page, cx: &mut Context) {
        let is_open = self.peer.room().is_some_and(|room| !room.has_begun());
        let is_gathering = is_open && matches!(page, Page::Ludus(_) | Page::Battle(_));
        if std::mem::replace(&mut self.was_gathering, is_gathering) != is_gathering {
            cx.dialog = is_gathering.then_some(Dialog::Room);
        }
    }

    fn show(&mut self, page: &mut Page, is_news: bool, cx: &mut Context) {
        match self.peer.room().map(|room| &room.play) {
            Some(Play::Battle(_)) => self.show_battle(page, is_news, cx),
            Some(Play::Table(_)) => self.show_table(page, is_news, cx),
            Some(Play::Class { .. }) => set(page, LivePage::Class(self.class_view().into())),
            None => {
                let empty = (self.idle >= PATIENCE).then(|| say!("live-empty"));
                set(page, LivePage::Waiting(self.trouble().or(empty)))
            }
        }
    }
}

impl Session for Attendance {
    fn take(&mut self, action: Action, page: &Page, cx: &mut Context) -> Option<Action> {
        match (action, page) {
            (Action::Live(action), _) => self.update(action, cx),
            (action, Page::Battle(table)) => return self.take_at_battle(action, table, cx),
            (action, Page::Ludus(_)) => return self.take_at_table(action),
            (Action::Ludus(action), _) => self.take_in_class(action, cx),
            (action, _) => return Some(action),
        }
        None
    }

    fn follow(&mut self, page: &mut Page, route: &mut Route, cx: &mut Context) -> Option<Next> {
        let has_ticked = std::mem::take(&mut self.has_ticked);
        // Forty pupils would have the chart stored and drawn 80 times a second.
        let is_busy = std::mem::take(&mut self.has_heard) && self.is_teacher();
        if !is_busy {
            self.take_turn_from(page);
            self.keeper.read(cx).iter().for_each(|kept| self.peer.merge(kept));
            let is_news = std::mem::replace(&mut self.shown, self.peer.head()) != self.peer.head();
            let round = self.peer.room().map_or(0, |room| room.moment.round);
            // A link may carry the game on in another tab.
            if (is_news || self.keeper.has_save_changed(cx))
                && let Some(played) = self.played()
            {
                if self.keeper.has_gone_on_by_links(round, &played, cx) {
                    let board = self.keeper.saved_game(cx)?;
                    return Some(Next::Page(board, Some(say!("live-went-by-links"))));
                }
                if is_news {
                    self.keeper.file(round, played, cx);
                }
            }
            self.idle = if is_news { 0 } else { self.idle };
            self.store(cx);
            if has_ticked {
                self.peer.tick(cx.device.now());
            }
            self.show(page, is_news, cx);
            self.gather(page, cx);
            *route = route_of(&self.peer);
        }
        let posts = self.peer.take_posts();
        if !posts.is_empty() {
            cx.effect(Effect::Relay(RelayOrder::Publish(posts)));
        }
        std::mem::take(&mut self.wants_links).then(|| self.keeper.saved_game(cx))?.map(Next::Links)
    }
}

fn route_of(peer: &Peer) -> Route {
    Route::Live(LiveOptions { room: peer.invitation.to_string().into() })
}

/// The opener's name, where the address of a new battle gives it.
fn named_in(route: &Route) -> Option<String> {
    let Route::Battle(options) = route else { return None };
    if options.side.get() == Some(Side::Odd) { &options.odd } else { &options.even }.get()
}

fn set(page: &mut Page, live: LivePage) {
    if !matches!(page, Page::Live(shown) if **shown == live) {
        *page = Page::Live(live.into());
    }
}
