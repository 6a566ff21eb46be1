//! Being in a room: the connection, the seat, and keeping the page and the storage in step with it.

use super::LivePage;
use crate::live::{Id, Peer, Play, RoomEvent};
use crate::model::edition::Relay;
use crate::model::pages::ludus::RealDice;
use crate::model::saved::rooms::StoredRoom;
use crate::model::{Context, Dialog, Effect, LiveAction, Page, RelayOrder};
use crate::record::{Played, read_name};
use crate::rithmomachia::Side;
use crate::route::{Address, LiveOptions, Route};
use crate::text::{Phrase, say};

/// The name that was last given in a room.
const NAME: &str = "cloister:name:1";
/// Ticks to wait for the room's first entry before a visitor is told that it seems empty.
const TIMEOUT_TICKS: u32 = 6;

/// The way out of a room, to an ordinary page.
pub(in crate::model) struct Exit {
    pub route: Route,
    pub why: Option<Phrase>,
    /// The game goes on by links, so its link is shown.
    pub offers_link: bool,
}

pub(in crate::model) struct Connection {
    pub peer: Peer,
    pub stored: StoredRoom,
    /// The invitation, as an address that others can open.
    pub link: String,
    /// What the field for the name holds.
    pub name: String,
    is_renaming: bool,
    pub wants_help: bool,
    /// The last try at the relay failed.
    pub is_cut_off: bool,
    /// A class's teacher has been asked whether to clear the chart.
    pub is_clearing: bool,
    /// The throw being entered, while a pupil uses real dice.
    pub real_dice: Option<RealDice>,
    /// The way that the needle was last flicked.
    pub spins_backwards: bool,
    /// Ticks since the history last changed.
    pub idle: u32,
    /// The turns that the board had when it was last set by the room.
    pub turns_shown: usize,
    /// The history that the page shows.
    shown: Option<Id>,
    /// What was last stored: the history, whether a seat is asked for, and the count of throws.
    written: Option<(Option<Id>, bool, usize)>,
    was_gathering: bool,
    /// The last action was a tick, or packets that were heard.
    has_ticked: bool,
    has_heard: bool,
    wants_links: bool,
}

impl Connection {
    pub fn new(peer: Peer, relay: Relay, route: &Route, cx: &mut Context) -> Connection {
        let stored = StoredRoom::of(&peer.invitation);
        stored.forget_old_rooms(&mut cx.storage);
        let (url, filters, will) = (relay.url, peer.filters(), peer.will());
        cx.effects.push(Effect::Relay(RelayOrder::Connect { url, filters, will }));
        let base = relay.site.unwrap_or_else(|| cx.device.base_url());
        let seated = peer.room().zip(peer.seat()).map(|(room, seat)| &room.members[seat].name);
        let is_new_game = route.game().is_some();
        let name = named_in(route)
            .or_else(|| seated.filter(|_| !is_new_game).cloned())
            .or_else(|| cx.storage.get(NAME));
        Connection {
            link: format!("{base}{}", Address::from(route_of(&peer))),
            peer,
            stored,
            name: name.unwrap_or_default(),
            is_renaming: is_new_game,
            wants_help: false,
            is_cut_off: false,
            is_clearing: false,
            real_dice: None,
            spins_backwards: false,
            idle: 0,
            turns_shown: 0,
            shown: None,
            written: None,
            was_gathering: false,
            has_ticked: false,
            has_heard: false,
            wants_links: false,
        }
    }

    pub fn update(&mut self, action: LiveAction, cx: &mut Context) {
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
            LiveAction::TypeName(name) => {
                (self.name, self.is_renaming) = (name, true);
                self.given_name(cx);
            }
            LiveAction::Join { with_help } => {
                self.wants_help = with_help;
                let name = if self.class_play().is_some() {
                    Some(String::new())
                } else {
                    self.given_name(cx)
                };
                name.into_iter().for_each(|name| self.peer.ask(name));
            }
            LiveAction::Do(event) => {
                self.is_clearing = false;
                self.rename(cx);
                self.peer.act(event);
            }
            LiveAction::GoOnByLinks => self.wants_links = true,
            LiveAction::ConfirmClear(is_asked) => self.is_clearing = is_asked,
            LiveAction::Download => self.download_rolls(cx),
            LiveAction::Found(_) => {}
        }
    }

    /// The typed name, unless it is too long. It is remembered through a reload, and for the next room.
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
            self.peer.act(RoomEvent::Name(name));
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
            Play::Ludus(ludus) => Some(Played::Ludus(ludus.record.clone())),
            Play::Class { .. } => None,
        }
    }

    /// Writes the room, unless it is as it was.
    fn store(&mut self, cx: &mut Context) {
        let state = Some((self.peer.head(), self.peer.is_asking(), self.peer.ledger().total()));
        if std::mem::replace(&mut self.written, state) != state {
            self.stored.write(self.peer.kept(), &mut cx.storage);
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
            Some(Play::Ludus(_)) => self.show_ludus(page, is_news, cx),
            Some(Play::Class { .. }) => set(page, LivePage::Class(self.class_view().into())),
            None => {
                let empty = (self.idle >= TIMEOUT_TICKS).then(|| say!("live-empty"));
                set(page, LivePage::Waiting(self.trouble().or(empty)))
            }
        }
    }

    pub fn follow(&mut self, page: &mut Page, route: &mut Route, cx: &mut Context) -> Option<Exit> {
        let has_ticked = std::mem::take(&mut self.has_ticked);
        // Forty pupils would have the chart stored and drawn 80 times a second.
        let is_busy = std::mem::take(&mut self.has_heard) && self.is_teacher();
        if !is_busy {
            self.take_turn_from(page);
            self.stored.read(&cx.storage).iter().for_each(|kept| self.peer.merge(kept));
            let is_news = std::mem::replace(&mut self.shown, self.peer.head()) != self.peer.head();
            let round = self.peer.room().map_or(0, |room| room.moment.round);
            // A link may carry the game on in another tab.
            if (is_news || self.stored.has_save_changed(&cx.storage))
                && let Some(played) = self.played()
            {
                if self.stored.has_gone_on_by_links(round, &played, &cx.storage) {
                    let (route, why) =
                        (self.stored.saved_game(&cx.storage)?, say!("live-went-by-links"));
                    return Some(Exit { route, why: Some(why), offers_link: false });
                }
                if is_news {
                    self.stored.save_game(round, played, cx.library());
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
            cx.effects.push(Effect::Relay(RelayOrder::Publish(posts)));
        }
        let route = std::mem::take(&mut self.wants_links)
            .then(|| self.stored.saved_game(&cx.storage))??;
        Some(Exit { route, why: None, offers_link: true })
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
