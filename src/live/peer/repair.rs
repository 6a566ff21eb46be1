//! Resending what the network has lost.

use super::Peer;
use crate::live::outline::Outline;
use crate::live::{Key, Message, Signed};

/// Milliseconds.
const HEARTBEAT: u64 = 10_000;
const BETWEEN_REPAIRS: u64 = 1_500;
/// So many entries are sent again at a time.
const BATCH: usize = 200;

impl Peer {
    /// To be called about twice a second, once all that came before has been stored.
    pub fn tick(&mut self, now: u64) {
        self.tell_counts();
        let Some(connection) = &mut self.connection else { return };
        if now.abs_diff(connection.last_repair) < BETWEEN_REPAIRS {
            return;
        }
        connection.last_repair = now;
        connection.presence.forget_the_silent(now);
        let is_due = now.abs_diff(connection.last_heartbeat) >= HEARTBEAT;
        if std::mem::take(&mut connection.is_behind) || is_due || self.log.has_strays() {
            if is_due {
                connection.last_heartbeat = now;
                self.log.forget_strays();
                self.ask_again();
                self.repeat_counts();
            }
            self.tell_presence(&Message::Here(self.page, self.log.outline()));
        }
        self.post_again(self.unrelayed().take(BATCH).cloned().collect());
        self.send_rolls();
    }

    /// Resends this device's latest entries, so that a new room or an offline turn need not wait for a repair.
    pub(super) fn post_latest(&mut self) {
        let latest = self.log.entries().rev().map(|(_, signed)| signed.clone());
        let own = latest.take_while(|signed| signed.author == self.identity.key());
        self.post_again(own.take(BATCH).collect::<Vec<_>>().into_iter().rev().collect());
    }

    /// This device's own entries that the relay has never had, or has forgotten.
    fn unrelayed(&self) -> impl Iterator<Item = &Signed> {
        let is_relayed = |id| self.connection.as_ref().is_some_and(|own| own.relayed.contains(&id));
        let lacking = self.log.entries().filter(move |&(id, _)| !is_relayed(id));
        lacking.map(|(_, signed)| signed).filter(|signed| signed.author == self.identity.key())
    }

    /// Whoever has the better history sends what the other lacks.
    pub(super) fn compare(&mut self, other: Key, outline: &Outline) {
        if outline.rank < self.log.rank() && self.is_due_to_help(other) {
            let lacking = self.log.beyond(outline).map(|(_, signed)| signed.clone());
            self.post_again(lacking.take(BATCH).collect());
        } else if let Some(connection) = &mut self.connection {
            connection.is_behind |= outline.rank > self.log.rank();
        }
    }

    /// Whether this device should resend to `other`. Only the last author and the first seat present do.
    fn is_due_to_help(&self, other: Key) -> bool {
        let own = self.identity.key();
        let mut seats = self.room().into_iter().flat_map(|room| &room.members).map(|seat| seat.key);
        seats.find(|&key| key != other && self.is_present(key)).is_none_or(|first| first == own)
            || self.log.entries().next_back().is_some_and(|(_, last)| last.author == own)
    }

    fn post_again(&mut self, entries: Vec<Signed>) {
        entries.iter().for_each(|signed| self.post_entry(signed));
    }
}
