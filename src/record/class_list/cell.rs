//! What one cell of a class list holds.

use crate::record::table::has_digit;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Name,
    /// A class such as `7b`, a date, or a single letter.
    Code,
    Number,
    Mail,
}

pub(super) fn kind(cell: &str) -> Kind {
    let is_worded = |word: &str| {
        let letters = word.trim_start_matches(['<', '(']).chars().take_while(|&own| is_letter(own));
        let least = if has_digit(word) { 3 } else { 2 };
        letters.map(char::len_utf8).sum::<usize>() >= least || word.contains('\'')
    };
    match name_in(cell) {
        Some(name) if name.split(' ').any(is_worded) => Kind::Name,
        None if cell.contains('@') => Kind::Mail,
        None if has_digit(cell) => Kind::Number,
        _ => Kind::Code,
    }
}

/// The cell without numbering or e-mail addresses, if that leaves a letter.
pub(super) fn name_in(cell: &str) -> Option<String> {
    let words = without_number(tidy(cell)).split_inclusive([' ', ',']);
    let name: String = words.filter(|word| !word.contains('@')).collect();
    name.contains(is_letter).then(|| tidy(&name).into())
}

fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic() || !letter.is_ascii() && !letter.is_whitespace()
}

pub(super) fn is_numbered(cell: &str) -> bool {
    without_number(cell).len() < cell.len()
}

/// Strips `12.`, `12)`, `12 -`, `a)` or a bullet.
fn without_number(cell: &str) -> &str {
    if let [b'a'..=b'z' | b'A'..=b'Z', b')', b' ', ..] = cell.as_bytes() {
        return &cell["a)".len()..];
    }
    let rest = cell.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks: &[char] = match rest.len() < cell.len() {
        true => &['.', ')', ':', ',', '-', '–', 'º'],
        false => &['-', '–', '•', '*'],
    };
    let rest = rest.trim_start();
    if rest.starts_with(marks) { rest.trim_start_matches(marks) } else { cell }
}

pub(super) fn tidy(cell: &str) -> &str {
    let cell = cell.trim_matches(|letter: char| letter.is_whitespace() || ",;".contains(letter));
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}
