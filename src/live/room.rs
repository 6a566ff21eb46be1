//! A room after some events: who sits in it, and how its game stands.

use super::event::Change;
use super::{Battle, Key, Ludus, Member, Moment, RoomEvent, Terms};
use crate::ludus::Rules;
use crate::record::read_name;

pub const MOST_PUPILS: usize = 40;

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
    /// The keys of those who were removed.
    barred: Vec<Key>,
}

impl Room {
    pub(super) fn open(opener: Key, terms: &Terms) -> Option<Room> {
        let play = match terms {
            Terms::Battle(terms) => Play::Battle(Battle::new(terms)?.into()),
            Terms::Ludus(terms) => Play::Ludus(Ludus::new(terms)?.into()),
            Terms::Class => Play::Class { is_paused: false },
        };
        let members = vec![Member::new(opener, "")?];
        Some(Room { members, play, moment: Moment::default(), barred: Vec::new() })
    }

    pub fn seat_of(&self, key: Key) -> Option<usize> {
        self.members.iter().position(|member| member.key == key && !member.is_removed)
    }

    pub fn is_barred(&self, key: Key) -> bool {
        self.barred.contains(&key)
    }

    /// Whether the game has its players. A class is open to latecomers.
    pub fn has_begun(&self) -> bool {
        match &self.play {
            Play::Battle(_) => self.members.len() == 2,
            Play::Ludus(game) => game.has_begun,
            Play::Class { .. } => false,
        }
    }

    pub fn has_free_seat(&self) -> bool {
        let seats = match self.play {
            Play::Class { .. } => 1 + MOST_PUPILS,
            _ => Rules::MOST_PLAYERS.into(),
        };
        !self.has_begun() && self.members.iter().filter(|own| !own.is_removed).count() < seats
    }

    /// `None`, and no change, if the author may not do that now.
    pub(super) fn apply(&mut self, author: Key, event: &RoomEvent) -> Option<()> {
        let seat = self.seat_of(author)?;
        let change = match (event, &mut self.play) {
            (RoomEvent::Name(_) | RoomEvent::Seat(..) | RoomEvent::Remove(_), _) => {
                self.arrange(seat, event)?
            }
            (_, Play::Battle(battle)) if self.members.len() == 2 => battle.apply(seat, event)?,
            (_, Play::Ludus(game)) => game.apply(seat, event, &mut self.members)?,
            (&RoomEvent::Pause(wanted), Play::Class { is_paused }) if seat == 0 => {
                (std::mem::replace(is_paused, wanted) != wanted).then_some(Change::None)?
            }
            (RoomEvent::Again, Play::Class { .. }) if seat == 0 => Change::Round,
            _ => return None,
        };
        match change {
            Change::None => {}
            Change::Step => self.moment.step += 1,
            Change::Round => self.moment = Moment { round: self.moment.round + 1, step: 0 },
        }
        Some(())
    }

    /// The events that change who sits where.
    fn arrange(&mut self, author: usize, event: &RoomEvent) -> Option<Change> {
        match *event {
            RoomEvent::Name(ref name) if !self.has_begun() => {
                let name = read_name(name).ok().filter(|new| *new != self.members[author].name)?;
                self.members[author].name = name;
            }
            RoomEvent::Seat(key, ref name) if author == 0 && self.has_free_seat() => {
                let is_new = self.seat_of(key).is_none() && !self.is_barred(key);
                self.members.push(Member::new(key, name).filter(|_| is_new)?);
            }
            RoomEvent::Remove(key) if author == 0 && !matches!(self.play, Play::Battle(_)) => {
                let seat = self.seat_of(key).filter(|&seat| seat > 0)?;
                self.barred.push(key);
                match &self.play {
                    Play::Ludus(game) if !game.has_begun => drop(self.members.remove(seat)),
                    _ => self.members[seat].is_removed = true,
                }
            }
            _ => return None,
        }
        match &mut self.play {
            Play::Battle(battle) => battle.seat(&self.members),
            Play::Ludus(game) if !game.has_begun => game.seat(&self.members),
            _ => {}
        }
        Some(Change::None)
    }
}
