//! A game of Ludus Regularis in a room.

use std::rc::Rc;

use super::connection::Connection;
use super::roster::event_button;
use super::{LiveView, Roster};
use crate::live::{Ludus, Play, Room, RoomEvent};
use crate::ludus::Mode;
use crate::model::pages::ludus::LudusState;
use crate::model::{Context, LudusAction, Page, Sound};
use crate::route::LudusOptions;
use crate::text::{Phrase, ludus, say};

/// Ticks before the computer throws, so that the last throw can be read.
const TIME_TO_READ: u32 = 5;
/// Milliseconds in which the relay tells a device what it has missed.
const TIME_TO_CATCH_UP: u64 = 2000;

impl Connection {
    fn ludus(&self) -> Option<(&Room, &Ludus)> {
        let room = self.peer.room()?;
        let Play::Ludus(state) = &room.play else { return None };
        Some((room, state))
    }

    pub(super) fn take_at_ludus(&mut self, action: LudusAction) -> Option<LudusAction> {
        self.spins_backwards = match action {
            LudusAction::Throw => false,
            LudusAction::Flick { backwards } => backwards,
            // No throw is taken back where others have seen it.
            LudusAction::Undo => return None,
            other => return Some(other),
        };
        if self.ludus().is_some_and(|(_, state)| state.to_throw() == self.peer.seat()) {
            self.throw();
        }
        None
    }

    fn throw(&mut self) -> Option<bool> {
        let (room, state) = self.ludus()?;
        let throw = self.peer.identity.dice(room.moment).throw(state.record.game.awaited()?);
        Some(self.peer.act(RoomEvent::Turn(throw.to_string())))
    }

    /// The opener's device throws for those who have gone.
    pub(super) fn stand_in(&mut self, now: u64) {
        let due = self.ludus().and_then(|(room, state)| Some(&room.members[state.to_throw()?]));
        if due.is_some_and(|member| member.is_stood_in || member.is_removed)
            && self.peer.is_opener()
            && self.idle >= TIME_TO_READ
            && self.peer.connected_for(now) >= Some(TIME_TO_CATCH_UP)
        {
            self.throw();
        }
    }

    pub(super) fn show_ludus(&mut self, page: &mut Page, is_news: bool, cx: &mut Context) {
        let Some((room, live)) = self.ludus() else { return };
        let (id, view) = (self.stored.game_id(room.moment.round), self.ludus_view(room, live));
        if view.is_called && !page.live().is_some_and(|live| live.is_called) {
            cx.effects.sound(Sound::Bell);
        }
        match page {
            Page::Ludus(state)
                if state.save_file.id == id && state.record.seats == live.record.seats =>
            {
                if is_news {
                    let state = Rc::make_mut(state);
                    state.save_file = cx.library().file(&id);
                    state.follow(&live.record, self.spins_backwards, cx);
                }
            }
            _ => {
                let (save_file, options) = (cx.library().file(&id), LudusOptions::default());
                *page = Page::Ludus(
                    LudusState::new(live.record.clone(), save_file, &options, cx).into(),
                );
            }
        }
        if let Page::Ludus(state) = page
            && state.live.as_ref() != Some(&view)
        {
            Rc::make_mut(state).live = Some(view);
        }
    }

    fn ludus_roster(&self, room: &Room, state: &Ludus) -> Roster {
        let name_of = |seat: usize| match room.members[seat].name.as_str() {
            "" => say!("player-numbered", number = seat + 1),
            name => Phrase::verbatim(name),
        };
        let (mut roster, rules) = (self.roster(room, &name_of), state.record.game.rules());
        if state.has_begun {
            return roster;
        }
        let opener = room.members[0].name.as_str();
        let lead = match self.peer.seat() {
            Some(0) => say!("live-gather"),
            Some(_) => say!("live-await-start"),
            None => say!(
                "live-table-invitation",
                name = opener,
                named = !opener.is_empty(),
                spins = rules.mode == Mode::Pointer
            ),
        };
        roster.lead =
            Some(roster.lead.into_iter().fold(lead.then(ludus::goal(rules)), Phrase::then));
        if self.peer.is_opener() && room.members.len() > 1 {
            roster.choices.push(event_button(say!("start-game"), RoomEvent::Start));
        }
        roster
    }

    fn ludus_view(&self, room: &Room, state: &Ludus) -> LiveView {
        let mut view = self.plain_view(room, self.ludus_roster(room, state));
        let Some(own) = view.seat.map(usize::from) else { return view };
        let Some(seat) = state.to_throw() else {
            view.choices.clear();
            if self.peer.is_opener() {
                view.choices.push(event_button(say!("button-play-again"), RoomEvent::Again));
            }
            return view;
        };
        let member = &room.members[seat];
        let is_vacant = member.is_stood_in || member.is_removed;
        let thrower = if is_vacant { 0 } else { seat };
        view.is_called = seat == own;
        if view.is_called {
            view.choices.clear();
        } else if room.members[own].is_stood_in {
            view.choices.push(event_button(say!("live-return"), RoomEvent::Return));
        } else if !self.is_cut_off && !self.peer.is_present(room.members[thrower].key) {
            let away = say!("live-away").by(&ludus::player(&state.record.seats, thrower as u8));
            view.after = view.after.or(Some(away));
            if self.peer.is_opener() {
                view.choices
                    .push(event_button(say!("live-stand-in"), RoomEvent::StandIn(member.key)));
            }
        }
        view
    }
}
