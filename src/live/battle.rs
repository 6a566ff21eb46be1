//! Rithmomachia in a room: turns, and what needs both players' consent.

use super::event::{Change, start};
use super::{Member, RoomEvent};
use crate::record::{BattleRecord, BattleTerms, Opponent, Parting, Terms};
use crate::rithmomachia::{BySide, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    TakeBack,
    /// A take-back was refused. This stands until the next turn.
    TakeBackDeclined,
    Rematch,
    /// Only the one who declined may now ask.
    RematchDeclined,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Battle {
    /// The record's `side` is the opener's.
    pub record: BattleRecord,
    /// The open request, and the side that made it.
    pub request: Option<(Side, Request)>,
}

impl Battle {
    pub(super) fn new(terms: &[(String, String)]) -> Option<Battle> {
        let usual = BattleTerms { opponent: Opponent::Friend, ..BattleTerms::default() };
        Some(Battle { record: start(usual, terms)?, request: None })
    }

    pub fn side_of(&self, seat: usize) -> Side {
        if seat == 0 { self.record.side } else { !self.record.side }
    }

    pub(super) fn seat(&mut self, members: &[Member]) {
        for (seat, member) in members.iter().enumerate() {
            let side = self.side_of(seat);
            self.record.names[side] = member.name.clone();
        }
    }

    /// How many turns are left if a side takes back its last, and any reply to it.
    pub fn before_turn_of(&self, side: Side) -> Option<usize> {
        let game = &self.record.game;
        let mut earlier = game.positions()[..game.turns().len()].iter();
        earlier.rposition(|position| position.to_play() == side).filter(|_| !self.record.is_over())
    }

    pub(super) fn apply(&mut self, seat: usize, event: &RoomEvent) -> Option<Change> {
        let side = self.side_of(seat);
        let is_asked = |request| self.request == Some((!side, request));
        match *event {
            RoomEvent::Again if is_asked(Request::Rematch) => {
                self.change_sides();
                return Some(Change::Round);
            }
            RoomEvent::Again if self.may_ask_again(side) => {
                self.request = Some((side, Request::Rematch))
            }
            RoomEvent::DeclineAgain if is_asked(Request::Rematch) => {
                self.request = Some((!side, Request::RematchDeclined))
            }
            _ if self.record.is_over() => return None,
            RoomEvent::Turn(ref turn) if side == self.record.game.position().to_play() => {
                self.record.play(turn.parse().ok()?).ok()?;
                return self.stepped();
            }
            RoomEvent::OfferDraw if self.record.offer().is_none() => self.record.offer_draw(side),
            RoomEvent::AnswerDraw(_) if self.record.offer() != Some(!side) => return None,
            RoomEvent::AnswerDraw(true) => return self.part(Parting::DrawAgreed),
            RoomEvent::AnswerDraw(false) => self.record.decline_draw(),
            RoomEvent::Resign => return self.part(Parting::Resigned(side)),
            RoomEvent::AskTakeBack if self.may_ask_back(side) => {
                self.request = Some((side, Request::TakeBack))
            }
            RoomEvent::AnswerTakeBack(true) if is_asked(Request::TakeBack) => {
                self.record.truncate(self.before_turn_of(!side)?);
                return self.stepped();
            }
            RoomEvent::AnswerTakeBack(false) if is_asked(Request::TakeBack) => {
                self.request = Some((!side, Request::TakeBackDeclined))
            }
            _ => return None,
        }
        Some(Change::None)
    }

    /// Nobody may ask twice for the same turn.
    pub fn may_ask_back(&self, side: Side) -> bool {
        let is_free = self.request.is_none_or(|own| own == (!side, Request::TakeBackDeclined));
        is_free && self.before_turn_of(side).is_some()
    }

    pub fn may_ask_again(&self, side: Side) -> bool {
        self.record.is_over()
            && self.request.is_none_or(|own| own == (!side, Request::RematchDeclined))
    }

    fn part(&mut self, parting: Parting) -> Option<Change> {
        self.record.part(parting);
        self.stepped()
    }

    fn stepped(&mut self) -> Option<Change> {
        self.request = None;
        Some(Change::Step)
    }

    fn change_sides(&mut self) {
        let terms = self.record.terms();
        let names = BySide { even: terms.names.odd.clone(), odd: terms.names.even.clone() };
        (self.record, _) = BattleTerms { side: !terms.side, names, ..terms }.start();
        self.request = None;
    }
}
