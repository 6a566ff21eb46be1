//! A page's way into a room: is there a relay, and which room is meant?

use std::rc::Rc;

use super::LivePage;
use super::connection::{Connection, Exit};
use crate::live::{BadInvitation, Invitation, Peer, Random, Terms};
use crate::model::edition::Relay;
use crate::model::saved::rooms::StoredRoom;
use crate::model::{Context, Effect, LiveAction, Page, PageAction, RelayOrder};
use crate::record::Opponent;
use crate::route::{BattleOptions, GameOptions, LudusOptions, Param, Route};
use crate::text::{Phrase, say};

pub(in crate::model) enum Session {
    /// It waits to hear whether the host names a relay.
    Asking,
    Answered(Option<Relay>),
    Connected(Box<Connection>),
    Refused,
}

impl Session {
    pub fn begin(cx: &mut Context) -> Session {
        // A gallery or a preview has no storage to keep a seat in.
        if !cx.storage.is_on_device() || cx.device.is_single_file() {
            return Session::Answered(None);
        }
        cx.effects.push(Effect::Relay(RelayOrder::Find));
        Session::Asking
    }

    pub fn update(&mut self, action: LiveAction, cx: &mut Context) {
        match (&mut *self, action) {
            (Session::Connected(connection), action) => connection.update(action, cx),
            (Session::Asking, LiveAction::Found(relay)) => *self = Session::Answered(relay),
            // The room before this one may still report.
            (Session::Asking | Session::Answered(_) | Session::Refused, _) => {}
        }
    }

    /// Takes an action that the whole room must know of. Any other is handed back for the page.
    pub fn intercept(
        &mut self,
        action: PageAction,
        page: &Page,
        cx: &mut Context,
    ) -> Option<PageAction> {
        let Session::Connected(room) = self else { return Some(action) };
        match (action, page) {
            (PageAction::Battle(action), Page::Battle(state)) => {
                room.take_at_battle(action, state, cx).map(PageAction::Battle)
            }
            (PageAction::Ludus(action), Page::Ludus(_)) => {
                room.take_at_ludus(action).map(PageAction::Ludus)
            }
            (PageAction::Ludus(action), Page::Live(_)) => {
                room.take_in_class(action, cx).map(PageAction::Ludus)
            }
            (action, _) => Some(action),
        }
    }

    /// After every action, brings the room and the page up to date with each other.
    pub fn follow(&mut self, page: &mut Page, route: &mut Route, cx: &mut Context) -> Option<Exit> {
        let why = match self {
            Session::Asking | Session::Refused => return None,
            Session::Connected(connection) => return connection.follow(page, route, cx),
            Session::Answered(Some(relay)) => match enter(relay.clone(), route, cx) {
                Ok(connection) => {
                    *self = Session::Connected(connection.into());
                    return self.follow(page, route, cx);
                }
                Err(why) => why,
            },
            Session::Answered(None) => match without_relay(route, cx) {
                Some(route) => {
                    return Some(Exit {
                        route,
                        why: Some(say!("live-no-relay")),
                        offers_link: false,
                    });
                }
                None => say!("live-no-relay"),
            },
        };
        (*self, *page) = (Session::Refused, Page::Live(LivePage::Refused(why).into()));
        None
    }
}

fn invitation(route: &Route) -> Option<Result<Invitation, Phrase>> {
    let Route::Live(options) = route else { return None };
    Some(options.room.text().parse().map_err(|fault| match fault {
        BadInvitation::Damaged => say!("live-bad-link"),
        BadInvitation::Version(version) => say!("live-version", version = version),
    }))
}

fn terms(route: &Route) -> Terms {
    let Some(options) = route.game() else { return Terms::Class };
    let mut pairs = options.good_terms();
    pairs.retain(|(name, _)| Terms::is_shared(name));
    match options {
        GameOptions::Battle(_) => Terms::Battle(pairs),
        GameOptions::Ludus(_) => Terms::Ludus(pairs),
    }
}

fn enter(relay: Relay, route: &Route, cx: &mut Context) -> Result<Connection, Phrase> {
    let device = cx.device.clone();
    let random: Random = Rc::new(move || device.random());
    let peer = match invitation(route).transpose()? {
        Some(invitation) => match StoredRoom::of(&invitation).read(&cx.storage) {
            Some(kept) => Peer::resume(invitation, &kept, random),
            None => Peer::visit(invitation, random),
        },
        None => Peer::open(terms(route), random).ok_or(say!("live-bad-terms"))?,
    };
    Ok(Connection::new(peer, relay, route, cx))
}

/// Where to go if there is no relay: the same game without a room, or the room's saved game.
fn without_relay(route: &Route, cx: &Context) -> Option<Route> {
    Some(match route {
        Route::Battle(options) => {
            let opponent = if cx.settings.kiosk { Opponent::Human } else { Opponent::Friend };
            Route::Battle(BattleOptions { opponent: opponent.into(), ..options.clone() })
        }
        Route::Ludus(options) => {
            Route::Ludus(LudusOptions { opponent: Param::UNSET, ..options.clone() })
        }
        _ => StoredRoom::of(&invitation(route)?.ok()?).saved_game(&cx.storage)?,
    })
}
