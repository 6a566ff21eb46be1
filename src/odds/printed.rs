//! Figures as Cardoso (2023) prints them. They are only ever shown beside the computed ones.

use crate::ludus::Virtue;

/// Her Table 3 in thousandths of a per cent, in Wibold's order. Table 4 repeats some of them.
#[rustfmt::skip]
const TABLE_3: [u16; 56] = [
    334, 231, 694, 116, 1042, 694, 694, 694, 231, 347, 347, 463, 347, 694,
    347, 1042, 1042, 347, 1042, 1389, 694, 347, 694, 694, 694, 116, 231, 463,
    694, 694, 231, 694, 463, 1042, 694, 463, 231, 926, 463, 347, 231, 347,
    694, 1042, 1042, 1042, 231, 1042, 1042, 1389, 694, 1042, 347, 1042, 1042, 347,
];

/// The chance that she gives a virtue.
pub(super) fn chance(virtue: Virtue) -> f64 {
    f64::from(TABLE_3[virtue.index()]) / 1e5
}

/// Her figure for a virtue, or `None` if it equals `computed` after rounding.
pub(super) fn differing(virtue: Virtue, computed: f64) -> Option<f64> {
    ((computed * 1e5).round() as u16 != TABLE_3[virtue.index()]).then(|| chance(virtue))
}
