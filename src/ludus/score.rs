//! What a player's virtues are worth.

use super::{Unions, Virtue};

/// One line of a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreLine {
    /// Two virtues whose points add up to 21, the higher first. They count twice the higher.
    Union(Virtue, Virtue),
    /// A virtue in no union. It counts its points, and Karitas double.
    Single(Virtue),
}

impl ScoreLine {
    /// What the line counts.
    pub fn points(self) -> u16 {
        u16::from(match self {
            ScoreLine::Union(virtue, _) | ScoreLine::Single(virtue @ Virtue::KARITAS) => {
                2 * virtue.points()
            }
            ScoreLine::Single(virtue) => virtue.points(),
        })
    }
}

/// A player's score, line by line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    lines: Vec<ScoreLine>,
}

impl Score {
    /// Scores a holding, with as many unions as possible, formed in Wibold's order.
    pub fn of(holding: &[Virtue], unions: Unions) -> Score {
        let mut singles: Vec<Virtue> = Virtue::all().filter(|v| holding.contains(v)).collect();
        let mut lines = Vec::new();
        for low in singles.clone().into_iter().filter(|virtue| virtue.points() <= 10) {
            let joins = |high: &Virtue| {
                low.points() + high.points() == 21
                    && (unions == Unions::Any || low.partner() == *high)
            };
            if let Some(high) = singles.iter().copied().find(joins) {
                singles.retain(|&virtue| virtue != low && virtue != high);
                lines.push(ScoreLine::Union(high, low));
            }
        }
        lines.extend(singles.into_iter().map(ScoreLine::Single));
        Score { lines }
    }

    /// The unions, and then the other virtues in Wibold's order.
    pub fn lines(&self) -> &[ScoreLine] {
        &self.lines
    }

    /// The sum of the lines.
    pub fn total(&self) -> u16 {
        self.lines.iter().map(|line| line.points()).sum()
    }
}
