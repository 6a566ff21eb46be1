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

/// The fragment of the first link in a text, and then the same with each further line that may belong to it.
pub fn links(text: &str) -> impl Iterator<Item = String> {
    const MOST_LINES: usize = 100;
    const LONGEST_LINE: usize = 10_000;
    // A mail filter may have put the link inside one of its own.
    let text = if text.contains("#/") { text.into() } else { unquote(text) };
    let lines = text.find("#/").into_iter().flat_map(|start| text[start..].lines());
    let (mut link, mut longer) = (String::new(), Vec::new());
    for line in lines.map(|line| line.trim_matches(is_gap)).take(MOST_LINES) {
        let word = line.split(is_gap).next().unwrap_or_default();
        if word.is_empty() || word.len() > LONGEST_LINE {
            break;
        }
        link += word;
        longer.push(link.clone());
        if word != line {
            break;
        }
    }
    longer.into_iter()
}
