//! What a device publishes, and how fast. Nothing is queued: each post is made from how things stand.

use super::Peer;
use super::connection::RETRY;
use crate::live::topic::Topic;
use crate::live::{Message, Packet, Post};

/// A hosted broker may allow no more than ten.
const POSTS_A_SECOND: usize = 7;
/// So many of those are for the history alone, so that a turn need not wait.
const KEPT_FOR_TURNS: usize = 2;

/// Milliseconds.
const HEARTBEAT: u64 = 10_000;
/// The least time between two heartbeats, however many come in.
const BETWEEN_GREETINGS: u64 = 400;

impl Peer {
    /// To be called after anything has happened and been stored, and about twice a second.
    pub fn take_posts(&mut self, now: u64) -> Vec<Post> {
        self.keep_time(now);
        self.catch_up();
        let (mut posts, now) = (Vec::new(), self.clock);
        let Some(connection) = &mut self.connection else { return posts };
        connection.presence.forget_the_silent(now);
        connection.agenda.posted.retain(|&then| now - then <= 1000);
        let allowed = POSTS_A_SECOND - connection.agenda.posted.len();
        posts.extend(std::iter::from_fn(|| self.due_block()).take(allowed));
        let allowed = allowed.saturating_sub(posts.len() + KEPT_FOR_TURNS);
        posts.extend(std::iter::from_fn(|| self.next_post()).take(allowed));
        self.connection
            .iter_mut()
            .for_each(|own| own.agenda.posted.extend(posts.iter().map(|_| now)));
        posts
    }

    fn next_post(&mut self) -> Option<Post> {
        let clearing = |topic| Post { topic, packet: Vec::new(), retain: true };
        (self.heartbeat())
            .or_else(|| self.due_in_class())
            .or_else(|| self.due_request(HEARTBEAT))
            .or_else(|| self.take_spent_topic().map(clearing))
    }

    fn heartbeat(&mut self) -> Option<Post> {
        let (is_pupil, is_finished) =
            (self.is_pupil(), self.room().is_some_and(|own| own.is_finished()));
        let connection = self.connection.as_mut()?;
        let (agenda, is_answered) = (&mut connection.agenda, connection.answered_at.is_some());
        agenda.heartbeat.has_news |=
            std::mem::replace(&mut agenda.has_told_end, is_finished) != is_finished;
        let most = if is_answered { HEARTBEAT } else { RETRY };
        agenda.heartbeat.rings(self.clock, BETWEEN_GREETINGS, most).then_some(())?;
        let here = connection.presence.heartbeat(self.history.entries().len(), self.history.head());
        let topic = if is_pupil && is_answered { Topic::Teacher } else { Topic::Here };
        Some(self.post(topic, &Message::Here(here)))
    }

    fn due_block(&mut self) -> Option<Post> {
        let number = self.take_due_block()?;
        Some(self.sealed(Topic::Block(number), &Packet::of_block(&self.history.block(number)?)))
    }

    pub(super) fn post(&self, topic: Topic, message: &Message) -> Post {
        self.sealed(topic, &Packet::of_message(message, self.invitation.room, &self.identity))
    }

    fn sealed(&self, topic: Topic, plain: &[u8]) -> Post {
        let (packet, retain) = (
            self.invitation.seal(plain, &self.random),
            !matches!(topic, Topic::Here | Topic::Teacher),
        );
        Post { topic: topic.path(&self.invitation), packet, retain }
    }
}
