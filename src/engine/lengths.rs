//! How long games last.

use crate::rithmomachia::{Rules, Victory};

/// The terms of a game that lasts about five minutes: rules, victory, and the `forward` array.
pub const QUICK_GAME: (Rules, Victory, bool) =
    (Rules::SMITH_EATON, Victory::Corpore { count: 3 }, true);

/// The median length of a game in self-play, both sides' turns together, where it is known.
pub fn expected_turns(_rules: Rules, _victory: Victory, _forward: bool) -> Option<u16> {
    None
}
