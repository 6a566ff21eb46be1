//! Being in a room: the connection, and keeping the page in step with the room.

use super::{LivePage, links};
use crate::live::{Id, Peer, Play, Room, RoomEvent};
use crate::model::edition::Relay;
use crate::model::pages::ludus::RealDice;
use crate::model::saved::rooms::{Standing, StoredRoom};
use crate::model::{Context, Dialog, Effect, LiveAction, Page, Question, RelayOrder};
use crate::route::{Address, LiveOptions, Route};
use crate::text::{Phrase, say};

/// Ticks before the next try at a relay that is out of reach, and at one that has refused.
const REDIAL: (u32, u32) = (4, 20);

/// The way out of a room, to an ordinary page.
pub(in crate::model) struct Exit {
    pub route: Route,
    pub why: Option<Phrase>,
}

pub(in crate::model) struct Connection {
    pub peer: Peer,
    pub stored: StoredRoom,
    relay: Relay,
    /// Where others find the site.
    site: String,
    /// What the field for the name holds.
    pub name: String,
    /// The room has yet to hear of it.
    pub is_renaming: bool,
    pub wants_help: bool,
    /// The last try at the relay failed.
    pub is_cut_off: bool,
    is_refused: bool,
    /// Ticks until the next try.
    redial: Option<u32>,
    pub question: Option<Question>,
    /// The dialog that was open before it.
    pub dialog_before: Option<Dialog>,
    /// The throw being entered, while a pupil uses real dice.
    pub real_dice: Option<RealDice>,
    /// The way that the needle was last flicked.
    pub spins_backwards: bool,
    /// Ticks since the history last changed.
    pub idle: u32,
    /// Ticks for which storage has had a finished game that the room has not.
    pub behind: u32,
    /// The player has come back to a room that they left for links, and has yet to choose.
    pub is_returning: bool,
    /// Another took the seat that this visitor joined.
    pub is_beaten: bool,
    /// The turns that the board had when it was last set by the room.
    pub turns_shown: usize,
    /// The round on the board. A table's result stays until its player goes on.
    pub round: Option<u32>,
    /// The history that the page shows, and the one whose games are saved.
    shown: Option<(Option<Id>, Option<u32>)>,
    pub filed: Option<Id>,
    was_gathering: bool,
    /// The last action was packets that were heard.
    has_heard: bool,
}

impl Connection {
    pub fn new(
        peer: Peer,
        stored: StoredRoom,
        relay: Relay,
        route: &Route,
        cx: &mut Context,
    ) -> Connection {
        let mut connection = Connection {
            site: relay.site.clone().unwrap_or_else(|| cx.device.base_url()),
            round: stored.round().filter(|_| stored.standing() != Some(Standing::Finished)),
            peer,
            stored,
            relay,
            name: String::new(),
            is_renaming: false,
            wants_help: false,
            is_cut_off: false,
            is_refused: false,
            redial: None,
            question: None,
            dialog_before: None,
            real_dice: None,
            spins_backwards: false,
            idle: 0,
            behind: 0,
            is_returning: true,
            is_beaten: false,
            turns_shown: 0,
            shown: None,
            filed: None,
            was_gathering: false,
            has_heard: false,
        };
        connection.recall_name(route, cx);
        connection.dial(cx);
        connection
    }

    fn dial(&mut self, cx: &mut Context) {
        let (filters, will) = self.peer.dial();
        let (username, password) = self.relay.login(self.peer.invitation.room);
        let url = self.relay.url.clone();
        cx.effects.push(Effect::Relay(RelayOrder::Connect {
            url,
            username,
            password,
            filters,
            will,
        }));
    }

    /// As an address that another browser can open.
    pub fn link(&self, options: LiveOptions) -> String {
        format!("{}{}", self.site, Address::from(Route::Live(options)))
    }

    /// The room in the round that is on the board.
    pub fn room(&self) -> Option<&Room> {
        let room = self.peer.room()?;
        let kept = self.round.filter(|_| matches!(room.play, Play::Ludus(_)));
        kept.and_then(|round| room.in_round(round)).or(Some(room))
    }

    pub fn update(&mut self, action: LiveAction, cx: &mut Context) {
        match action {
            LiveAction::Connected => {
                (self.is_cut_off, self.is_refused) = (false, false);
                self.peer.connect();
            }
            LiveAction::Lost { is_refused } => {
                (self.is_cut_off, self.is_refused) = (true, is_refused);
                self.redial = Some(if is_refused { REDIAL.1 } else { REDIAL.0 });
                self.peer.disconnect();
            }
            LiveAction::Heard(packets) => {
                self.has_heard = true;
                self.rename(cx);
                let now = cx.device.now();
                packets.iter().for_each(|(topic, packet)| self.peer.hear(topic, packet, now));
            }
            LiveAction::Tick => {
                self.idle = self.idle.saturating_add(1);
                self.behind += u32::from(self.behind > 0);
                if self.redial.take_if(|ticks| *ticks <= 1).is_some() {
                    self.dial(cx);
                }
                self.redial = self.redial.map(|ticks| ticks - 1);
                self.rename(cx);
                self.stand_in();
            }
            LiveAction::TypeName(name) => self.type_name(name, cx),
            LiveAction::Join { with_help } => self.join(with_help, cx),
            LiveAction::AskFor(seat) => {
                self.ask(None, cx);
                self.peer.ask_for(seat);
            }
            LiveAction::Do(events) => {
                self.ask(None, cx);
                self.rename(cx);
                for event in events {
                    self.peer.act(event);
                }
            }
            LiveAction::PlayAgain => {
                if self.room() == self.peer.room() {
                    self.peer.act(RoomEvent::Again);
                }
                self.round = None;
            }
            LiveAction::Ask(question) => self.ask(question, cx),
            LiveAction::GoOnByLinks => self.go_on_by_links(cx),
            LiveAction::StayLive => self.stay_live(cx),
            LiveAction::Download => self.download_rolls(cx),
            LiveAction::Found(_) => {}
        }
    }

    /// What is wrong with the connection, if anything is.
    pub fn trouble(&self) -> Option<Phrase> {
        self.is_cut_off
            .then(|| say!(if self.is_refused { "live-refused" } else { "live-unreachable" }))
    }

    /// The room's dialog opens while seats are being taken, and closes when play begins.
    fn gather(&mut self, cx: &mut Context) {
        let is_gathering = self.room().is_some_and(|room| !room.has_begun() && !room.is_class());
        if std::mem::replace(&mut self.was_gathering, is_gathering) != is_gathering {
            (cx.dialog, self.question) = (is_gathering.then_some(Dialog::Room), None);
        }
    }

    fn show(&mut self, page: &mut Page, cx: &mut Context) {
        self.round = self.room().map(|room| room.moment.round).max(self.round);
        let shown = Some((self.peer.head(), self.round));
        let is_news = std::mem::replace(&mut self.shown, shown) != shown;
        self.idle = if is_news { 0 } else { self.idle };
        self.gather(cx);
        if cx.dialog != Some(Dialog::Room) {
            self.question = None;
        }
        match self.room().map(|room| &room.play) {
            Some(Play::Battle(_)) => self.show_battle(page, is_news, cx),
            Some(Play::Ludus(_)) => self.show_ludus(page, is_news, cx),
            Some(Play::Class { .. }) => set(page, LivePage::Class(self.class_view().into())),
            None => {
                let empty = self.peer.is_caught_up().then(|| say!("live-empty"));
                set(page, LivePage::Waiting(self.trouble().or(empty)))
            }
        }
    }

    pub fn follow(&mut self, page: &mut Page, route: &mut Route, cx: &mut Context) -> Option<Exit> {
        // Forty pupils would have the chart stored and drawn 80 times a second.
        if std::mem::take(&mut self.has_heard) && self.peer.is_teacher() {
            return None;
        }
        self.take_turn_from(page);
        match self.save(cx) {
            Ok(None) => self.show(page, cx),
            Ok(Some(instead)) => set(page, instead),
            Err(exit) => return Some(*exit),
        }
        *route = Route::Live(links::invitation(&self.peer));
        self.publish(cx);
        None
    }

    pub fn publish(&mut self, cx: &mut Context) {
        let posts = self.peer.take_posts(cx.device.now());
        if !posts.is_empty() {
            cx.effects.push(Effect::Relay(RelayOrder::Publish(posts)));
        }
    }
}

fn set(page: &mut Page, live: LivePage) {
    if !matches!(page, Page::Live(shown) if **shown == live) {
        *page = Page::Live(live.into());
    }
}
