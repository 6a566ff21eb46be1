//! A pupil sends all their throws until the teacher has counted them.

use super::Peer;
use super::connection::RETRY;
use crate::live::topic::Topic;
use crate::live::{Key, Ledger, MOST_ROLLS, Message, Play, Post, Roll, Rolls, Room, RoomEvent};

/// Milliseconds between two posts of throws or counts: the least, and the most.
const BETWEEN: (u64, u64) = (250, 20_000);

fn start_of(key: Key) -> u32 {
    let [a, b, c, d, ..] = key.0;
    u32::from_le_bytes([a, b, c, d])
}

impl Peer {
    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    /// Whether this is a class, and any device in it but the teacher's.
    pub(super) fn is_pupil(&self) -> bool {
        self.room().is_some_and(|room| room.is_class()) && !self.is_opener()
    }

    pub fn is_teacher(&self) -> bool {
        self.room().is_some_and(|room| room.is_class()) && self.is_opener()
    }

    pub(super) fn is_classmate(&self, key: Key) -> bool {
        self.is_pupil() && key != self.key() && key != self.invitation.opener
    }

    /// Whether this pupil has a number, or may yet get one.
    pub fn has_joined_class(&self) -> bool {
        let is_awaited =
            |room: &Room| room.may_join(self.key()) && self.ledger.rolls.contains_key(&self.key());
        self.is_pupil() && (self.seat().is_some() || self.room().is_some_and(is_awaited))
    }

    pub fn may_roll(&self) -> bool {
        self.room().is_some_and(|room| room.play == Play::Class { is_paused: false })
            && self.has_joined_class()
            && self.ledger.count(self.key()) < MOST_ROLLS
    }

    pub fn roll(&mut self, roll: Roll) {
        if self.may_roll() {
            // A later page has a greater number, so the throws stand in order.
            let number =
                (self.ledger.count(self.key()) as u32) << 22 | ((self.random)() >> 42) as u32;
            self.ledger
                .rolls
                .entry(self.key())
                .or_default()
                .push(*self.page.get_or_insert(number), roll);
            self.connection.iter_mut().for_each(|own| own.agenda.class.has_news = true);
        }
    }

    pub fn last_roll(&self) -> Option<Roll> {
        self.ledger.rolls.get(&self.key())?.last(self.page)
    }

    fn counted(&self, pupil: Key) -> usize {
        self.counted.get(&start_of(pupil)).copied().unwrap_or_default()
    }

    /// How many of this pupil's throws the teacher lacks.
    pub fn uncounted(&self) -> usize {
        self.ledger.count(self.key()).saturating_sub(self.counted(self.key()))
    }

    /// How many throws are known to have been made that this teacher's device lacks.
    pub fn still_to_come(&self) -> usize {
        let members = self.room().into_iter().flat_map(|room| &room.members);
        let pupils = members.filter(|member| !member.is_removed).map(|member| member.key);
        pupils.map(|key| self.counted(key).saturating_sub(self.ledger.count(key))).sum()
    }

    /// A throw that was made is counted, even if it arrives in a pause.
    pub(super) fn take_rolls(&mut self, pupil: Key, round: u32, rolls: &Rolls) {
        if !self.is_opener() {
            return;
        }
        match self.room() {
            Some(room) if room.is_class() && room.may_join(pupil) => {
                self.act(RoomEvent::Seat(pupil, String::new()));
            }
            Some(_) => {}
            None => return,
        }
        if self.room().is_some_and(|room| room.seat_of(pupil).is_some())
            && round == self.ledger.round
        {
            self.ledger.rolls.entry(pupil).or_default().merge(rolls);
            self.connection.iter_mut().for_each(|own| own.agenda.class.has_news = true);
        }
    }

    pub(super) fn take_counts(&mut self, author: Key, round: u32, counts: &[(u32, usize)]) {
        if author == self.invitation.opener && round == self.ledger.round {
            for &(pupil, count) in counts {
                let known = self.counted.entry(pupil).or_default();
                *known = count.max(*known);
            }
        }
    }

    pub(super) fn due_in_class(&mut self) -> Option<Post> {
        let (least, most) = BETWEEN;
        let is_awaited = self.has_joined_class() && (self.seat().is_none() || self.uncounted() > 0);
        let is_heard = self.is_present(0) == Some(true);
        let speaks = self.is_teacher() && self.is_caught_up()
            || is_awaited
            || self.has_joined_class() && is_heard;
        let timer = &mut self.connection.as_mut().filter(|_| speaks)?.agenda.class;
        let is_first_try = timer.has_news;
        timer
            .rings(self.clock, least, if is_awaited && is_heard { RETRY } else { most })
            .then_some(())?;
        if self.is_teacher() {
            let pupils = self.room()?.members.iter().filter(|own| !own.is_removed).skip(1);
            let count = |key| (start_of(key), self.ledger.count(key).max(self.counted(key)));
            let counts = pupils.map(|member| count(member.key)).collect();
            return Some(self.post(Topic::Counted, &Message::Counted(self.ledger.round, counts)));
        }
        let rolls = self.ledger.rolls.get(&self.key()).cloned().unwrap_or_default();
        // The relay keeps only what the teacher may have missed.
        let is_kept = is_awaited && !(is_heard && is_first_try);
        let topic = if is_kept { Topic::Pupil(self.key()) } else { Topic::Teacher };
        Some(self.post(topic, &Message::Rolls(self.ledger.round, rolls)))
    }

    /// Starts afresh once the teacher has cleared the chart.
    pub(super) fn follow_round(&mut self) {
        let round = self.room().filter(|room| room.is_class()).map_or(0, |room| room.moment.round);
        if round > self.ledger.round {
            self.ledger.turn_to(round);
            (self.counted, self.page) = Default::default();
        }
    }
}
