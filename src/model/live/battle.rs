//! A battle in a room.

use std::rc::Rc;

use super::connection::Connection;
use super::roster::{event_button, join};
use super::{LiveView, Roster};
use crate::live::{Battle, Play, Request, Room, RoomEvent};
use crate::model::pages::battle::{BattleState, invitation};
use crate::model::{BattleAction, Context, Page, Sound};
use crate::record::{BattleRecord, Opponent};
use crate::rithmomachia::Side;
use crate::route::BattleOptions;
use crate::text::{battle, say};

impl Connection {
    /// The record as someone in a seat has it. One who only watches sees two strangers.
    pub(super) fn battle_record(&self, battle: &Battle, seat: Option<usize>) -> BattleRecord {
        let mut record = battle.record.clone();
        match seat.or(self.peer.may_ask().then_some(1)) {
            Some(seat) => record.side = battle.side_of(seat),
            None => (record.opponent, record.side) = (Opponent::Human, Side::Even),
        }
        record
    }

    pub(super) fn take_at_battle(
        &mut self,
        action: BattleAction,
        state: &BattleState,
        cx: &mut Context,
    ) -> Option<BattleAction> {
        let event = match action {
            BattleAction::Undo if !state.is_mid_turn() => RoomEvent::AskTakeBack,
            BattleAction::Resign => RoomEvent::Resign,
            BattleAction::OfferDraw => RoomEvent::OfferDraw,
            BattleAction::AnswerDraw(accepts) => RoomEvent::AnswerDraw(accepts),
            other => return Some(other),
        };
        self.peer.act(event);
        cx.dialog = None;
        None
    }

    /// Sends the room the turns that the board has played since the room last set it.
    pub(super) fn take_turn_from(&mut self, page: &Page) {
        if let Page::Battle(state) = page {
            for turn in state.record.game.turns().iter().skip(self.turns_shown) {
                self.peer.act(RoomEvent::Turn(turn.to_string()));
            }
        }
    }

    pub(super) fn show_battle(&mut self, page: &mut Page, is_news: bool, cx: &mut Context) {
        let Some(room @ Room { play: Play::Battle(battle), .. }) = self.peer.room() else { return };
        let id = self.stored.game_id(room.moment.round);
        let turns = battle.record.game.turns().len();
        let (record, view) =
            (|| self.battle_record(battle, self.peer.seat()), self.battle_view(room, battle));
        let was_called = page.live().is_some_and(|live| live.is_called);
        if view.is_called && !was_called {
            cx.effects.sound(Sound::Bell);
        }
        match page {
            Page::Battle(state) if state.save_file.id == id => {
                if is_news || state.record.game.turns().len() != turns {
                    let state = Rc::make_mut(state);
                    state.save_file = cx.library().file(&id);
                    state.follow(record(), cx);
                }
            }
            _ => {
                let (save_file, options) = (cx.library().file(&id), BattleOptions::default());
                *page = Page::Battle(BattleState::new(record(), save_file, &options, cx).into());
            }
        }
        let Page::Battle(state) = page else { return };
        if view.seat.is_some() && std::mem::take(&mut self.wants_help) {
            Rc::make_mut(state).update(BattleAction::AcceptInvitation { with_help: true }, cx);
        }
        if state.live.as_ref() != Some(&view) {
            Rc::make_mut(state).live = Some(view);
        }
        self.turns_shown = turns;
    }

    fn battle_roster(&self, room: &Room, battle: &Battle, record: &BattleRecord) -> Roster {
        let mut roster =
            self.roster(room, &|seat| battle::player(record, battle.side_of(seat)).name);
        if !room.has_begun() {
            roster.lines.clear();
            let lead = if self.peer.is_opener() { say!("live-send") } else { invitation(record) };
            roster.lead = Some(roster.lead.into_iter().fold(lead, |lead, state| lead.then(state)));
            roster.choices.extend(self.is_invited().then(|| join(true)));
        }
        roster
    }

    fn battle_view(&self, room: &Room, battle: &Battle) -> LiveView {
        let record = self.battle_record(battle, self.peer.seat());
        let mut view = self.plain_view(room, self.battle_roster(room, battle, &record));
        for (seat, member) in room.members.iter().enumerate() {
            let is_known = self.peer.seat() != Some(seat) && !self.is_cut_off;
            view.presence[battle.side_of(seat) as usize] =
                is_known.then(|| self.peer.is_present(member.key));
        }
        if view.seat.is_none() {
            return view;
        }
        let (own, is_over) = (record.side, record.is_over());
        let is_to_play = !is_over && record.game.position().to_play() == own;
        let of_other = |id: &'static str| say!(id).by(&battle::player(&record, !own));
        let request = battle.request.map(|(side, request)| (side == own, request));
        let news = match request {
            Some((false, Request::TakeBack)) => {
                view.instead = Some(of_other("live-back-asked"));
                view.choices = vec![
                    event_button(say!("live-allow"), RoomEvent::AnswerTakeBack(true)),
                    event_button(say!("button-decline"), RoomEvent::AnswerTakeBack(false)),
                ];
                None
            }
            Some((true, Request::TakeBack)) => Some(say!("live-back-waiting")),
            Some((true, Request::TakeBackDeclined)) => Some(of_other("live-back-declined")),
            Some((true, Request::Rematch)) => Some(say!("live-rematch-waiting")),
            Some((false, Request::Rematch)) => Some(of_other("live-rematch-asked")),
            _ if record.offer() == Some(own) => Some(say!("live-draw-waiting")),
            _ if is_to_play || is_over || record.offer().is_some() => None,
            _ if record.declined() == Some(!own) => Some(of_other("status-declined")),
            _ => (view.presence[!own as usize] == Some(false)).then(|| of_other("live-away")),
        };
        if is_over && request != Some((true, Request::Rematch)) {
            view.choices.insert(0, event_button(say!("live-rematch"), RoomEvent::Again));
        }
        let is_offered_draw = record.offer() == Some(!own);
        if (is_to_play || is_offered_draw) && view.instead.is_none() {
            view.choices.clear();
        }
        let is_asked = matches!(request, Some((false, Request::TakeBack | Request::Rematch)));
        view.is_called = is_to_play || is_offered_draw || is_asked;
        view.may_undo = battle.may_ask_back(own);
        view.after = view.after.or(news);
        view
    }
}
