//! How long games last, and how even they are.

use crate::rithmomachia::{Rules, Victory};

/// Level 1 against itself, as `scripts/matches survey` writes it.
const SURVEY: &str = include_str!("survey.csv");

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

/// Every victory that the survey tried, the simplest first.
pub fn surveyed_victories() -> Vec<Victory> {
    let tried = SURVEY.lines().filter_map(|row| row.split(',').nth(1)?.parse().ok());
    let mut victories: Vec<Victory> = tried.collect();
    let kind =
        |victory: &Victory| Victory::USUAL.iter().position(|own| own.name() == victory.name());
    victories.sort_by_key(|victory| (kind(victory), victory.figures()));
    victories.dedup();
    victories
}
