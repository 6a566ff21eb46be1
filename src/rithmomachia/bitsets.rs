//! Bitsets of squares and of pieces, each in one machine word or two.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Sub, SubAssign};

use super::army::{FIRST_LAYERS, UNITS};
use super::{Piece, Side, Square};

/// Declares a set whose members are the bits of a `$word`. It iterates over them, lowest first.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($word:ty) of $member:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub(crate) struct $name($word);

        impl $name {
            pub(crate) const EMPTY: $name = $name(0);

            pub(crate) const fn of(member: $member) -> $name {
                $name(1 << member.index())
            }

            /// The set of one member or of none, made without a branch.
            pub(crate) const fn of_if(member: $member, included: bool) -> $name {
                $name((included as $word) << member.index())
            }

            pub(crate) const fn contains(self, member: $member) -> bool {
                self.0 >> member.index() & 1 != 0
            }

            pub(crate) const fn is_empty(self) -> bool {
                self.0 == 0
            }

            pub(crate) const fn has_several(self) -> bool {
                self.0 & self.0.wrapping_sub(1) != 0
            }

            pub(crate) const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            pub(crate) const fn meets(self, other: $name) -> bool {
                self.0 & other.0 != 0
            }

            pub(crate) fn lowest(self) -> Option<$member> {
                (self.0 != 0).then(|| <$member>::from_index(self.0.trailing_zeros() as _))
            }

            pub(crate) fn highest(self) -> Option<$member> {
                self.0.checked_ilog2().map(|top| <$member>::from_index(top as _))
            }
        }

        impl Iterator for $name {
            type Item = $member;

            #[inline(always)]
            fn next(&mut self) -> Option<$member> {
                let lowest = self.lowest()?;
                self.0 &= self.0 - 1;
                Some(lowest)
            }
        }

        impl FromIterator<$member> for $name {
            fn from_iter<I: IntoIterator<Item = $member>>(members: I) -> $name {
                members.into_iter().fold($name::EMPTY, |set, member| set | $name::of(member))
            }
        }

        bit_set!($name, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bit_set!($name, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bit_set!($name, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    ($name:ident, $op:ident::$f:ident, $assign:ident::$g:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl $op for $name {
            type Output = $name;

            #[inline(always)]
            fn $f(self, $name($b): $name) -> $name {
                let $name($a) = self;
                $name($bits)
            }
        }

        impl $assign for $name {
            #[inline(always)]
            fn $g(&mut self, other: $name) {
                *self = self.$f(other);
            }
        }
    };
}

bit_set! {
    /// Squares, by rank and then file.
    SquareSet(u128) of Square
}

bit_set! {
    /// Pieces and layers. It yields each as its army first had it: whole, and not turned.
    PieceSet(u64) of Piece
}

impl SquareSet {
    pub(crate) const ALL: SquareSet = SquareSet(u128::MAX);

    /// The half of the board in which `side` triumphs.
    pub(crate) const fn enemy_half(side: Side) -> SquareSet {
        SquareSet((u64::MAX as u128) << (64 - 64 * side as u32))
    }

    /// Each square moved one step in a direction, if it stays on the board.
    #[inline(always)]
    pub(crate) const fn shifted(self, (files, ranks): (i8, i8)) -> SquareSet {
        const FILE_A: u128 = 0x0101_0101_0101_0101_0101_0101_0101_0101;
        let staying = match files {
            1 => self.0 & !(FILE_A << 7),
            -1 => self.0 & !FILE_A,
            _ => self.0,
        };
        let by = ranks * 8 + files;
        SquareSet(if by > 0 { staying << by } else { staying >> -by })
    }
}

impl PieceSet {
    /// A side's 24 pieces.
    pub(crate) const fn army(side: Side) -> PieceSet {
        PieceSet(0xff_ffff << (24 * side as u32))
    }

    /// The layers of a side's pyramid.
    pub(crate) const fn layers(side: Side) -> PieceSet {
        let [even, odd] = FIRST_LAYERS;
        PieceSet([(1 << odd) - (1 << even), (1 << UNITS.len()) - (1 << odd)][side as usize])
    }

    /// All that a side can lose: its pieces and its layers.
    pub(crate) const fn forces(side: Side) -> PieceSet {
        PieceSet(PieceSet::army(side).0 | PieceSet::layers(side).0)
    }

    /// The pieces and layers whose numbers have one, two and three digits.
    pub(crate) const BY_DIGITS: [PieceSet; 3] = {
        let (mut sets, mut unit) = ([PieceSet::EMPTY; 3], 0);
        while unit < UNITS.len() {
            sets[UNITS[unit].1.ilog10() as usize].0 |= 1 << unit;
            unit += 1;
        }
        sets
    };

    /// Its layers of a side's pyramid, a bit for each from the top down.
    pub(super) const fn layer_bits(self, side: Side) -> u8 {
        ((self.0 & PieceSet::layers(side).0) >> FIRST_LAYERS[side as usize]) as u8
    }

    pub(super) const fn from_layer_bits(bits: u8, side: Side) -> PieceSet {
        PieceSet((bits as u64) << FIRST_LAYERS[side as usize])
    }

    /// The members of one set or the other, but not of both.
    pub(super) const fn toggled(self, other: PieceSet) -> PieceSet {
        PieceSet(self.0 ^ other.0)
    }

    /// Its members from one army, highest number first.
    pub(crate) fn descending(mut self) -> impl Iterator<Item = Piece> {
        // The pieces are in order of number, and so are the layers, so the two runs are merged.
        let layers = PieceSet::layers(Side::Even) | PieceSet::layers(Side::Odd);
        std::iter::from_fn(move || {
            let tops = [(self - layers).highest(), (self & layers).highest()];
            let top = tops.into_iter().flatten().max_by_key(|piece| piece.number())?;
            self -= PieceSet::of(top);
            Some(top)
        })
    }
}
