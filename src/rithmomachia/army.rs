//! The numbers of the two armies and the squares that they start on.

use super::Shape::{self, Circle as C, Pyramid as P, Square as S, Triangle as T};

/// Even's 24 pieces and then Odd's, each by number and shape, with the file and rank
/// (from zero) that it has in the `back` array.
#[rustfmt::skip]
pub(super) const PIECES: [(Shape, u16, i8, i8); 48] = [
    (C, 2, 5, 3), (C, 4, 4, 3), (C, 4, 5, 2), (C, 6, 3, 3), (T, 6, 6, 2), (C, 8, 2, 3),
    (T, 9, 7, 2), (S, 15, 7, 1), (C, 16, 4, 2), (T, 20, 4, 1), (T, 25, 5, 1), (S, 25, 7, 0),
    (C, 36, 3, 2), (T, 42, 3, 1), (S, 45, 6, 1), (T, 49, 2, 1), (C, 64, 2, 2), (T, 72, 1, 2),
    (T, 81, 0, 2), (S, 81, 6, 0), (P, 91, 1, 1), (S, 153, 0, 1), (S, 169, 1, 0), (S, 289, 0, 0),

    (C, 3, 2, 12), (C, 5, 3, 12), (C, 7, 4, 12), (C, 9, 5, 12), (C, 9, 2, 13), (T, 12, 1, 13),
    (T, 16, 0, 13), (C, 25, 3, 13), (S, 28, 0, 14), (T, 30, 3, 14), (T, 36, 2, 14), (C, 49, 4, 13),
    (S, 49, 0, 15), (T, 56, 4, 14), (T, 64, 5, 14), (S, 66, 1, 14), (C, 81, 5, 13), (T, 90, 6, 13),
    (T, 100, 7, 13), (S, 120, 6, 14), (S, 121, 1, 15), (P, 190, 7, 14), (S, 225, 6, 15), (S, 361, 7, 15),
];

pub(super) const EVEN_LAYERS: [u16; 6] = [36, 25, 16, 9, 4, 1];
pub(super) const ODD_LAYERS: [u16; 5] = [64, 49, 36, 25, 16];
