//! The two sides.

use std::fmt;
use std::ops::{Index, IndexMut, Not};

/// One of the two armies, named for the numbers that it grows from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Starts on the low ranks and plays first.
    Even,
    /// Starts on the high ranks.
    Odd,
}

impl Side {
    /// Both sides, in the order of play.
    pub const ALL: [Side; 2] = [Side::Even, Side::Odd];

    /// `even` or `odd`.
    pub const fn id(self) -> &'static str {
        match self {
            Side::Even => "even",
            Side::Odd => "odd",
        }
    }
}

impl Not for Side {
    type Output = Side;

    fn not(self) -> Side {
        match self {
            Side::Even => Side::Odd,
            Side::Odd => Side::Even,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id())
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T> {
    /// Even's value.
    pub even: T,
    /// Odd's value.
    pub odd: T,
}

impl<T> BySide<T> {
    /// Computes each side's value.
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        BySide { even: value(Side::Even), odd: value(Side::Odd) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Even => &self.even,
            Side::Odd => &self.odd,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Even => &mut self.even,
            Side::Odd => &mut self.odd,
        }
    }
}
