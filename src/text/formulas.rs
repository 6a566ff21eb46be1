//! Finds the sums, rows of numbers, written turns and Latin names among a sentence's words.
//!
//! They are found in the finished text, so a translator has nothing to mark.

use std::ops::Range;

use super::marks::MARKS;

const SIGNS: [char; 3] = ['+', '−', '×'];
const COMMAS: [char; 2] = [',', '،'];
const STOPS: [char; 7] = [',', '،', '.', ':', ';', '؛', '?'];

/// Two numbers with a comma between them are more often the end of one clause and the start of the next.
const SHORTEST_ROW: usize = 3;

/// Their places, in order, in a stretch that has no right-to-left letter.
pub(super) fn find(text: &str) -> Vec<Range<usize>> {
    let terms: Vec<_> = clauses(text).filter_map(|clause| term(text, clause)).collect();
    let of = |term: &Range<usize>| &text[term.clone()];
    let has_letter = |term: &Range<usize>| of(term).contains(char::is_alphabetic);
    let is_number = |term: &Range<usize>| {
        of(term).trim_start_matches(SIGNS).chars().all(|digit| digit.is_ascii_digit())
    };
    let belong_together = |a: &Range<usize>, b: &Range<usize>| {
        let has_comma =
            text[a.end..b.start].replace(MARKS, "").trim_end().strip_prefix(COMMAS) == Some("");
        has_letter(a) && has_letter(b) || is_number(a) && is_number(b) && has_comma
    };
    let whole = |group: &[Range<usize>]| {
        let is_plain = is_number(&group[0]) && !of(&group[0]).starts_with(SIGNS);
        if is_plain && group.len() < SHORTEST_ROW {
            return None;
        }
        with_brackets(text, group[0].start..group.last()?.end)
    };
    terms.chunk_by(belong_together).filter_map(whole).collect()
}

/// A clause ends with a word that ends in a stop. The colon of `4 : 2` stands alone, and so ends none.
fn clauses(text: &str) -> impl Iterator<Item = Range<usize>> {
    let (mut start, mut end) = (0, 0);
    text.split_inclusive(' ').filter_map(move |word| {
        let is_first = end == 0;
        end += word.len();
        let word = word.trim_end().trim_end_matches(MARKS);
        let is_last = word.ends_with(STOPS) && (word != ":" || is_first) || end == text.len();
        is_last.then(|| std::mem::replace(&mut start, end)..end)
    })
}

/// From a clause's first figure or letter to its last, with any sign that touches them.
fn term(text: &str, clause: Range<usize>) -> Option<Range<usize>> {
    let is_filler = |letter: char| !letter.is_alphanumeric();
    let words = &text[clause.clone()];
    let (head, tail) = words.split_at(words.find(char::is_alphanumeric)?);
    let start = head.strip_suffix(SIGNS).unwrap_or(head).len();
    let end = head.len() + tail.trim_end_matches(is_filler).len();
    let percent = usize::from(words[end..].starts_with('%'));
    Some(clause.start + start..clause.start + end + percent)
}

/// Takes in the brackets that pair with its own. `None` if they lie further off, where the browser pairs them better.
fn with_brackets(text: &str, Range { mut start, mut end }: Range<usize>) -> Option<Range<usize>> {
    let mut open = 0;
    for letter in text[start..end].chars() {
        match letter {
            '(' => open += 1,
            ')' if open > 0 => open -= 1,
            ')' => start = text[..start].trim_end_matches(MARKS).strip_suffix('(')?.len(),
            _ => {}
        }
    }
    for _ in 0..open {
        let rest =
            text[end..].trim_start_matches(|letter| letter == '!' || MARKS.contains(&letter));
        end = text.len() - rest.strip_prefix(')')?.len();
    }
    Some(start..end)
}
