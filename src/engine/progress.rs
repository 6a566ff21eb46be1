//! How far a side is from its victory, and the game from a draw.

use super::PRISONER;
use super::score::FORCED;
use super::weights::Tuning;
use crate::rithmomachia::Victory;
use crate::rithmomachia::bitsets::PieceSet;

/// The effort left when a victory can no longer be had.
pub(super) const HOPELESS: i32 = 6_000;

/// A modest number with one, two and three digits, to stand for a prisoner not yet taken.
const LIKELY: [i32; 3] = [6, 30, 110];

/// Plain moves in a row after which a capture is wanted for its own sake.
const HUNGRY_AFTER: i32 = 20;

/// Plain moves in a row after which an advantage starts to fade towards the draw.
const FADING_AFTER: i32 = 40;

/// What any capture is worth for putting off the draw, after so many plain moves.
pub(super) fn hunger(idle: i32, weights: &Tuning) -> i32 {
    weights.hunger * (idle - HUNGRY_AFTER).max(0) / 4
}

/// The danger from an attack as it is further off: `now`, then `soon`, dwindling by `decay` 64ths.
pub(super) fn dwindling(now: i32, soon: i32, decay: i32) -> impl Iterator<Item = i32> {
    let later = std::iter::successors(Some(soon << 8), move |last| Some(last * decay.min(64) / 64));
    std::iter::once(now).chain(later.map(|share| share >> 8))
}

/// What is left of a score after so many plain moves.
#[inline]
pub(super) fn faded(score: i32, quiet: u8) -> i32 {
    score.clamp(-FORCED / 2, FORCED / 2) * (128 - (i32::from(quiet) - FADING_AFTER).max(0)) / 128
}

/// The score for an effort still needed. The last steps to a victory count for more than the first.
#[inline]
pub(super) fn nearness(effort: i32, weights: &Tuning) -> i32 {
    weights.closing * PRISONER / (effort + PRISONER) - effort
}

/// The effort, as a score, still needed to win with `prisoners` and some of those `at_large`.
///
/// `by_digits` is the effort of one capture of a piece of one, two and three digits.
pub(super) fn effort(
    victory: Victory,
    prisoners: PieceSet,
    at_large: PieceSet,
    by_digits: [i32; 3],
    weights: &Tuning,
) -> i32 {
    let shortfall = |value: u16, sum: i32| (i32::from(value) - sum).max(0) * weights.value / 16;
    match victory.figures() {
        [None, count, _] => {
            (i32::from(count.unwrap_or(0)) - prisoners.len() as i32).max(0) * weights.capture
        }
        [Some(value), None, None] => {
            shortfall(value, prisoners.map(|piece| i32::from(piece.number())).sum())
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
    /// How many there are, prisoners and free pieces together.
    most: usize,
    /// At index n, the sum of the n highest prisoners.
    sums: [i32; 20],
}

fn classes(prisoners: PieceSet, at_large: PieceSet) -> [Class; 3] {
    let mut classes: [Class; 3] = Default::default();
    for (class, members) in classes.iter_mut().zip(PieceSet::BY_DIGITS) {
        class.most = ((prisoners | at_large) & members).len();
    }
    for piece in prisoners.descending() {
        let class = &mut classes[usize::from(piece.digits() - 1)];
        class.sums[class.held + 1] = class.sums[class.held] + i32::from(piece.number());
        class.held += 1;
    }
    classes
}
