//! Reading the value of an option. A bad one is refused in words.

use std::ops::RangeInclusive;

use crate::record::read_switch;
use crate::text::{Arg, Phrase, say};

pub(super) fn whole(text: &str, range: RangeInclusive<u32>) -> Result<u32, Phrase> {
    let (least, most) = (*range.start(), *range.end());
    let number = text.trim().parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| say!("bad-figure", text = Arg::quote(text), least = least, most = most))
}

/// The place of the choice that the text names, in any letter case.
pub(super) fn one_of(text: &str, choices: &[&str]) -> Result<usize, Phrase> {
    let place = choices.iter().position(|choice| choice.eq_ignore_ascii_case(text.trim()));
    place.ok_or_else(|| Phrase::not_one_of(text, &choices.join(", ")))
}

pub(super) fn switch(text: &str) -> Result<bool, Phrase> {
    read_switch(text).map_err(|error| Phrase::from(&error))
}
