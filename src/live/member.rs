//! Someone who has a seat in a room.

use super::Key;
use crate::record::read_name;

/// A key that was given a seat after the first.
#[derive(Clone, Debug, PartialEq)]
pub struct LaterKey {
    pub key: Key,
    /// An earlier key of the same seat has agreed to it.
    pub is_vouched: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    /// The key that took the seat. It never loses it to another.
    pub key: Key,
    pub later: Vec<LaterKey>,
    /// Empty for one who gave none.
    pub name: String,
    /// The others' devices throw for them.
    pub is_stood_in: bool,
    /// They keep their place in a game that has begun, but can do nothing.
    pub is_removed: bool,
    /// A removed pupil's throws are out of the chart.
    pub is_struck: bool,
}

impl Member {
    pub(super) fn new(key: Key, name: &str) -> Option<Member> {
        let (later, is_stood_in, is_removed, is_struck) = Default::default();
        Some(Member { key, later, name: read_name(name).ok()?, is_stood_in, is_removed, is_struck })
    }

    pub fn has(&self, key: Key) -> bool {
        self.key == key || self.later.iter().any(|own| own.key == key)
    }

    pub fn is_vacant(&self) -> bool {
        self.is_stood_in || self.is_removed
    }

    /// The keys that came to this seat after one of its own.
    pub fn later_than(&self, key: Key) -> &[LaterKey] {
        &self.later[self.later.iter().position(|own| own.key == key).map_or(0, |index| index + 1)..]
    }

    pub fn is_named(&self, name: &str) -> bool {
        !name.is_empty() && self.name.to_lowercase() == name.to_lowercase()
    }
}
