//! The ways to play, the endings and the options.

use std::fmt;
use std::str::FromStr;

use super::Virtue;

/// A value that the rules do not allow.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text, and the ids that may stand in its place.
    #[error("`{}` is not one of {}", .0, .1.join(", "))]
    NotOneOf(String, &'static [&'static str]),
    /// The text names no ending.
    #[error("`{0}` is no ending: use all, majority, first-N (1 to 56) or noon-R (1 to 9999)")]
    Ending(String),
    /// A number of players outside 1 to 30.
    #[error("a game has 1 to 30 players, not {0}")]
    Players(String),
}

/// An option whose values have ids. The first value is the default.
macro_rules! option {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $id:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$value_doc])* $value,)+ }

        impl $name {
            /// Every value, the default first.
            pub const ALL: &[$name] = &[$($name::$value),+];
            const IDS: &[&str] = &[$($id),+];

            /// The name used in records and addresses.
            pub const fn id(self) -> &'static str {
                Self::IDS[self as usize]
            }
        }

        impl Default for $name {
            fn default() -> $name {
                Self::ALL[0]
            }
        }

        impl FromStr for $name {
            type Err = RulesError;

            fn from_str(text: &str) -> Result<$name, RulesError> {
                place_among(Self::IDS, text).map(|place| Self::ALL[place])
            }
        }
    };
}

fn place_among(ids: &'static [&'static str], text: &str) -> Result<usize, RulesError> {
    let place = ids.iter().position(|id| id.eq_ignore_ascii_case(text.trim()));
    place.ok_or_else(|| RulesError::NotOneOf(text.into(), ids))
}

option! {
    /// The three ways to play.
    Mode {
        /// Four dice, whose letters must spell the virtue.
        Letters = "letters",
        /// Three ordinary dice.
        Pips = "pips",
        /// The needle on the round board.
        Pointer = "pointer",
    }
}

option! {
    /// The three readings of the second throw for Karitas.
    Karitas {
        /// Three cubes, and any A.
        AnyA = "any-a",
        /// Only the second cube, and an A.
        OneCube = "one-cube",
        /// Three cubes, with two As and an I.
        AllVowels = "all-vowels",
    }
}

option! {
    /// Which virtues may form a union.
    Unions {
        /// Any two whose points add up to 21.
        Any = "any",
        /// Only the 28 pairs of Cardoso's Table 2.
        Fixed = "fixed",
    }
}

option! {
    /// The virtues in play.
    Field {
        /// All 56.
        All = "all",
        /// Those with even points.
        Even = "even",
        /// Those with odd points.
        Odd = "odd",
        /// Those with three dice alike.
        Triples = "triples",
        /// Those with a six.
        Sixes = "sixes",
        /// Those with a five.
        Fives = "fives",
    }
}

impl Field {
    /// Whether a virtue is in play.
    pub fn contains(self, virtue: Virtue) -> bool {
        let pips = virtue.pips();
        match self {
            Field::All => true,
            Field::Even => virtue.points().is_multiple_of(2),
            Field::Odd => !virtue.points().is_multiple_of(2),
            Field::Triples => pips[0] == pips[2],
            Field::Sixes => pips.contains(&6),
            Field::Fives => pips.contains(&5),
        }
    }

    /// The virtues in play.
    pub fn virtues(self) -> impl Iterator<Item = Virtue> {
        Virtue::all().filter(move |&virtue| self.contains(virtue))
    }
}

/// When a game ends, if the virtues in play have not all been won before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Only then. Most points wins.
    All,
    /// When a player holds so many virtues. Most virtues wins.
    First(u8),
    /// When a player holds over half of those in play. Most virtues wins.
    Majority,
    /// When each player has had so many turns. Most points wins.
    Noon(u16),
}

impl Ending {
    /// `first-10`; or `noon-10` for more than four players, who might never reach ten.
    pub const fn usual(players: u8) -> Ending {
        if players > 4 { Ending::Noon(10) } else { Ending::First(10) }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Ending::All => f.write_str("all"),
            Ending::First(virtues) => write!(f, "first-{virtues}"),
            Ending::Majority => f.write_str("majority"),
            Ending::Noon(rounds) => write!(f, "noon-{rounds}"),
        }
    }
}

impl FromStr for Ending {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Ending, RulesError> {
        let lower = text.trim().to_ascii_lowercase();
        let (name, figure) = lower.split_once('-').map_or((&*lower, None), |(a, b)| (a, Some(b)));
        match (name, figure.map(str::parse::<u16>)) {
            ("all", None) => Ok(Ending::All),
            ("majority", None) => Ok(Ending::Majority),
            ("first", Some(Ok(virtues @ 1..=56))) => Ok(Ending::First(virtues as u8)),
            ("noon", Some(Ok(rounds @ 1..=9999))) => Ok(Ending::Noon(rounds)),
            _ => Err(RulesError::Ending(text.into())),
        }
    }
}

/// Everything that the players agree before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// The way to play.
    pub mode: Mode,
    /// 1 to [`Rules::MOST_PLAYERS`].
    pub players: u8,
    /// When the game ends.
    pub ending: Ending,
    /// The virtues in play.
    pub field: Field,
    /// The second throw for Karitas.
    pub karitas: Karitas,
    /// Which virtues form unions.
    pub unions: Unions,
    /// Karitas counts as two wherever a player's virtues are counted.
    pub karitas_twice: bool,
}

impl Rules {
    /// Enough for a class.
    pub const MOST_PLAYERS: u8 = 30;

    /// The count of virtues that ends the game, if one does.
    pub fn goal(&self) -> Option<u8> {
        match self.ending {
            Ending::First(virtues) => Some(virtues),
            Ending::Majority => Some(self.field.virtues().count() as u8 / 2 + 1),
            Ending::All | Ending::Noon(_) => None,
        }
    }

    /// The count of one who holds every virtue in play. It may fall short of the goal.
    pub(crate) fn highest_count(&self) -> u8 {
        self.field.virtues().map(|virtue| self.weight(virtue)).sum()
    }

    /// The number of turns, all players' together, that ends the game, if one does.
    pub(super) fn last_turn(&self) -> Option<u32> {
        match self.ending {
            Ending::Noon(rounds) => Some(u32::from(rounds) * u32::from(self.players)),
            _ => None,
        }
    }

    pub(crate) fn weight(&self, virtue: Virtue) -> u8 {
        1 + u8::from(self.karitas_twice && virtue == Virtue::KARITAS)
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            mode: Mode::default(),
            players: 2,
            ending: Ending::usual(2),
            field: Field::default(),
            karitas: Karitas::default(),
            unions: Unions::default(),
            karitas_twice: false,
        }
    }
}
