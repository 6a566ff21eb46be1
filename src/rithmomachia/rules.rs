//! Rule sets.

use std::fmt;
use std::str::FromStr;

use super::{NotationError, Shape};

/// A named rule set. The default is Smith & Eaton's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    id: &'static str,
    distances: [u8; 4],
}

impl Rules {
    /// The distances as Smith & Eaton (1911) print them: 1, 3 and 4.
    pub const SMITH_EATON: Rules = Rules { id: "smith-eaton", distances: [1, 3, 4, 4] };
    /// The distances of Lever & Fulke (1563): 1, 2 and 3.
    pub const RENAISSANCE: Rules = Rules { id: "renaissance", distances: [1, 2, 3, 3] };
    /// Every rule set.
    pub const ALL: &[Rules] = &[Rules::SMITH_EATON, Rules::RENAISSANCE];

    /// The name used in records and addresses.
    pub const fn id(self) -> &'static str {
        self.id
    }

    /// How many squares a shape moves.
    pub const fn distance(self, shape: Shape) -> u8 {
        self.distances[shape as usize]
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::SMITH_EATON
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

impl FromStr for Rules {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Rules, NotationError> {
        let named = |rules: &Rules| rules.id.eq_ignore_ascii_case(text.trim());
        Rules::ALL.iter().copied().find(named).ok_or_else(|| NotationError::Rules(text.into()))
    }
}
