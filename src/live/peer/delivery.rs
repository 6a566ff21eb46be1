//! What the relay holds of the history. A device sends each block that differs from its own, and
//! that one rule delivers a turn, settles a fork and restores a relay that has forgotten.

use super::Peer;
use crate::live::presence::Here;
use crate::live::topic::Topic;
use crate::live::{Entry, Id, Room, RoomEvent};

/// Milliseconds in which a relay hands over what it has kept, and those who are there answer.
const TIME_TO_CATCH_UP: u64 = 1_500;
/// Milliseconds before a block is sent again. Each device adds as much by chance, so that few repair at once.
const PAUSE: u64 = 1_500;

impl Peer {
    /// This device's entries at the end of the history.
    pub(super) fn own_latest(&self) -> &[Entry] {
        let (entries, own) = (self.history.entries(), self.key());
        &entries[entries.iter().rposition(|entry| entry.author != own).map_or(0, |own| own + 1)..]
    }

    /// What this device has done that neither the relay nor another player is known to have.
    pub fn unsent(&self) -> impl Iterator<Item = &RoomEvent> {
        let count = self.history.entries().len() - self.delivered;
        self.own_latest().iter().rev().take(count).map(|entry| &entry.event)
    }

    /// Whether the player has done any of that, and not only the device.
    pub fn is_sending(&self) -> bool {
        self.unsent().any(|event| !event.is_automatic())
    }

    pub fn was_forgotten(&self) -> bool {
        self.was_forgotten
    }

    /// Whether the game is finished and all know it, so that the relay need keep nothing.
    pub fn is_closed(&self) -> bool {
        let Some(room) = self.room().filter(|room| room.is_finished()) else { return false };
        let mut present = self.connection.iter().flat_map(|own| own.presence.here());
        self.informed().len() == room.members.len()
            && !room.has_moved_seat
            && self.unsent().next().is_none()
            && present.all(|(_, head)| head == self.head())
    }

    /// The length of the history that the relay can hand to a newcomer.
    fn length_held(&self) -> usize {
        let Some(connection) = &self.connection else { return 0 };
        let mut length = 0;
        for (number, block) in self.history.blocks().iter().enumerate() {
            let tip = connection.held.tips.get(&number).copied().flatten();
            let entries = &self.history.entries()[block.clone()];
            length += entries.iter().rposition(|own| Some(own.id) == tip).map_or(0, |own| own + 1);
            if length < block.end {
                break;
            }
        }
        length
    }

    pub(super) fn note_held(&mut self, topic: &str, is_filled: bool, tip: Option<Id>) {
        let (kind, wait) = (Topic::read(topic), PAUSE + (self.random)() % PAUSE);
        // A pupil's throws that came before the room have not been counted.
        let is_used = kind.is_some() || self.room().is_some();
        let Some(held) = self.connection.as_mut().map(|own| &mut own.held) else { return };
        match kind {
            Some(Topic::Block(number)) => {
                match is_filled {
                    true => held.tips.insert(number, tip),
                    false => held.tips.remove(&number),
                };
                held.no_repair_before = self.clock + wait;
                self.delivered = self.delivered.max(self.length_held());
            }
            Some(Topic::Ask) | None if is_filled && is_used => {
                _ = held.litter.insert(topic.into());
            }
            _ => _ = held.litter.remove(topic),
        }
    }

    /// Sends again what a listener lacks. Of two whose histories differ, the one with the longer does.
    pub(super) fn compare(&mut self, here: &Here) {
        let (length, wait) = (self.history.entries().len(), (self.random)() % PAUSE);
        let shared = self.history.length_to(here.head).or((here.length <= length).then_some(0));
        let Some(connection) = &mut self.connection else { return };
        let Some(shared) = shared else { return connection.agenda.greet() };
        let held = &mut connection.held;
        for (number, _) in self.history.blocks().iter().enumerate().filter(|own| own.1.end > shared)
        {
            held.tips.insert(number, None);
            if held.no_repair_before < self.clock {
                held.no_repair_before = self.clock + wait;
            }
        }
    }

    /// Once the relay has had its say, notes whether it has lost anything.
    pub(super) fn catch_up(&mut self) {
        let (length, is_finished) =
            (self.length_held(), self.room().is_some_and(Room::is_finished));
        if let Some(connection) = &mut self.connection
            && connection.answered_at.is_some_and(|then| self.clock - then >= TIME_TO_CATCH_UP)
            && !std::mem::replace(&mut connection.is_caught_up, true)
            && length < self.delivered
            && !is_finished
        {
            (self.delivered, self.was_forgotten) = (length, true);
            connection.held.no_repair_before = 0;
        }
    }

    /// The number of a block that should be sent now.
    pub(super) fn take_due_block(&mut self) -> Option<usize> {
        let (room, is_sending) = (self.room()?, self.unsent().next().is_some());
        let may_repair =
            room.place_of(self.key()).is_some() && !self.is_pupil() && !self.is_closed();
        let is_finished = room.is_finished();
        let connection = self.connection.as_mut().filter(|own| own.answered_at.is_some())?;
        let held = &mut connection.held;
        // A finished game that the relay no longer has is wanted by nobody.
        let is_wanted = !is_finished || !held.tips.is_empty();
        let repairs = may_repair
            && is_wanted
            && connection.is_caught_up
            && held.no_repair_before <= self.clock;
        let is_due = |&(number, tip): &(usize, Id)| {
            let is_on_its_way =
                |&(sent, then): &(Id, u64)| sent == tip && self.clock - then < PAUSE;
            held.tips.get(&number) != Some(&Some(tip))
                && !held.sent.get(&number).is_some_and(is_on_its_way)
        };
        let (number, tip) =
            self.history.tips().enumerate().find(is_due).filter(|_| is_sending || repairs)?;
        held.sent.insert(number, (tip, self.clock));
        Some(number)
    }

    /// A topic that the relay need keep no longer.
    pub(super) fn take_spent_topic(&mut self) -> Option<String> {
        let (is_closed, is_asked) = (self.is_closed(), self.requests().next().is_some());
        let is_whole = self.length_held() == self.history.entries().len();
        self.seat().filter(|_| !self.is_pupil() && (is_closed || is_whole))?;
        let held = &mut self.connection.as_mut().filter(|own| own.is_caught_up)?.held;
        if is_closed && let Some((number, _)) = held.tips.pop_last() {
            return Some(Topic::Block(number).path(&self.invitation));
        }
        let is_spent = |topic: &String| is_closed || !is_asked || Topic::read(topic).is_none();
        let topic = held.litter.iter().find(|topic| is_spent(topic))?.clone();
        held.litter.take(&topic)
    }
}
