//! Where every piece is. One type owns the squares, the masks and the hash, so they cannot drift.

use super::bitsets::{PieceSet, SquareSet};
use super::{BySide, Piece, Side, Square, Step};

/// Stands among the pieces' indices for an empty square.
const VACANT: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub(crate) struct Board {
    /// By square, the index of its piece.
    on: [u8; 128],
    /// Stale for a piece that is not in `present`.
    squares: [Square; 48],
    occupied: BySide<SquareSet>,
    present: PieceSet,
    /// Those present that fight for the other army.
    turned: PieceSet,
    /// The pieces and layers that are held off the board.
    captured: PieceSet,
    hash: u64,
}

/// SplitMix64's finaliser: a Zobrist key without a table.
pub(crate) const fn key(feature: u64) -> u64 {
    let mut z = feature.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

const PRISON: usize = 128;

/// Keys are added, not xored, so that two twins in prison do not cancel out.
const fn piece_key(piece: Piece, place: usize) -> u64 {
    key(((piece.canonical().index() + 64 * piece.is_turned() as usize) * 256 + place) as u64)
}

impl Board {
    pub(super) const EMPTY: Board = Board {
        on: [VACANT; 128],
        squares: [Square::from_index(0); 48],
        occupied: BySide { even: SquareSet::EMPTY, odd: SquareSet::EMPTY },
        present: PieceSet::EMPTY,
        turned: PieceSet::EMPTY,
        captured: PieceSet::EMPTY,
        hash: 0,
    };

    #[inline(always)]
    pub(crate) fn at(&self, square: Square) -> Option<Piece> {
        let index = self.on[square.index()];
        (index != VACANT).then(|| self.current(Piece::from_index(index.into())))
    }

    /// A member of a [`PieceSet`] as it now is: perhaps turned, or without some layers.
    #[inline(always)]
    pub(crate) fn current(&self, piece: Piece) -> Piece {
        piece.given(self.turned, self.captured)
    }

    /// The square of a piece known to be on the board.
    pub(crate) fn square(&self, piece: Piece) -> Square {
        self.squares[piece.index()]
    }

    pub(crate) fn has(&self, piece: Piece) -> bool {
        self.present.contains(piece)
    }

    pub(crate) fn occupied(&self) -> SquareSet {
        self.occupied.even | self.occupied.odd
    }

    pub(crate) fn occupied_by(&self, side: Side) -> SquareSet {
        self.occupied[side]
    }

    /// The pieces on the board that fight for a side.
    pub(crate) fn army(&self, side: Side) -> PieceSet {
        self.present & PieceSet::army(side).toggled(self.turned)
    }

    /// The pieces and layers that `captor` holds off the board.
    pub(crate) fn prisoners(&self, captor: Side) -> PieceSet {
        self.captured & PieceSet::forces(!captor)
    }

    /// What counts towards the common victory of `captor`: its prisoners, and the pieces it turned.
    pub(crate) fn spoils(&self, captor: Side) -> PieceSet {
        (self.captured | self.turned) & PieceSet::forces(!captor)
    }

    /// The squares of the pieces that may be demanded for the pyramid of `defender`.
    pub(crate) fn ransoms(&self, defender: Side) -> SquareSet {
        match Piece::ransom(defender) {
            proper if self.has(proper) => SquareSet::of(self.square(proper)),
            _ => self.occupied[defender] - SquareSet::of(self.square(Piece::pyramid(defender))),
        }
    }

    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    #[inline]
    pub(super) fn place(&mut self, piece: Piece, square: Square) {
        self.on[square.index()] = piece.index() as u8;
        self.squares[piece.index()] = square;
        self.occupied[piece.side()] |= SquareSet::of(square);
        self.present |= PieceSet::of(piece);
        self.turned |= PieceSet::of_if(piece, piece.is_turned());
        self.hash = self.hash.wrapping_add(piece_key(piece, square.index()));
    }

    #[inline]
    pub(super) fn lift(&mut self, square: Square) -> Option<Piece> {
        let piece = self.at(square)?;
        self.on[square.index()] = VACANT;
        self.occupied[piece.side()] -= SquareSet::of(square);
        self.present -= PieceSet::of(piece);
        self.turned -= PieceSet::of(piece);
        self.hash = self.hash.wrapping_sub(piece_key(piece, square.index()));
        Some(piece)
    }

    /// Moves a piece to an empty square.
    #[inline]
    pub(super) fn shift(&mut self, Step { from, to }: Step) {
        let Some(piece) = self.at(from) else { return };
        self.on.swap(from.index(), to.index());
        self.squares[piece.index()] = to;
        let occupied = &mut self.occupied[piece.side()];
        *occupied = (*occupied - SquareSet::of(from)) | SquareSet::of(to);
        let [left, entered] = [from, to].map(|square| piece_key(piece, square.index()));
        self.hash = self.hash.wrapping_sub(left).wrapping_add(entered);
    }

    pub(super) fn imprison(&mut self, piece: Piece) {
        self.captured |= PieceSet::of(piece);
        self.hash = self.hash.wrapping_add(piece_key(piece, PRISON));
    }
}
