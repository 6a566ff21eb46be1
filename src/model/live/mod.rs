//! Live play on the page: a room's [`Peer`](crate::live::Peer) behind the ordinary boards.

mod attendance;
mod battle;
mod class;
mod keeping;
mod roster;
mod seeking;
mod table;
mod view;

pub use class::{ClassView, Part};
pub use roster::{Roster, RosterLine};
pub(super) use seeking::Seeking;
pub use view::{LivePage, LiveView};

use super::edition::Relay;
use super::opening::Wanted;
use super::{Action, Context, Dialog, Effect, Model, Page};
use crate::live::{Deed, Post};
use crate::route::Route;
use crate::text::Phrase;

/// Every key that holds a room's secret or a seat's begins so.
pub(super) const LIVE: &str = "cloister:live:";

#[derive(Clone, Debug, PartialEq)]
pub enum LiveAction {
    /// The host's relay, or that it names none.
    Found(Option<Relay>),
    Connected,
    Lost,
    Heard(Vec<Vec<u8>>),
    /// Half a second has passed.
    Tick,
    TypeName(String),
    Join {
        with_help: bool,
    },
    Do(Deed),
    GoOnByLinks,
    /// Asks whether a class's chart should be cleared, or stops asking.
    ConfirmClear(bool),
    Download,
}

/// What the browser is to do about the relay.
#[derive(Clone, Debug)]
pub enum RelayOrder {
    Find,
    Connect { url: String, filters: Vec<String>, will: Post },
    Publish(Vec<Post>),
    Leave,
}

/// What takes a session's place.
pub(super) enum Next {
    Session(Box<dyn Session>),
    /// An ordinary page, and why.
    Page(Route, Option<Phrase>),
    /// The saved game, with its link ready to send.
    Links(Route),
}

pub(super) trait Session {
    /// Deals with an action, or hands it back for the page.
    fn take(&mut self, action: Action, page: &Page, cx: &mut Context) -> Option<Action>;

    /// After every action, brings the room and the page up to date with each other.
    fn follow(&mut self, page: &mut Page, route: &mut Route, cx: &mut Context) -> Option<Next>;
}

impl Model {
    pub(super) fn follow_room(&mut self) {
        while let Some(session) = &mut self.live {
            match session.follow(&mut self.page, &mut self.address.route, &mut self.cx) {
                None => return,
                Some(Next::Session(next)) => self.live = Some(next),
                Some(Next::Page(route, why)) => {
                    self.show_without_room(route);
                    why.into_iter().for_each(|why| self.cx.notice(why));
                }
                Some(Next::Links(route)) => {
                    self.show_without_room(route);
                    self.cx.dialog = Some(Dialog::Share);
                }
            }
        }
    }

    /// A game that is pinned does not lead back to its room.
    fn show_without_room(&mut self, route: Route) {
        let game = route.game().and_then(|options| options.game());
        self.show(self.cx.settings.carry(route), game.map_or(Wanted::New, Wanted::Pinned));
    }

    pub(super) fn leave_room(&mut self) {
        if self.live.take().is_some() {
            self.cx.effect(Effect::Relay(RelayOrder::Leave));
        }
    }
}
