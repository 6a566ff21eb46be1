//! The three boards. They decide nothing: each is given what to draw, and reports what was touched.

pub mod battle;
pub mod checker;
pub mod dice;
pub mod round;
pub mod square;

use super::art::Point;
use super::markup::El;
use crate::ludus::{Game, ScoreLine, Virtue};

/// Each player's unions run in one of this many lanes.
const LANES: u8 = 3;

/// The class that tints a virtue by its group.
pub fn tint(virtue: Virtue) -> &'static str {
    ["g0", "g1", "g2", "g3", "g4", "g5"][usize::from(virtue.group().unwrap_or(0))]
}

/// Every union on the board: its owner's seat and lane, and its two virtues in Wibold's order.
fn unions(game: &Game) -> Vec<(u8, f32, Virtue, Virtue)> {
    let mut unions = Vec::new();
    for seat in 0..game.rules().players {
        for line in game.score(seat).lines() {
            if let ScoreLine::Union(a, b) = *line {
                unions.push((seat, f32::from(seat % LANES), a.min(b), a.max(b)));
            }
        }
    }
    unions
}

/// The checkers that cover the virtues held.
fn checkers(game: &Game, radius: f32, place: &dyn Fn(Virtue) -> Point) -> Vec<El> {
    let held = Virtue::all().filter_map(|virtue| Some((virtue, game.holder(virtue)?)));
    held.map(|(virtue, seat)| {
        checker::checker(seat, place(virtue), radius, Some(virtue.points()))
            .key(virtue.latin().into())
    })
    .collect()
}
