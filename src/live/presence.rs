//! Who is in a room just now.

use std::collections::BTreeMap;

use super::Key;

/// Milliseconds. A hidden tab's timers may wake only once a minute.
const TIMEOUT_MS: u64 = 75_000;
const MOST_PAGES: usize = 500;

/// When each page was last heard, by its device's key and its own number.
#[derive(Default)]
pub(super) struct Presence(BTreeMap<(Key, u32), u64>);

impl Presence {
    pub fn hear(&mut self, key: Key, page: u32, now: u64) {
        if self.0.len() < MOST_PAGES || self.0.contains_key(&(key, page)) {
            self.0.insert((key, page), now);
        }
    }

    pub fn part_with(&mut self, key: Key, page: u32) {
        self.0.remove(&(key, page));
    }

    pub fn forget_the_silent(&mut self, now: u64) {
        self.0.retain(|_, heard| now.saturating_sub(*heard) < TIMEOUT_MS);
    }

    pub fn has(&self, key: Key) -> bool {
        self.0.range((key, 0)..=(key, u32::MAX)).next().is_some()
    }
}
