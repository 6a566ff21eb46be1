//! Where the armies' numbers come from, and which of them can take which.

use crate::rithmomachia::geometry::LONGEST_GAP;
use crate::rithmomachia::{Piece, Shape, Side};

/// Each army grows from four roots, in this many rows.
pub const ROWS: u8 = 6;

/// A piece's place in the table of its army.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 2 to 9: the circle at the head of its column.
    pub root: u16,
    /// From 0, the row of the roots.
    pub row: u8,
}

impl Place {
    /// One row of an army.
    pub fn row(side: Side, row: u8) -> [Place; 4] {
        [2, 4, 6, 8].map(|root| Place { root: root + side as u16, row })
    }

    /// `even-T20`. Of two circles with one number, the second is `even-C4-2`.
    pub fn id(self) -> String {
        let is_twin = self.row == 1 && self.root < 4;
        format!("{}-{}{}", self.piece().side(), self.piece(), if is_twin { "-2" } else { "" })
    }

    pub fn from_id(id: &str) -> Option<Place> {
        let mut places = (0..8 * ROWS).map(|n| Place { root: u16::from(n % 8) + 2, row: n / 8 });
        places.find(|place| place.id().eq_ignore_ascii_case(id.trim()))
    }

    /// The number so many rows nearer the root.
    pub fn above(self, rows: u8) -> u16 {
        Place { row: self.row - rows, ..self }.number()
    }

    /// Its ratio to the number above, in the two rows that are made by a ratio.
    pub fn ratio(self) -> Option<(u16, u16)> {
        match self.row {
            3 => Some((self.root + 1, self.root)),
            5 => Some((2 * self.root + 1, self.root + 1)),
            _ => None,
        }
    }

    /// By Smith & Eaton's recipe.
    pub fn number(self) -> u16 {
        match (self.row, self.ratio()) {
            (0, _) => self.root,
            (1, _) => self.root * self.root,
            (_, Some((high, low))) => self.above(1) / low * high,
            _ => self.above(2) + self.above(1),
        }
    }

    pub fn piece(self) -> Piece {
        let side = Side::ALL[usize::from(self.root % 2)];
        // The one square that an army lacks is its pyramid.
        Piece::new(side, Shape::ALL[usize::from(self.row / 2)], self.number())
            .unwrap_or(Piece::pyramid(side))
    }
}

/// The arithmetic of a capture, wherever the pieces may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Meeting,
    /// Over so many empty squares.
    Assault(u16),
    /// With a partner of this number.
    Ambush(u16),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strike {
    pub by: Piece,
    pub victim: Piece,
    pub means: Means,
    /// The victim's number, or a layer of it.
    pub number: u16,
}

impl Strike {
    /// An ambush is listed for each of its two pieces. This is the listing for the higher.
    pub fn repeats_partner(self) -> bool {
        matches!(self.means, Means::Ambush(partner) if partner < self.by.number())
    }
}

/// Every way but a siege in which a piece of `side` can strike an enemy. Twins count once.
pub fn strikes(side: Side) -> Vec<Strike> {
    let distinct = |side| Piece::army(side).filter(|piece| piece.canonical() == *piece);
    let mut strikes = Vec::new();
    for by in distinct(side) {
        for victim in distinct(!side) {
            for number in victim.targets().filter(|&number| number >= by.number()) {
                let (gap, rest) = (number / by.number(), number - by.number());
                let mut add = |means| strikes.push(Strike { by, victim, means, number });
                if rest == 0 {
                    add(Means::Meeting);
                } else if number % by.number() == 0 && gap <= LONGEST_GAP {
                    add(Means::Assault(gap));
                }
                if Piece::army(side).any(|partner| partner != by && partner.number() == rest) {
                    add(Means::Ambush(rest));
                }
            }
        }
    }
    strikes
}
