//! How far a set of prisoners is from a common victory.

use super::Weights;
use crate::rithmomachia::piece::pieces;
use crate::rithmomachia::{Piece, Victory};

/// The effort left when a victory can no longer be had.
pub(super) const HOPELESS: i32 = 6_000;

/// A modest number with one, two and three digits, to stand for a prisoner not yet taken.
const LIKELY: [i32; 3] = [6, 30, 110];

/// The effort, as a score, still needed to win with `prisoners` and some of those `at_large`.
///
/// `by_digits` is the effort of one capture of a piece of one, two and three digits.
pub(super) fn effort(
    victory: Victory,
    prisoners: u64,
    at_large: u64,
    by_digits: [i32; 3],
    weights: &Weights,
) -> i32 {
    let shortfall = |value: u16, sum: i32| (i32::from(value) - sum).max(0) * weights.value / 16;
    match victory.figures() {
        [None, count, _] => {
            (i32::from(count.unwrap_or(0)) - prisoners.count_ones() as i32).max(0) * weights.capture
        }
        [Some(value), None, None] => {
            shortfall(value, pieces(prisoners).map(|piece| i32::from(piece.number())).sum())
        }
        [Some(value), count, digits] => {
            let classes = classes(prisoners, at_large);
            let [ones, twos, threes] = &classes;
            let mut least = HOPELESS;
            for three in 0..=threes.most {
                for two in 0..=twos.most {
                    let one = match (digits, count) {
                        (Some(digits), _) => usize::from(digits).checked_sub(2 * two + 3 * three),
                        (_, count) => usize::from(count.unwrap_or(0)).checked_sub(two + three),
                    };
                    let Some(one) = one else { break };
                    if one > ones.most || count.is_some_and(|n| usize::from(n) != one + two + three)
                    {
                        continue;
                    }
                    let (mut captures, mut sum) = (0, 0);
                    for (index, wanted) in [one, two, three].into_iter().enumerate() {
                        let class = &classes[index];
                        let lacking = wanted.saturating_sub(class.held) as i32;
                        captures += lacking * by_digits[index];
                        sum += class.sums[wanted.min(class.held)] + lacking * LIKELY[index];
                    }
                    // With every place filled and the value short, one prisoner must be bettered.
                    let captures =
                        captures.max(i32::from(sum < i32::from(value)) * weights.capture);
                    least = least.min(captures + shortfall(value, sum) / 2);
                }
            }
            least
        }
    }
}

/// The enemy's pieces that have one number of digits.
#[derive(Default)]
struct Class {
    held: usize,
    /// Those held and those at large.
    most: usize,
    /// The sums of the highest so many held.
    sums: [i32; 17],
}

fn classes(mut prisoners: u64, at_large: u64) -> [Class; 3] {
    let mut classes: [Class; 3] = Default::default();
    for piece in pieces(prisoners | at_large) {
        classes[usize::from(piece.digits() - 1)].most += 1;
    }
    while let Some(top) = prisoners.checked_ilog2() {
        let piece = Piece::from_index(top as usize);
        let class = &mut classes[usize::from(piece.digits() - 1)];
        class.sums[class.held + 1] = class.sums[class.held] + i32::from(piece.number());
        class.held += 1;
        prisoners &= !piece.bit();
    }
    classes
}
