//! The limits of a search, and the handicaps that make a level.

use super::Weights;
use crate::rithmomachia::board::key;
use crate::rithmomachia::geometry::LONGEST_GAP;
use crate::rithmomachia::{Capture, Game, Method, Operation};

/// How the engine thinks. It stops at the first limit that it meets, but never before depth 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    /// The limit in turns.
    pub depth: u8,
    /// The limit in positions.
    pub nodes: u64,
    /// The limit in time.
    pub millis: Option<u32>,
    /// Assaults over more empty squares than this are overlooked, the enemy's and its own.
    /// So are differences below 4, and quotients and the products of an ambush below 8.
    pub sight: u8,
    /// On so many turns in a hundred, it does not look at what the enemy could take. Twice as
    /// many under the rules without ransom, whose captures are harder for a person to see.
    pub lapses: u8,
    /// The most by which chance may favour one turn. If not zero, shuffling is also shunned.
    pub noise: i32,
    /// Decides the lapses and the noise.
    pub seed: u64,
    /// The evaluation.
    pub weights: Weights,
}

impl Settings {
    /// The greatest depth.
    pub const DEEPEST: u8 = 60;
    /// A sight that misses nothing.
    pub const FULL_SIGHT: u8 = LONGEST_GAP as u8;

    /// Analysis is play at full strength, with the same weights.
    pub(super) fn analysing(nodes: u64) -> Settings {
        Settings { nodes, ..Settings::default() }
    }

    /// Roughly the nodes that the limits allow.
    pub(super) fn likely_nodes(&self) -> u64 {
        let by_time = self.millis.map_or(u64::MAX, |millis| 3_000 * u64::from(millis));
        self.nodes.min(by_time).min(16_u64.saturating_pow(u32::from(self.depth) + 1))
    }

    /// Whether an attack is within its [`sight`](Settings::sight).
    #[inline]
    pub(super) fn sees(&self, capture: &Capture) -> bool {
        let needed = match (capture.method, capture.equation.map(|equation| equation.operation)) {
            (Method::Assault { gap, .. }, Some(Operation::Quotient)) => gap.max(8),
            (Method::Assault { gap, .. }, _) => gap,
            (_, None | Some(Operation::Sum)) => 0,
            (_, Some(Operation::Difference)) => 4,
            (_, Some(Operation::Product | Operation::Quotient)) => 8,
        };
        needed <= self.sight
    }

    /// Whether the present turn is one of the lapses.
    pub(super) fn lapses_in(&self, game: &Game) -> bool {
        let lapses = u64::from(self.lapses) * if game.rules().has_ransom() { 1 } else { 2 };
        key(self.seed ^ !game.position().hash()) % 100 < lapses
    }

    /// The depth up to which nothing is pruned, so that no short forced win or loss is missed.
    pub(super) fn exhaustive_depth(&self, most: u8) -> u8 {
        match self.depth {
            ..=4 => 4,
            _ if self.likely_nodes() >= 100_000 => most,
            _ => 2,
        }
    }
}

impl Default for Settings {
    /// Full strength, with no limit.
    fn default() -> Settings {
        Settings {
            depth: Settings::DEEPEST,
            nodes: u64::MAX,
            millis: None,
            sight: Settings::FULL_SIGHT,
            lapses: 0,
            noise: 0,
            seed: 0,
            weights: Weights::default(),
        }
    }
}
