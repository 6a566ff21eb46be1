//! How long games last.

use crate::rithmomachia::{Rules, Side, Victory};

/// Level 1 against itself, as `scripts/matches survey` writes it. The last column is the length.
const SURVEY: &str = include_str!("survey.csv");

/// A game that lasts about five minutes: rules, victory, the `forward` array, and the visitor's
/// side, which is the one that the survey favours.
pub const QUICK_GAME: (Rules, Victory, bool, Side) =
    (Rules::SMITH_EATON, Victory::Corpore { count: 3 }, true, Side::Odd);

/// The median length of a game between beginners, both sides' turns together, where it is known.
pub fn expected_turns(rules: Rules, victory: Victory, forward: bool) -> Option<u16> {
    let terms = format!("{rules},{victory},{},", if forward { "forward" } else { "start" });
    let row = SURVEY.lines().find(|row| row.starts_with(&terms))?;
    row.rsplit(',').next()?.parse().ok()
}
