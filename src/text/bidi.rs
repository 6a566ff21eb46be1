//! Keeps someone's text from changing the direction of the words around it.
//!
//! Unicode's own marks of isolation would end up in file names, spreadsheets and the clipboard.

/// The text without the invisible characters that set a direction, such as U+202E.
pub fn without_controls(text: &str) -> String {
    text.replace(is_control, "")
}

fn is_control(letter: char) -> bool {
    matches!(letter, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Whether it needs a `<bdi>`. No script before Hebrew runs from right to left, and isolating one that does not is harmless.
pub fn needs_isolating(text: &str) -> bool {
    text.contains(|letter: char| letter >= '\u{590}' && letter.is_alphanumeric())
}
