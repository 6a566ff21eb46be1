//! How long games last, and how even they are.

use crate::rithmomachia::{Rules, Side, Victory};

/// Level 1 against itself, as `scripts/matches survey` writes it.
const SURVEY: &str = include_str!("survey.csv");

/// A game that lasts about five minutes: rules, victory, the `forward` array, and the visitor's
/// side, which is the one that the survey favours.
pub const QUICK_GAME: (Rules, Victory, bool, Side) =
    (Rules::SMITH_EATON, Victory::Corpore { count: 3 }, true, Side::Odd);

/// How games between beginners went under one set of terms.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Surveyed {
    /// The median length, both sides' turns together.
    pub turns: u16,
    /// The share of games that were drawn or never ended, from 0 to 1.
    pub draws: f64,
    /// Even's share of the points, from 0 to 1.
    pub even_score: f64,
}

/// What the survey found, if it tried these terms.
pub fn surveyed(rules: Rules, victory: Victory, forward: bool) -> Option<Surveyed> {
    let terms = format!("{rules},{victory},{},", if forward { "forward" } else { "start" });
    let row = SURVEY.lines().find_map(|row| row.strip_prefix(&terms))?;
    let figures: Vec<f64> = row.split(',').filter_map(|figure| figure.parse().ok()).collect();
    let [games, draws, even_score, turns] = figures[..] else { return None };
    Some(Surveyed { turns: turns as u16, draws: draws / games, even_score })
}

/// The median length of a game between beginners, where it is known.
pub fn expected_turns(rules: Rules, victory: Victory, forward: bool) -> Option<u16> {
    surveyed(rules, victory, forward).map(|found| found.turns)
}
