//! What most cells say, as a few may be mistyped.

use std::collections::BTreeMap;

/// Whether at least so many fifths of the answers are yes, and there are any.
pub fn most(fifths: usize, answers: impl Iterator<Item = bool>) -> bool {
    let (yes, all) = answers.fold((0, 0), |(yes, all), is| (yes + usize::from(is), all + 1));
    all > 0 && yes * 5 >= all * fifths
}

/// The commonest of the values. Of two as common, the greater.
pub fn commonest<T: Ord + Copy>(values: impl Iterator<Item = T>) -> Option<T> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map(|(value, _)| value)
}
