//! What a device knows only while the relay is in reach. Times are in milliseconds.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::live::Id;
use crate::live::presence::Presence;

/// Before something that was not answered is sent again.
pub(super) const RETRY: u64 = 1_500;

pub(super) struct Connection {
    pub presence: Presence,
    /// When the first heartbeat came back, after all that the relay had kept.
    pub answered_at: Option<u64>,
    /// Enough time has passed since then to say what the relay lacks, and who is away.
    pub is_caught_up: bool,
    pub held: Held,
    pub agenda: Agenda,
}

/// What the relay holds.
#[derive(Default)]
pub(super) struct Held {
    /// The last id of each block. `None` for one that is damaged, or that a listener has missed.
    pub tips: BTreeMap<usize, Option<Id>>,
    /// The last id of each block that was sent, and when.
    pub sent: BTreeMap<usize, (Id, u64)>,
    /// Other retained topics, which are cleared once they have served.
    pub litter: BTreeSet<String>,
    pub no_repair_before: u64,
}

/// When something was last said, and whether there is reason to say it again.
#[derive(Default)]
pub(super) struct Timer {
    last: Option<u64>,
    pub has_news: bool,
}

impl Timer {
    /// Whether to say it now: for news after `least` milliseconds, and anyway after `most`.
    pub fn rings(&mut self, now: u64, least: u64, most: u64) -> bool {
        let wait = if self.has_news { least } else { most };
        let rings = self.last.is_none_or(|last| now - last >= wait);
        if rings {
            *self = Timer { last: Some(now), has_news: false };
        }
        rings
    }
}

#[derive(Default)]
pub(super) struct Agenda {
    pub heartbeat: Timer,
    pub ask: Timer,
    /// A pupil's throws, or the teacher's counts.
    pub class: Timer,
    /// The last heartbeat told of a finished game.
    pub has_told_end: bool,
    /// The times of the latest posts.
    pub posted: VecDeque<u64>,
}

impl Agenda {
    /// Tells a newcomer what it cannot have from the relay.
    pub fn greet(&mut self) {
        (self.heartbeat.has_news, self.class.has_news) = (true, true);
    }
}
