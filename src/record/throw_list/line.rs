//! The throws on one line of a list.

use std::ops::Range;

use crate::ludus::{Mode, Throw};

/// Why something in a list is not counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Unreadable,
    /// A number that no die shows.
    Pips,
    /// Too few dice, or too many.
    Count,
    /// Most of the list was thrown in another way.
    Kind(Mode),
    /// A second throw that Karitas had not earned, or not of this kind.
    Unearned,
    /// How often it came up is no whole number, or too large.
    Times,
}

/// A stretch of the line, in bytes.
pub(super) type Span = Range<usize>;

pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || ",;|/.·•*+-–—\"'“”()[]\u{feff}".contains(letter)
}

pub(super) fn is_numeric(word: &str) -> bool {
    word.trim_start_matches('+').starts_with(|first: char| first.is_ascii_digit())
}

/// The length of a leading `Pair 3:`, `12.` or `12)`. `numbered` is the last such number.
pub(super) fn label_length(row: &str, numbered: &mut usize) -> usize {
    if let Some((name, _)) = row.split_once(':')
        && name.trim_start_matches(is_gap).starts_with(char::is_alphabetic)
        && name.matches(char::is_numeric).count() < 3
        && entries(name, &words(name, 0)).iter().all(|(_, throw)| throw.is_err())
    {
        return name.len() + 1;
    }
    let Some((label, rest)) = row.split_once(['.', ')', ':']) else { return 0 };
    let digits = label.trim_start_matches(is_gap);
    match digits.parse() {
        // `136.` is a throw, unless the line before was number 135.
        Ok(number)
            if rest.starts_with(char::is_whitespace)
                && !rest.trim().is_empty()
                && (digits.parse::<Throw>().is_err() || number == *numbered + 1) =>
        {
            *numbered = number;
            label.len() + 1
        }
        _ => 0,
    }
}

/// What stands between the gaps, after so many bytes.
pub(super) fn words(row: &str, from: usize) -> Vec<Span> {
    let mut words: Vec<Span> = Vec::new();
    for (at, letter) in row.char_indices().skip_while(|&(at, _)| at < from) {
        let open = words.last_mut().filter(|word| word.end == at);
        // `+136` is a second throw, and `1+3+6` a first.
        let is_sign =
            letter == '+' && row[at + 1..].starts_with(|next: char| next.is_ascii_digit());
        match open {
            Some(word) if !is_gap(letter) => word.end += letter.len_utf8(),
            None if is_sign || !is_gap(letter) => words.push(at..at + letter.len_utf8()),
            _ => {}
        }
    }
    words
}

/// Groups a line's words into throws or flaws, each with its span. No word is dropped.
pub(super) fn entries(row: &str, mut words: &[Span]) -> Vec<(Span, Result<Throw, Flaw>)> {
    let text = |words: &[Span]| words.iter().map(|word| &row[word.clone()]).collect::<String>();
    let mut entries = Vec::new();
    while !words.is_empty() {
        let run = dice_in_a_row(row, words).max(1);
        // Where a die is missing nobody can tell which, so the whole run is in doubt.
        let size = if run.is_multiple_of(3) { 3 } else { run };
        for _ in 0..run / size {
            let has_face = words.get(size).is_some_and(|next| {
                row[next.clone()].starts_with(char::is_alphabetic)
                    && matches!(text(&words[..=size]).parse(), Ok(Throw::Letters(..)))
            });
            let (own, rest) = words.split_at(size + usize::from(has_face));
            entries.push((own[0].start..own[own.len() - 1].end, throw(&text(own))));
            words = rest;
        }
    }
    // A remark of several words is one fault.
    entries.dedup_by(|(span, next), (before, own)| {
        let is_remark =
            *own == Err(Flaw::Unreadable) && next == own && !is_numeric(&row[span.clone()]);
        before.end = if is_remark { span.end } else { before.end };
        is_remark
    });
    entries
}

/// How many of the first words are single dice with like gaps between: two in `1 3, 2 4 5`.
fn dice_in_a_row(row: &str, words: &[Span]) -> usize {
    let is_die = |word: &Span| {
        let number = row[word.clone()].trim_start_matches('+');
        is_numeric(number) && !number[1..].contains(|next: char| next.is_ascii_digit())
    };
    let gap = |pair: &[Span]| row[pair[0].end..pair[1].start].replace([' ', '\u{a0}'], "");
    if !is_die(&words[0]) {
        return 0;
    }
    let goes_on = |pair: &&[Span]| {
        is_die(&pair[1])
            && !row[pair[0].clone()].ends_with(char::is_alphabetic)
            && !row[pair[1].clone()].starts_with('+')
            && gap(pair) == gap(words)
    };
    1 + words.windows(2).take_while(goes_on).count()
}

pub(super) fn throw(text: &str) -> Result<Throw, Flaw> {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    text.parse().map_err(|_| match digits {
        3 if text[..3].contains(['0', '7', '8', '9']) => Flaw::Pips,
        1.. if digits != 3 && digits == text.len() => Flaw::Count,
        _ => Flaw::Unreadable,
    })
}
