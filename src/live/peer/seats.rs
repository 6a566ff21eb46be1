//! Taking a seat, and asking for one back.

use super::Peer;
use super::connection::RETRY;
use crate::live::topic::Topic;
use crate::live::{Bytes, Identity, Key, Message, Play, Post, RoomEvent, Secret};

const MOST_REQUESTS: usize = 8;
/// Milliseconds in which the opener may yet welcome the one who seemed to have lost.
const TIME_TO_SETTLE: u64 = 2_000;

impl Peer {
    pub fn may_join(&self) -> bool {
        self.room().is_some_and(|room| room.may_join(self.key())) && !self.has_joined_class()
    }

    /// It needs nobody else. A pupil can throw at once, and gets a number from the teacher.
    pub fn join(&mut self, name: String) {
        if self.may_join() && self.is_pupil() {
            self.ledger.rolls.entry(self.key()).or_default();
        } else {
            self.act(RoomEvent::Seat(self.key(), name));
        }
    }

    /// Whether another has taken the seat that this device joined. It is told once.
    pub fn take_defeat(&mut self) -> bool {
        self.beaten_at.take_if(|then| self.clock - *then >= TIME_TO_SETTLE).is_some()
    }

    /// Takes the seat of a private link.
    pub fn move_in(&mut self, secret: Secret) {
        (self.identity, self.has_moved) = (Identity::new(secret), true);
        self.tell_of_move();
    }

    pub(super) fn tell_of_move(&mut self) {
        let is_due = self.room().is_some_and(|room| !room.is_over() && !room.is_class());
        if is_due && self.seat().is_some() && std::mem::take(&mut self.has_moved) {
            self.act(RoomEvent::Moved);
        }
    }

    /// The opener of a battle signs after whoever has joined.
    pub(super) fn welcome(&mut self) {
        let Some(room) =
            self.room().filter(|room| room.has_begun() && !room.is_over() && self.is_opener())
        else {
            return;
        };
        let mut latest =
            self.history.entries().iter().rev().take_while(|own| own.author != self.key());
        if matches!(room.play, Play::Battle(_))
            && latest.any(|own| matches!(own.event, RoomEvent::Seat(..)))
        {
            self.act(RoomEvent::Welcome);
        }
    }

    /// Asks for the seat that a key took. One who was refused asks under a new key of their own.
    pub fn ask_for(&mut self, seat: Key) {
        if self.room().is_some_and(|room| room.is_refused(self.key())) {
            self.identity = Identity::new(Bytes::random(&self.random));
        }
        self.asking = Some(seat);
        self.connection.iter_mut().for_each(|own| own.agenda.ask.has_news = true);
    }

    /// The seat that this device has asked for, until it has an answer.
    pub fn asking(&self) -> Option<Key> {
        self.asking.filter(|&seat| self.room().is_some_and(|room| room.may_admit(seat, self.key())))
    }

    /// What others ask for, and nobody has answered: a seat, and the key that wants it.
    pub fn requests(&self) -> impl Iterator<Item = (Key, Key)> {
        let is_open = |&(seat, key): &_| self.room().is_some_and(|room| room.may_admit(seat, key));
        self.requests.iter().copied().filter(is_open)
    }

    pub(super) fn take_request(&mut self, seat: Key, key: Key) {
        if !self.requests.contains(&(seat, key)) {
            self.requests.retain(|&(_, other)| other != key);
            self.requests.insert(0, (seat, key));
            self.requests.truncate(MOST_REQUESTS);
        }
    }

    /// The relay keeps one request, so each is repeated.
    pub(super) fn due_request(&mut self, every: u64) -> Option<Post> {
        let seat = self.asking()?;
        let is_due = self.connection.as_mut()?.agenda.ask.rings(self.clock, RETRY, every);
        is_due.then(|| self.post(Topic::Ask, &Message::Ask(seat)))
    }
}
