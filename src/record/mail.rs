//! Undoing what mail and chat programs do to a link.

use percent_encoding::percent_decode_str;

/// Whether wrapping or quoting may have put this letter inside a link.
pub(super) fn is_gap(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '>' | '\u{ad}' | '\u{200b}' | '\u{feff}')
}

/// Takes the quote marks off the lines, and decodes escapes.
pub(super) fn unquote(text: &str) -> String {
    let lines: Vec<&str> = text.lines().map(|line| line.trim_matches(is_gap)).collect();
    percent_decode_str(&lines.join("\n")).decode_utf8_lossy().into()
}
