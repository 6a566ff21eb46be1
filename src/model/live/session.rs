//! A page's way into a room: is there a relay, and which room is meant?

use std::rc::Rc;

use super::connection::{Connection, Exit};
use super::{LivePage, links};
use crate::live::{BadInvitation, Invitation, Peer, Random, Secret, Terms};
use crate::model::edition::Relay;
use crate::model::saved::rooms::{self, StoredRoom};
use crate::model::{Context, Effect, LiveAction, Page, PageAction, RelayOrder};
use crate::record::Opponent;
use crate::route::{BattleOptions, GameOptions, LiveOptions, LudusOptions, Param, Route};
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

    /// The address that brings this seat to another browser.
    pub fn private_route(&self) -> Option<Route> {
        let Session::Connected(room) = self else { return None };
        let has_seat = room.peer.seat().is_some();
        Some(Route::Live(if has_seat { links::with_seat } else { links::invitation }(&room.peer)))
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

    /// Listens behind the board of a finished game. `true` once its room has another to offer.
    pub fn listen(&mut self, room: &Route, cx: &mut Context) -> bool {
        if let Session::Answered(Some(relay)) = self {
            let entered = enter(relay.clone(), room, cx);
            *self = entered.map_or(Session::Refused, |own| Session::Connected(own.into()));
        }
        let Session::Connected(connection) = self else { return false };
        connection.publish(cx);
        let is_on = connection.peer.room().is_some_and(|room| !room.is_finished());
        is_on && !connection.stored.is_ahead_of(&connection.peer)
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
                Some(route) => return Some(Exit { route, why: Some(say!("live-no-relay")) }),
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
    let last = (*route == Route::LastClass).then(|| rooms::last_class(&cx.storage)).flatten();
    let (peer, stored) = match (invitation(route).transpose()?.or(last), route) {
        (Some(invitation), Route::Live(options)) => visit(invitation, options, random, cx)?,
        (Some(invitation), _) => visit(invitation, &LiveOptions::default(), random, cx)?,
        (None, _) => {
            let peer = Peer::open(terms(route), random).ok_or(say!("live-bad-terms"))?;
            let stored = StoredRoom::of(&peer.invitation);
            (peer, stored)
        }
    };
    Ok(Connection::new(peer, stored, relay, route, cx))
}

/// Joins what is stored of a room to what its link carries.
fn visit(
    invitation: Invitation,
    options: &LiveOptions,
    random: Random,
    cx: &mut Context,
) -> Result<(Peer, StoredRoom), Phrase> {
    let given = links::read_seat(options).map_err(|()| say!("live-bad-link"))?;
    rooms::upgrade(&mut cx.storage, Some(&invitation));
    let mut stored = StoredRoom::of(&invitation);
    if stored.is_taken(&cx.storage) {
        return Err(say!("live-bad-link"));
    }
    let secret = stored.secret_in_tab(&cx.storage).unwrap_or_else(|| Secret::random(&random));
    let mut peer = Peer::new(invitation, secret, random);
    stored.read(&mut peer, &cx.storage);
    match given.filter(|&given| given != peer.identity.secret()) {
        Some(_) if peer.seat().is_some() => cx.notices.show(say!("live-has-seat")),
        Some(given) => {
            peer.move_in(given);
            stored.take_seat(&peer, &mut cx.storage);
        }
        None => {}
    }
    let turns = links::read_turns(options);
    if !turns.is_some_and(|blocks| blocks.iter().all(|block| peer.receive(block))) {
        cx.notices.show(say!("live-bad-turns"));
    }
    Ok((peer, stored))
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
