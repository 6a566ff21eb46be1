//! The eight victories.

use std::fmt;
use std::str::FromStr;

use super::Side;
use super::bitsets::PieceSet;

/// What the players agree to play for. It reads and prints as `corpore-4`, `lite-160-8`, `magna`…
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    /// At least so many prisoners.
    Corpore {
        /// How many.
        count: u16,
    },
    /// Prisoners that add up to at least a value.
    Bonis {
        /// The sum to reach.
        value: u16,
    },
    /// Some prisoners with exactly so many digits add up to at least a value.
    Lite {
        /// The sum to reach.
        value: u16,
        /// Their digits, in all.
        digits: u16,
    },
    /// Some so many prisoners add up to at least a value.
    Honore {
        /// The sum to reach.
        value: u16,
        /// How many prisoners.
        count: u16,
    },
    /// Some so many prisoners, with exactly so many digits, add up to at least a value.
    Liteque {
        /// The sum to reach.
        value: u16,
        /// How many prisoners.
        count: u16,
        /// Their digits, in all.
        digits: u16,
    },
    /// A triumph of three numbers in one progression.
    Magna,
    /// A triumph of four numbers that hold two kinds of progression.
    Major,
    /// A triumph of four numbers that hold all three kinds.
    Praestantissima,
}

/// Why a text names no victory.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VictoryError {
    /// It has none of the eight forms.
    #[error(
        "`{0}` is no victory: use corpore-N, bonis-V, lite-V-D, honore-V-N, liteque-V-N-D, \
         magna, major or praestantissima, with positive figures"
    )]
    Unreadable(String),
    /// This side could never meet its figures.
    #[error("{1} could never reach the victory `{0}`")]
    Unreachable(String, Side),
}

impl Victory {
    /// The eight victories with Smith & Eaton's figures, but for the shorter `corpore-4`.
    pub const USUAL: [Victory; 8] = [
        Victory::Corpore { count: 4 },
        Victory::Bonis { value: 160 },
        Victory::Lite { value: 160, digits: 8 },
        Victory::Honore { value: 160, count: 5 },
        Victory::Liteque { value: 160, count: 5, digits: 9 },
        Victory::Magna,
        Victory::Major,
        Victory::Praestantissima,
    ];

    /// Its name without the figures.
    pub const fn name(self) -> &'static str {
        match self {
            Victory::Corpore { .. } => "corpore",
            Victory::Bonis { .. } => "bonis",
            Victory::Lite { .. } => "lite",
            Victory::Honore { .. } => "honore",
            Victory::Liteque { .. } => "liteque",
            Victory::Magna => "magna",
            Victory::Major => "major",
            Victory::Praestantissima => "praestantissima",
        }
    }

    /// Whether it is won by a triumph, and not by prisoners alone.
    pub const fn is_proper(self) -> bool {
        self.grade().is_some()
    }

    /// Its place among the three proper victories.
    pub(super) const fn grade(self) -> Option<usize> {
        match self {
            Victory::Magna => Some(0),
            Victory::Major => Some(1),
            Victory::Praestantissima => Some(2),
            _ => None,
        }
    }

    /// The value, the count and the digits that it asks for.
    pub(crate) const fn figures(self) -> [Option<u16>; 3] {
        match self {
            Victory::Corpore { count } => [None, Some(count), None],
            Victory::Bonis { value } => [Some(value), None, None],
            Victory::Lite { value, digits } => [Some(value), None, Some(digits)],
            Victory::Honore { value, count } => [Some(value), Some(count), None],
            Victory::Liteque { value, count, digits } => [Some(value), Some(count), Some(digits)],
            _ => [None; 3],
        }
    }

    /// Whether a set of prisoners wins a common victory.
    pub(crate) fn is_met_by(self, prisoners: PieceSet) -> bool {
        match self.figures() {
            [None, None, _] => false,
            [_, Some(count), _] if prisoners.len() < usize::from(count) => false,
            [None, ..] => true,
            [Some(value), ..] if prisoners.map(|piece| piece.number()).sum::<u16>() < value => {
                false
            }
            [Some(value), ..] => self.best_value(prisoners).is_some_and(|best| best >= value),
        }
    }

    /// The highest sum of a selection of prisoners that has the count and digits asked for.
    pub(crate) fn best_value(self, prisoners: PieceSet) -> Option<u16> {
        let [_, count, digits] = self.figures();
        if count.is_none() && digits.is_none() {
            return Some(prisoners.map(|piece| piece.number()).sum());
        }
        // sums[d][n] is the sum of the n highest prisoners that have d + 1 digits.
        let (mut sums, mut held) = ([[0; 25]; 3], [0; 3]);
        for piece in prisoners.descending() {
            let class = usize::from(piece.digits() - 1);
            sums[class][held[class] + 1] = sums[class][held[class]] + piece.number();
            held[class] += 1;
        }
        let mut best = None;
        for ones in 0..=held[0] {
            for twos in 0..=held[1] {
                for threes in 0..=held[2] {
                    if count.is_none_or(|count| usize::from(count) == ones + twos + threes)
                        && digits.is_none_or(|all| usize::from(all) == ones + 2 * twos + 3 * threes)
                    {
                        best = best.max(Some(sums[0][ones] + sums[1][twos] + sums[2][threes]));
                    }
                }
            }
        }
        best
    }
}

impl Default for Victory {
    fn default() -> Victory {
        Victory::USUAL[0]
    }
}

impl fmt::Display for Victory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())?;
        self.figures().into_iter().flatten().try_for_each(|figure| write!(f, "-{figure}"))
    }
}

impl FromStr for Victory {
    type Err = VictoryError;

    fn from_str(text: &str) -> Result<Victory, VictoryError> {
        let unreadable = || VictoryError::Unreadable(text.into());
        let mut parts = text.split('-').map(str::trim);
        let name = parts.next().unwrap_or_default().to_ascii_lowercase();
        let figure = |part: &str| {
            // A figure too large to store is as unreachable as the largest.
            let figure = part.parse::<u64>().ok().filter(|&figure| figure > 0)?;
            Some(u16::try_from(figure).unwrap_or(u16::MAX))
        };
        let figures: Vec<u16> = parts.map(figure).collect::<Option<_>>().ok_or_else(unreadable)?;
        let victory = match (name.as_str(), figures.as_slice()) {
            ("corpore", &[count]) => Victory::Corpore { count },
            ("bonis", &[value]) => Victory::Bonis { value },
            ("lite", &[value, digits]) => Victory::Lite { value, digits },
            ("honore", &[value, count]) => Victory::Honore { value, count },
            ("liteque", &[value, count, digits]) => Victory::Liteque { value, count, digits },
            ("magna", []) => Victory::Magna,
            ("major", []) => Victory::Major,
            ("praestantissima", []) => Victory::Praestantissima,
            _ => return Err(unreadable()),
        };
        let hopeless =
            |&side: &Side| !victory.is_proper() && !victory.is_met_by(PieceSet::army(!side));
        match Side::ALL.into_iter().find(hopeless) {
            Some(side) => Err(VictoryError::Unreachable(text.trim().into(), side)),
            None => Ok(victory),
        }
    }
}
