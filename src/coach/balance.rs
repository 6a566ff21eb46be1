//! Which terms are fair, by the engine's survey.

use crate::engine::{Surveyed, surveyed};
use crate::record::BattleTerms;
use crate::rithmomachia::{Position, Rules, Side, Victory};

/// A side that scored no more than this is much the weaker.
const LOPSIDED: f64 = 0.3;

/// Each set's short game: its victory, and whether it starts from the `forward` array.
/// `scripts/matches fair` plays them. From that array one capture must not be enough, as the 72 hangs.
const SHORT_GAMES: [(Rules, Victory, bool); 4] = [
    (Rules::SMITH_EATON, Victory::Honore { value: 15, count: 2 }, true),
    (Rules::RENAISSANCE, Victory::Honore { value: 15, count: 2 }, true),
    (Rules::FULKE, Victory::Corpore { count: 8 }, false),
    (Rules::MODERN, Victory::Corpore { count: 6 }, false),
];

/// Terms under which Even wins by force: the rules, the `forward` array, and the most prisoners.
const FORCED: &[(Rules, bool, u16)] = &[
    (Rules::FULKE, false, 1),
    (Rules::FULKE, true, 1),
    (Rules::MODERN, false, 3),
    (Rules::MODERN, true, 4),
];

/// Why terms are unfair to a side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Imbalance {
    /// It scored only this share of the points, from 0 to 1.
    Weaker(Side, f64),
    LostByForce(Side),
}

impl Imbalance {
    pub fn loser(self) -> Side {
        let (Imbalance::Weaker(side, _) | Imbalance::LostByForce(side)) = self;
        side
    }
}

impl BattleTerms {
    /// A short game under a rule set, which favours neither side.
    pub fn fair(rules: Rules) -> BattleTerms {
        let (_, victory, is_forward) =
            SHORT_GAMES.into_iter().find(|&(own, ..)| own == rules).unwrap_or(SHORT_GAMES[0]);
        let start = if is_forward { Position::forward() } else { Position::start() };
        BattleTerms { rules, victory, start, ..BattleTerms::default() }
    }

    /// Whether the game starts from the `forward` array. `None` if it starts from neither.
    pub fn is_forward(&self) -> Option<bool> {
        let is_forward = self.start == Position::forward();
        (is_forward || self.start == Position::start()).then_some(is_forward)
    }

    pub fn surveyed(&self) -> Option<Surveyed> {
        surveyed(self.rules, self.victory, self.is_forward()?)
    }
}

pub fn imbalance(terms: &BattleTerms) -> Option<Imbalance> {
    let array = terms.is_forward()?;
    let is_forced = |&(rules, forward, most): &(Rules, bool, u16)| {
        (rules, forward) == (terms.rules, array)
            && matches!(terms.victory, Victory::Corpore { count } if count <= most)
    };
    if FORCED.iter().any(is_forced) {
        return Some(Imbalance::LostByForce(Side::Odd));
    }
    let even = terms.surveyed()?.even_score;
    let (side, score) = if even < 0.5 { (Side::Even, even) } else { (Side::Odd, 1.0 - even) };
    (score <= LOPSIDED).then_some(Imbalance::Weaker(side, score))
}
