//! Two who act at once make a fork. This chooses the branch that goes on.

use std::collections::BTreeMap;

use super::{Entry, Id, Key, Moment, Play, Room, RoomEvent};

/// The entries since the fork, of which there is one at least, and the room after them.
pub(super) struct Branch<'a> {
    pub entries: &'a [Entry],
    pub room: &'a Room,
}

impl Branch<'_> {
    /// Whether the device with the key `own` should give up `held` for this. They part at `fork`.
    ///
    /// Keys cost nothing, so none are counted: what has been answered gives way only to a branch
    /// on which all of its own signers have gone as far.
    pub fn replaces(&self, held: &Branch, fork: &Room, own: Key) -> bool {
        if self.room.has_throws_of(held.room) || held.room.has_throws_of(self.room) {
            return self.rank() > held.rank() && !self.takes_back_seat(held, own);
        }
        let (new, old) = (self.signers(), held.signers());
        // Strangers could make up a whole game, which counts only for those who are in it.
        let counts = |branch: &Branch, signers: &BTreeMap<Key, Moment>| {
            let is_rooted = signers.keys().any(|&key| fork.seat_of(key).is_some());
            branch.is_answered() && (is_rooted || branch.has_place(own))
        };
        match (counts(self, &new), counts(held, &old)) {
            (false, false) => self.rank() > held.rank(),
            (true, true) if old.keys().all(|key| new.contains_key(key)) => {
                let agreed =
                    |branch: &BTreeMap<Key, Moment>| old.keys().map(|key| branch[key]).min();
                (agreed(&new), self.rank()) > (agreed(&old), held.rank())
            }
            (true, true) => {
                (self.has_place(own), new.contains_key(&own))
                    > (held.has_place(own), old.contains_key(&own))
            }
            (counts, _) => counts,
        }
    }

    fn rank(&self) -> (Moment, bool, usize, usize, Option<Id>) {
        let (room, last) = (self.room, self.entries.last().map(|entry| entry.id));
        (room.moment, room.is_over(), room.members.len(), self.entries.len(), last)
    }

    /// Each with the room's moment after their last entry.
    fn signers(&self) -> BTreeMap<Key, Moment> {
        let after = self.entries[1..].iter().map(|next| next.moment).chain([self.room.moment]);
        self.entries.iter().map(|entry| entry.author).zip(after).collect()
    }

    fn has_place(&self, key: Key) -> bool {
        self.room.place_of(key).is_some()
    }

    /// Whether one has built on another. A table gathers in any order, so there it must have begun.
    fn is_answered(&self) -> bool {
        let is_play = |entry: &Entry| matches!(entry.event, RoomEvent::Start | RoomEvent::Turn(_));
        self.entries.iter().any(|entry| entry.author != self.entries[0].author)
            && (matches!(self.room.play, Play::Battle(_)) || self.entries.iter().any(is_play))
    }

    /// Whether it leaves out that this key was given a seat, which the key itself cannot repeat.
    fn takes_back_seat(&self, held: &Branch, own: Key) -> bool {
        let was_given =
            held.room.place_of(own).is_some_and(|place| held.room.members[place].key != own);
        was_given
            && !self.has_place(own)
            && !self.room.is_refused(own)
            && !self.room.is_removed(own)
    }
}
