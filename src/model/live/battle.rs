//! A battle in a room.

use std::rc::Rc;

use super::connection::Connection;
use super::roster::{ask_button, event_button, join};
use super::{LiveView, Roster};
use crate::live::{Battle, Play, Request, Room, RoomEvent};
use crate::model::pages::battle::{BattleState, invitation};
use crate::model::{Action, BattleAction, Context, Dialog, Page, Question, Sound};
use crate::record::{BattleRecord, Opponent};
use crate::rithmomachia::Side;
use crate::route::BattleOptions;
use crate::text::{Phrase, battle, say};

/// Ticks after which a turn that is still on its way may be sent by link.
const SLOW: u32 = 6;

impl Connection {
    /// The record as someone in a seat has it. One who only watches sees two strangers.
    pub(super) fn battle_record(&self, battle: &Battle, seat: Option<usize>) -> BattleRecord {
        let mut record = battle.record.clone();
        match seat.or(self.is_invited().then_some(1)) {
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

    fn battle_roster(&self, room: &Room, record: &BattleRecord) -> Roster {
        let mut roster = self.roster(room);
        if !room.has_begun() {
            roster.lines.clear();
            let invited = self.is_invited().then(|| invitation(record));
            let lead = invited.or(self.peer.seat().map(|_| say!("live-send")));
            roster.lead = lead.into_iter().chain(roster.lead).reduce(Phrase::then);
            roster.choices.extend(self.is_invited().then(|| join(true)));
        }
        roster
    }

    fn battle_view(&self, room: &Room, battle: &Battle) -> LiveView {
        let record = self.battle_record(battle, self.peer.seat());
        let mut view = self.plain_view(room, self.battle_roster(room, &record));
        for seat in (0..room.members.len()).filter(|&seat| self.peer.seat() != Some(seat)) {
            view.presence[battle.side_of(seat) as usize] = self.peer.is_present(seat);
        }
        if view.seat.is_none() {
            view.after =
                offers(battle, &record, None).into_iter().chain(view.after).reduce(Phrase::then);
            return view;
        }
        let (own, is_over) = (record.side, record.is_over());
        let is_to_play = !is_over && record.game.position().to_play() == own;
        let is_offered_draw = record.offer() == Some(!own);
        let mut news = offers(battle, &record, Some(own));
        match battle.request.filter(|&(side, _)| side != own) {
            Some((_, Request::TakeBack)) => {
                view.instead = news.take();
                view.choices =
                    answers(say!("live-allow"), [true, false].map(RoomEvent::AnswerTakeBack));
            }
            Some((_, Request::Rematch)) => {
                view.choices =
                    answers(say!("live-rematch"), [RoomEvent::Again, RoomEvent::DeclineAgain]);
            }
            _ if battle.may_ask_again(own) => {
                view.choices = vec![event_button(say!("live-rematch"), RoomEvent::Again)]
            }
            _ if room.is_finished() => {
                view.choices = vec![(say!("new-game"), Dialog::NewGame.into())]
            }
            _ => {}
        }
        let is_asked = matches!(battle.request, Some((side, Request::TakeBack | Request::Rematch)) if side != own);
        view.is_called = is_to_play || is_offered_draw || is_asked;
        view.may_undo = battle.may_ask_back(own);
        if !view.is_called {
            let is_away = view.presence[!own as usize] == Some(false);
            news = news.or(self.wait_for(&record, is_away, &mut view));
        }
        view.after = view.after.or(news);
        view
    }

    /// Why a player waits, if not just for a friend who is thinking. There is always a way to reach that friend.
    fn wait_for(
        &self,
        record: &BattleRecord,
        is_away: bool,
        view: &mut LiveView,
    ) -> Option<Phrase> {
        let of_other = |id: &'static str| say!(id).by(&battle::player(record, !record.side));
        let send = |label| ask_button(label, Some(Question::Send));
        if self.peer.is_sending() {
            view.instead = view.after.take_if(|_| !record.is_over());
            view.choices.extend(
                (self.is_cut_off || self.idle >= SLOW).then(|| send(say!("live-send-link"))),
            );
            None
        } else if record.is_over() {
            let is_awaited = self.room().is_some_and(|room| !room.is_finished());
            view.choices.extend((is_awaited && is_away).then(|| send(say!("live-remind"))));
            None
        } else if self.peer.was_forgotten() || self.is_cut_off {
            view.choices.push(send(say!("live-send-link")));
            view.instead = (!self.is_cut_off).then(|| of_other("live-forgotten"));
            None
        } else {
            view.choices.extend(is_away.then(|| send(say!("live-remind"))));
            let sent = (!record.game.turns().is_empty()).then(|| say!("live-sent"));
            sent.into_iter().chain([of_other("live-away")]).reduce(Phrase::then).filter(|_| is_away)
        }
    }
}

fn answers(yes: Phrase, [accept, decline]: [RoomEvent; 2]) -> Vec<(Phrase, Action)> {
    vec![event_button(yes, accept), event_button(say!("button-decline"), decline)]
}

/// What has been offered or declined, as it is told to a side, or to one who watches.
fn offers(battle: &Battle, record: &BattleRecord, own: Option<Side>) -> Option<Phrase> {
    let by = |id: &'static str, side| Some(say!(id).by(&battle::player(record, side)));
    match (battle.request, record.offer(), record.declined()) {
        (Some((side, Request::TakeBack)), ..) if own == Some(side) => {
            Some(say!("live-back-waiting"))
        }
        (Some((side, Request::TakeBack)), ..) => by("live-back-asked", side),
        (Some((side, Request::Rematch)), ..) if own == Some(side) => {
            Some(say!("live-rematch-waiting"))
        }
        (Some((side, Request::Rematch)), ..) => by("live-rematch-asked", side),
        (Some((side, Request::TakeBackDeclined)), ..) if own != Some(!side) => {
            by("live-back-declined", !side)
        }
        (Some((side, Request::RematchDeclined)), ..) if own != Some(!side) => {
            by("live-rematch-declined", !side)
        }
        (_, Some(side), _) if own == Some(side) => Some(say!("live-draw-waiting")),
        (_, Some(side), _) if own.is_none() => by("status-draw-offered", side),
        // A player who is to play hears of it from the board.
        (_, None, Some(side))
            if own != Some(side) && own != Some(record.game.position().to_play()) =>
        {
            by("status-declined", side)
        }
        _ => None,
    }
}
