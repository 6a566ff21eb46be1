//! Who is in a room just now.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Id, Key};

/// Milliseconds. A hidden tab's timers may wake only once a minute.
const TIMEOUT_MS: u64 = 75_000;
const MOST_CONNECTIONS: usize = 500;
/// So many others are named in a heartbeat.
const MOST_NAMED: usize = 100;

/// A heartbeat. It is believed only if it names the listener's connection, and is later than the last.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Here {
    /// A random number for each connection.
    pub connection: u32,
    pub count: u32,
    /// The other connections that the sender has heard.
    pub heard: Vec<u32>,
    /// The length of the sender's history, and its last id.
    pub length: usize,
    pub head: Option<Id>,
}

#[derive(Default)]
struct Other {
    count: u32,
    heard_at: u64,
    is_believed: bool,
    is_silent: bool,
    has_gone: bool,
    head: Option<Id>,
}

impl Other {
    fn is_on(&self) -> bool {
        !self.is_silent && !self.has_gone
    }
}

#[derive(PartialEq)]
pub(super) enum News {
    None,
    /// The sender must hear a heartbeat of ours.
    Stranger,
    Believed,
}

pub(super) struct Presence {
    pub connection: u32,
    count: u32,
    others: BTreeMap<(Key, u32), Other>,
}

impl Presence {
    pub fn new(connection: u32) -> Presence {
        Presence { connection, count: 0, others: BTreeMap::new() }
    }

    pub fn heartbeat(&mut self, length: usize, head: Option<Id>) -> Here {
        let mut others: Vec<_> = self.others.iter().filter(|(_, other)| other.is_on()).collect();
        others.sort_by_key(|(_, other)| Reverse(other.heard_at));
        let heard = others.into_iter().take(MOST_NAMED).map(|(&(_, own), _)| own).collect();
        self.count += 1;
        Here { connection: self.connection, count: self.count, heard, length, head }
    }

    pub fn hear(&mut self, key: Key, here: &Here, now: u64) -> News {
        let is_believed = here.heard.contains(&self.connection);
        let other = self.other(key, here.connection);
        if other.has_gone || here.count <= other.count {
            return News::None;
        }
        let is_known = other.is_believed && !other.is_silent;
        let (count, head) = (here.count, here.head);
        *other = Other { count, heard_at: now, is_believed, head, ..Other::default() };
        if is_believed && is_known { News::Believed } else { News::Stranger }
    }

    pub fn part_with(&mut self, key: Key, connection: u32) {
        self.other(key, connection).has_gone = true;
    }

    fn other(&mut self, key: Key, connection: u32) -> &mut Other {
        if self.others.len() > MOST_CONNECTIONS {
            let least = self.others.iter().min_by_key(|(_, own)| (own.is_believed, own.heard_at));
            least.map(|(&least, _)| least).map(|least| self.others.remove(&least));
        }
        self.others.entry((key, connection)).or_default()
    }

    pub fn forget_the_silent(&mut self, now: u64) {
        for other in self.others.values_mut() {
            other.is_silent = now - other.heard_at >= TIMEOUT_MS;
        }
    }

    /// The key of each that is here, and the last id of its history.
    pub fn here(&self) -> impl Iterator<Item = (Key, Option<Id>)> {
        let others = self.others.iter().filter(|(_, other)| other.is_believed && other.is_on());
        others.map(|(&(key, _), other)| (key, other.head))
    }
}
