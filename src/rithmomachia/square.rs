//! The 128 squares.

use std::fmt;

use super::Side;

/// A square of the board, from `a1` to `h16`. Squares order by rank, then file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square on a file (0 to 7) and rank (0 to 15), if there is one.
    pub const fn new(file: i8, rank: i8) -> Option<Square> {
        if 0 <= file && file < 8 && 0 <= rank && rank < 16 {
            Some(Square((rank * 8 + file) as u8))
        } else {
            None
        }
    }

    /// Every square, by rank and then file.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..128).map(Square)
    }

    /// 0 for file a, up to 7.
    pub const fn file(self) -> i8 {
        (self.0 & 7) as i8
    }

    /// 0 for rank 1, up to 15.
    pub const fn rank(self) -> i8 {
        (self.0 >> 3) as i8
    }

    pub(crate) const fn from_index(index: u32) -> Square {
        Square(index as u8 & 127)
    }

    pub(crate) const fn index(self) -> usize {
        (self.0 & 127) as usize
    }

    /// The square `steps` away in a direction given as (files, ranks).
    pub(crate) const fn shifted(self, (files, ranks): (i8, i8), steps: i8) -> Option<Square> {
        Square::new(self.file() + files * steps, self.rank() + ranks * steps)
    }

    /// How many ranks this square lies short of the half in which `side` triumphs.
    pub(crate) fn ranks_short(self, side: Side) -> u8 {
        match side {
            Side::Even => (8 - self.rank()).max(0) as u8,
            Side::Odd => (self.rank() - 7).max(0) as u8,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file() as u8), self.rank() as u8 + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
