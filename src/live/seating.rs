//! Who sits where in a room, and the events that change it.

use super::member::LaterKey;
use super::{Key, Member, Play, Room, RoomEvent};
use crate::ludus::Rules;
use crate::record::{LONGEST_NAME, read_name};

pub const MOST_PUPILS: usize = 40;

impl Room {
    /// The seat that a key may act for.
    pub fn seat_of(&self, key: Key) -> Option<usize> {
        self.place_of(key).filter(|&place| !self.members[place].is_removed)
    }

    /// A key's place in this game, even if it has been removed.
    pub fn place_of(&self, key: Key) -> Option<usize> {
        self.members.iter().position(|member| member.has(key))
    }

    pub fn removed(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.is_removed).chain(&self.outside)
    }

    pub fn is_removed(&self, key: Key) -> bool {
        self.removed().any(|member| member.has(key))
    }

    pub fn is_refused(&self, key: Key) -> bool {
        self.refused.contains(&key)
    }

    pub fn has_free_seat(&self) -> bool {
        let seats = if self.is_class() { 1 + MOST_PUPILS } else { Rules::MOST_PLAYERS.into() };
        !self.has_begun() && self.members.iter().filter(|own| !own.is_removed).count() < seats
    }

    /// Whether a key has no place, and has not been removed.
    pub fn is_stranger(&self, key: Key) -> bool {
        self.place_of(key).is_none() && !self.is_removed(key)
    }

    pub fn may_join(&self, key: Key) -> bool {
        self.has_free_seat() && self.is_stranger(key)
    }

    /// Whether a key could be given the seat that another took.
    pub fn may_admit(&self, seat: Key, key: Key) -> bool {
        let is_new = self.is_stranger(key) && !self.is_refused(key);
        is_new && self.seat_of(seat).is_some() && !self.is_class()
    }

    /// Whether a key may remove others. One that was only given the opener's seat may not.
    pub fn is_ruled_by(&self, key: Key) -> bool {
        self.members[0].key == key && !matches!(self.play, Play::Battle(_))
    }

    /// A removed player may come back to their place, or to a free seat.
    pub fn may_restore(&self, key: Key) -> bool {
        let has_place = self.place_of(key).is_some() && self.has_begun();
        self.is_removed(key) && (has_place || self.has_free_seat())
    }

    pub(super) fn arrange(&mut self, author: Key, event: &RoomEvent) -> Option<()> {
        let (seat, rules) = (self.seat_of(author), self.is_ruled_by(author));
        match *event {
            RoomEvent::Seat(key, ref name) if self.may_join(key) => {
                let name = match seat {
                    Some(0) => name.clone(),
                    _ if key == author => self.unlike_others(name),
                    _ => return None,
                };
                self.members.push(Member::new(key, &name)?);
            }
            RoomEvent::Name(ref name) if !self.has_begun() => {
                let member = &mut self.members[seat?];
                member.name = read_name(name).ok().filter(|new| *new != member.name)?;
            }
            RoomEvent::Welcome if seat == Some(0) => {}
            RoomEvent::Moved if seat.is_some() && !self.has_moved_seat => {
                self.has_moved_seat = true
            }
            RoomEvent::Admit(first, key) if self.may_admit(first, key) => {
                let place = self.seat_of(first)?;
                let is_vouched = seat? == place;
                self.members[place].later.push(LaterKey { key, is_vouched });
                self.has_moved_seat = true;
            }
            RoomEvent::Refuse(key) if self.is_stranger(key) && !self.is_refused(key) => {
                self.refused.push(seat.map(|_| key)?)
            }
            RoomEvent::Admit(_, key) | RoomEvent::Refuse(key) => {
                let member = &mut self.members[seat?];
                member.later_than(author).iter().find(|own| own.key == key)?;
                let index = member.later.iter().position(|own| own.key == key)?;
                match event {
                    RoomEvent::Refuse(_) => self.refused.push(member.later.remove(index).key),
                    _ => member.later[index].is_vouched = true,
                }
            }
            RoomEvent::Remove(key) if rules => {
                let place = self.seat_of(key).filter(|&place| place > 0)?;
                self.members[place].is_removed = true;
            }
            RoomEvent::Strike(key) if rules && self.is_class() && self.is_removed(key) => {
                let place = self.place_of(key)?;
                self.members[place].is_struck = true;
            }
            RoomEvent::Restore(key) if rules && self.may_restore(key) => {
                self.members.extend(self.outside.extract_if(.., |member| member.has(key)));
                let place = self.place_of(key)?;
                (self.members[place].is_removed, self.members[place].is_struck) = (false, false);
            }
            _ => return None,
        }
        self.reseat();
        Some(())
    }

    /// Two may join under one name at once. The second gets a number.
    fn unlike_others(&self, name: &str) -> String {
        let stem: String = name.chars().take(LONGEST_NAME - 3).collect();
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        let is_free = |name: &String| !self.members.iter().any(|member| member.is_named(name));
        [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Gives the game its players. A table's are fixed once it has begun.
    pub(super) fn reseat(&mut self) {
        match &mut self.play {
            Play::Battle(battle) => battle.seat(&self.members),
            Play::Ludus(game) if !game.has_begun => {
                self.outside.extend(self.members.extract_if(.., |member| member.is_removed));
                game.seat(&self.members)
            }
            _ => {}
        }
    }
}
