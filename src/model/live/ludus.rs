//! A game of Ludus Regularis in a room.

use std::rc::Rc;

use super::connection::Connection;
use super::roster::event_button;
use super::{LiveView, Prompt, Roster};
use crate::live::{Ludus, Play, Room, RoomEvent};
use crate::ludus::{Ending, Mode};
use crate::model::pages::ludus::LudusState;
use crate::model::{Context, LiveAction, LudusAction, Page, Sound};
use crate::route::LudusOptions;
use crate::text::{ludus, say};

/// Ticks before the computer throws, so that the last throw can be read.
const TIME_TO_READ: u32 = 5;
/// Further ticks for each player who is here and sits earlier, and whose device should throw first.
const TIME_TO_YIELD: u32 = 3;
/// Ticks for which a table waits for someone who is there, before it is offered a way on.
const PATIENCE: u32 = 120;

impl Connection {
    fn ludus(&self) -> Option<(&Room, &Ludus)> {
        let room = self.room()?;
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
        let throw = self.ludus()?.1.next_throw()?;
        Some(self.peer.act(RoomEvent::Turn(throw.to_string())))
    }

    /// Any other player's device throws for one who has gone. Their own would take the seat back.
    pub(super) fn stand_in(&mut self) {
        let Some(((room, state), own)) = self.ludus().zip(self.peer.seat()) else { return };
        let is_here = |&seat: &usize| {
            !room.members[seat].is_vacant() && self.peer.is_present(seat) == Some(true)
        };
        let wait = TIME_TO_READ + TIME_TO_YIELD * (0..own).filter(is_here).count() as u32;
        if state.to_throw().is_some_and(|seat| seat != own && room.members[seat].is_vacant())
            && self.idle >= wait
            && (self.peer.is_caught_up() || self.is_cut_off)
        {
            self.throw();
        }
    }

    /// The table waits for someone who is away, or has left their screen.
    pub(super) fn offer_to_stand_in(&self) -> Option<Prompt> {
        let (room, state) = self.ludus()?;
        let seat = state.to_throw().filter(|&seat| self.peer.seat() != Some(seat))?;
        let id = match self.peer.is_present(seat)? {
            false => "live-away",
            true => (self.idle >= PATIENCE).then_some("live-idle")?,
        };
        let member = Some(&room.members[seat]).filter(|member| !member.is_vacant())?;
        let choices = vec![event_button(say!("live-stand-in"), RoomEvent::StandIn(member.key))];
        Some(Prompt { words: say!(id, name = self.name_of(room, seat)), link: None, choices })
    }

    pub(super) fn show_ludus(&mut self, page: &mut Page, is_news: bool, cx: &mut Context) {
        let Some((room, live)) = self.ludus() else { return };
        let (id, view) = (self.stored.game_id(room.moment.round), self.ludus_view(room, live));
        if view.is_called && !page.live().is_some_and(|live| live.is_called) {
            cx.effects.sound(Sound::Bell);
        }
        match page {
            Page::Ludus(state)
                if state.save_file.id == id && state.record.has_terms_of(&live.record) =>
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
        let (mut roster, rules) = (self.roster(room), state.record.game.rules());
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
        roster.lead = roster.lead.or(Some(lead.then(ludus::goal(rules))));
        let may_start = room.members.len() > 1;
        match self.peer.seat() {
            Some(0) if may_start => {
                roster.choices.push(event_button(say!("start-game"), RoomEvent::Start))
            }
            Some(1..) if self.peer.is_present(0) == Some(false) => {
                let label = say!("live-start-without", name = self.name_of(room, 0));
                roster.tools.insert(0, event_button(label, RoomEvent::Start))
            }
            _ => {}
        }
        // So many may never reach the usual goal of a few. Only the opener changes it.
        let usual = Ending::usual(rules.players);
        if self.peer.seat() == Some(0) && rules.ending == Ending::usual(1) && usual != rules.ending
        {
            roster.lead =
                roster.lead.map(|lead| lead.then(ludus::length(rules, rules.expected_turns())));
            roster
                .choices
                .push(event_button(say!("live-by-rounds"), RoomEvent::Ending(usual.to_string())));
        }
        roster
    }

    fn ludus_view(&self, room: &Room, state: &Ludus) -> LiveView {
        let mut view = self.plain_view(room, self.ludus_roster(room, state));
        let is_past = self.peer.room().is_some_and(|now| now.moment.round > room.moment.round);
        let own = view.seat.map(usize::from);
        view.is_called = own.is_some() && state.to_throw() == own;
        if is_past {
            view.after = view.after.or(Some(say!("live-next-begun")));
            view.choices = vec![(say!("live-next"), LiveAction::PlayAgain.into())];
        } else if own.is_some() && room.is_over() {
            view.choices = vec![(say!("button-play-again"), LiveAction::PlayAgain.into())];
        } else if own.is_some_and(|own| room.members[own].is_stood_in) && !view.is_called {
            view.after = view.after.or(Some(say!("live-stands-in")));
            view.choices = vec![event_button(say!("live-return"), RoomEvent::Return)];
        } else if own.is_some() && !view.is_called && self.peer.was_forgotten() {
            view.after = view.after.or(Some(say!("live-restored")));
        }
        view
    }
}
