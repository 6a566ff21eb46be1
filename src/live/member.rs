//! Someone who has a seat in a room.

use super::Key;
use crate::record::read_name;

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub key: Key,
    /// Empty for one who gave none.
    pub name: String,
    /// The opener's device throws for them.
    pub is_stood_in: bool,
    /// They keep their place in a game that has begun, but can do nothing.
    pub is_removed: bool,
}

impl Member {
    pub(super) fn new(key: Key, name: &str) -> Option<Member> {
        Some(Member { key, name: read_name(name).ok()?, is_stood_in: false, is_removed: false })
    }
}
