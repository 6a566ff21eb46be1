//! Where every piece is. One type owns the squares, the masks and the hash, so they cannot drift.

use super::piece::army_mask;
use super::{BySide, Piece, Side, Square};

#[derive(Clone, Copy)]
pub(crate) struct Board {
    on: [Option<Piece>; 128],
    /// Stale for a piece that is not in `present`.
    squares: [Square; 48],
    occupied: BySide<u128>,
    present: u64,
    captured: u64,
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
    key((piece.canonical().index() * 256 + place) as u64)
}

impl Board {
    pub(super) const EMPTY: Board = Board {
        on: [None; 128],
        squares: [Square::from_index(0); 48],
        occupied: BySide { even: 0, odd: 0 },
        present: 0,
        captured: 0,
        hash: 0,
    };

    pub(crate) fn at(&self, square: Square) -> Option<Piece> {
        self.on[square.index()]
    }

    /// The square of a piece known to be on the board.
    pub(crate) fn square(&self, piece: Piece) -> Square {
        self.squares[piece.index()]
    }

    pub(crate) fn has(&self, piece: Piece) -> bool {
        self.present & piece.bit() != 0
    }

    pub(crate) fn occupied(&self) -> u128 {
        self.occupied.even | self.occupied.odd
    }

    pub(crate) fn occupied_by(&self, side: Side) -> u128 {
        self.occupied[side]
    }

    /// The mask of a side's pieces on the board.
    pub(crate) fn army(&self, side: Side) -> u64 {
        self.present & army_mask(side)
    }

    /// The mask of the prisoners that `captor` holds.
    pub(crate) fn prisoners(&self, captor: Side) -> u64 {
        self.captured & army_mask(!captor)
    }

    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    pub(super) fn place(&mut self, piece: Piece, square: Square) {
        self.on[square.index()] = Some(piece);
        self.squares[piece.index()] = square;
        self.occupied[piece.side()] |= square.bit();
        self.present |= piece.bit();
        self.hash = self.hash.wrapping_add(piece_key(piece, square.index()));
    }

    pub(super) fn lift(&mut self, square: Square) -> Option<Piece> {
        let piece = self.on[square.index()].take()?;
        self.occupied[piece.side()] &= !square.bit();
        self.present &= !piece.bit();
        self.hash = self.hash.wrapping_sub(piece_key(piece, square.index()));
        Some(piece)
    }

    pub(super) fn imprison(&mut self, piece: Piece) {
        self.captured |= piece.bit();
        self.hash = self.hash.wrapping_add(piece_key(piece, PRISON));
    }
}
