//! Ludus Regularis in a room: the gathering of its players, and their throws.

use super::event::{Change, start};
use super::{Member, RoomEvent};
use crate::record::{Dice, LudusRecord, LudusTerms, Terms};

#[derive(Clone, Debug, PartialEq)]
pub struct Ludus {
    /// Until it has begun, a game for those who are there so far.
    pub record: LudusRecord,
    pub has_begun: bool,
    terms: Vec<(String, String)>,
}

fn game_for(players: usize, terms: &[(String, String)]) -> Option<LudusRecord> {
    let mut seated = LudusTerms::default();
    seated.set("players", &players.to_string()).ok()?;
    start(seated, terms)
}

impl Ludus {
    pub(super) fn new(terms: &[(String, String)]) -> Option<Ludus> {
        Some(Ludus { record: game_for(1, terms)?, has_begun: false, terms: terms.into() })
    }

    pub(super) fn seat(&mut self, members: &[Member]) {
        self.record = game_for(members.len(), &self.terms).expect("the room checked both");
        for (seat, member) in self.record.seats.iter_mut().zip(members) {
            seat.name = member.name.clone();
        }
    }

    /// The seat whose throw is awaited.
    pub fn to_throw(&self) -> Option<usize> {
        let game = &self.record.game;
        (self.has_begun && game.awaited().is_some()).then(|| game.to_play().into())
    }

    pub(super) fn apply(
        &mut self,
        author: usize,
        event: &RoomEvent,
        members: &mut Vec<Member>,
    ) -> Option<Change> {
        match *event {
            RoomEvent::Start if author == 0 && !self.has_begun && members.len() > 1 => {
                self.has_begun = true
            }
            RoomEvent::Turn(ref throw) => {
                let seat = self.to_throw()?;
                let is_vacant = members[seat].is_stood_in || members[seat].is_removed;
                let throw =
                    throw.parse().ok().filter(|_| author == seat || author == 0 && is_vacant);
                self.record.play(throw?, Dice::Simulated).ok()?;
                members[seat].is_stood_in &= author != seat;
            }
            RoomEvent::StandIn(key) if author == 0 && self.to_throw().is_some() => {
                let mut guests = members.iter_mut().skip(1);
                guests.find(|own| own.key == key && !own.is_stood_in)?.is_stood_in = true;
                return Some(Change::None);
            }
            RoomEvent::Return if members[author].is_stood_in => {
                members[author].is_stood_in = false;
                return Some(Change::None);
            }
            RoomEvent::Again if author == 0 && self.has_begun && self.to_throw().is_none() => {
                members.retain(|member| !member.is_removed);
                members.iter_mut().for_each(|member| member.is_stood_in = false);
                self.has_begun = false;
                self.seat(members);
                return Some(Change::Round);
            }
            _ => return None,
        }
        Some(Change::Step)
    }
}
