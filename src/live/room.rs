//! A room after some events: who sits in it, and how its game stands.

use std::rc::Rc;

use super::event::Change;
use super::{Battle, Id, Key, Ludus, Member, Moment, Request, RoomEvent, Terms};

#[derive(Clone, Debug, PartialEq)]
pub enum Play {
    Battle(Box<Battle>),
    Ludus(Box<Ludus>),
    Class { is_paused: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    /// By seat. The opener has the first.
    pub members: Vec<Member>,
    pub play: Play,
    pub moment: Moment,
    /// Those who were removed, and have no place in this game.
    pub outside: Vec<Member>,
    /// The keys that were refused another's seat.
    pub(super) refused: Vec<Key>,
    /// A seat is on more than one device, so nobody can tell when all have seen the result.
    pub(super) has_moved_seat: bool,
    /// The room at the end of each earlier game.
    past: Vec<Rc<Room>>,
}

impl Room {
    pub(super) fn open(id: Id, opener: Key, terms: &Terms) -> Option<Room> {
        let play = match terms {
            Terms::Battle(terms) => Play::Battle(Battle::new(terms)?.into()),
            Terms::Ludus(terms) => Play::Ludus(Ludus::new(terms, id, true)?.into()),
            Terms::Table(terms) => Play::Ludus(Ludus::new(terms, id, false)?.into()),
            Terms::Class => Play::Class { is_paused: false },
        };
        let (moment, outside, refused, has_moved_seat, past) = Default::default();
        let members = vec![Member::new(opener, "")?];
        Some(Room { members, play, moment, outside, refused, has_moved_seat, past })
    }

    /// The room as it is in this round, or was at the end of an earlier one.
    pub fn in_round(&self, round: u32) -> Option<&Room> {
        let earlier = self.past.get(round as usize).map(Rc::as_ref);
        earlier.or((round == self.moment.round).then_some(self))
    }

    pub fn is_class(&self) -> bool {
        matches!(self.play, Play::Class { .. })
    }

    /// Whether the game has its players. A class is open to latecomers.
    pub fn has_begun(&self) -> bool {
        match &self.play {
            Play::Battle(_) => self.members.len() == 2,
            Play::Ludus(game) => game.has_begun,
            Play::Class { .. } => false,
        }
    }

    pub fn is_over(&self) -> bool {
        match &self.play {
            Play::Battle(battle) => battle.record.is_over(),
            Play::Ludus(game) => game.has_begun && game.to_throw().is_none(),
            Play::Class { .. } => false,
        }
    }

    /// Whether the game is over, and nobody has asked for another.
    pub fn is_finished(&self) -> bool {
        let is_asked = |battle: &Battle| matches!(battle.request, Some((_, Request::Rematch)));
        self.is_over() && !matches!(&self.play, Play::Battle(battle) if is_asked(battle))
    }

    /// Whether both are tables, and every game that has begun in the other goes on in this one.
    pub(super) fn has_throws_of(&self, other: &Room) -> bool {
        let keys = |room: &Room| room.members.iter().map(|own| own.key).collect::<Vec<_>>();
        other.past.iter().map(Rc::as_ref).chain([other]).all(|old| {
            let Play::Ludus(earlier) = &old.play else { return false };
            let goes_on = |new: &Room| {
                matches!(&new.play, Play::Ludus(later) if later.continues(earlier))
                    && keys(new) == keys(old)
            };
            !earlier.has_begun || self.in_round(old.moment.round).is_some_and(goes_on)
        })
    }

    /// `None` if the author may not do that now.
    pub(super) fn apply(&mut self, author: Key, event: &RoomEvent) -> Option<()> {
        if self.is_class() && author != self.members[0].key {
            return None;
        } else if event.is_seating() {
            return self.arrange(author, event);
        }
        let seat = self.seat_of(author)?;
        let ended = (*event == RoomEvent::Again && self.is_over())
            .then(|| Room { past: Vec::new(), ..self.clone() });
        let change = match (event, &mut self.play) {
            (_, Play::Battle(battle)) if self.members.len() == 2 => battle.apply(seat, event)?,
            (_, Play::Ludus(game)) => game.apply(seat, event, &mut self.members)?,
            (&RoomEvent::Pause(wanted), Play::Class { is_paused }) => {
                (std::mem::replace(is_paused, wanted) != wanted).then_some(Change::None)?
            }
            (RoomEvent::Again, Play::Class { .. }) => Change::Round,
            _ => return None,
        };
        match change {
            Change::None => {}
            Change::Step => self.moment.step += 1,
            Change::Round => {
                self.moment = Moment { round: self.moment.round + 1, step: 0 };
                self.past.extend(ended.map(Rc::new));
                self.reseat();
            }
        }
        Some(())
    }
}
