//! Values that are one of a few, each with an id for addresses, files and messages.

use crate::ludus::{Field, Karitas, Mode, Unions};
use crate::rithmomachia::{Kind, Rules, Side};

pub trait Choice: Copy + PartialEq + 'static {
    /// In the order in which they are offered.
    const ALL: &[Self];

    fn id(self) -> &'static str;

    fn all() -> impl DoubleEndedIterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    /// In any letter case.
    fn from_id(id: &str) -> Option<Self> {
        Self::all().find(|choice| choice.id().eq_ignore_ascii_case(id.trim()))
    }

    /// Its index in `ALL`.
    fn index(self) -> usize {
        Self::all().take_while(|&other| other != self).count()
    }
}

/// Declares an enum that is a [`Choice`]. Its first value is the default.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($(#[$value_doc:meta])* $value:ident = $id:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $($(#[$value_doc])* $value,)+ }

        impl $crate::choice::Choice for $name {
            const ALL: &[$name] = &[$($name::$value),+];

            fn id(self) -> &'static str {
                [$($id),+][self as usize]
            }
        }

        impl Default for $name {
            fn default() -> $name {
                <$name as $crate::choice::Choice>::ALL[0]
            }
        }
    };
}
pub(crate) use choice;

macro_rules! choices_of_the_rules {
    ($($name:ident: $all:expr,)+) => {$(
        impl Choice for $name {
            const ALL: &[$name] = $all;

            fn id(self) -> &'static str {
                $name::id(self)
            }
        }
    )+};
}

choices_of_the_rules! {
    Mode: Mode::ALL,
    Field: Field::ALL,
    Karitas: Karitas::ALL,
    Unions: Unions::ALL,
    Rules: Rules::ALL,
    Side: &Side::ALL,
    Kind: &Kind::ALL,
}
