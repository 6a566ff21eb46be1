//! Parsing a host's Fluent. The parser recurses without limit, and panics at some escapes, so those are found first.

use fluent_bundle::FluentResource;

use super::sources::LONGEST_MESSAGE;
use super::{Phrase, Resource, say};

const MOST_BRACKETS: usize = 300;

/// The messages, or the offset and the cause of the first fault.
pub fn parse(text: &str) -> Result<Resource, (usize, Phrase)> {
    if let Some(offset) = oversized(text) {
        let most = LONGEST_MESSAGE / 1000;
        return Err((offset, say!("edition-long-message", most = most, brackets = MOST_BRACKETS)));
    }
    let refusal = |offset, detail: &str| (offset, say!("edition-bad-fluent", detail = detail));
    if let Some(offset) = broken_escape(text) {
        return Err(refusal(offset, "Invalid unicode escape sequence"));
    }
    FluentResource::try_new(text.into()).map(Resource::new).map_err(|(_, errors)| {
        let first = &errors[0];
        // A brace that is left open is noticed only on a later line.
        refusal(first.slice.as_ref().unwrap_or(&first.pos).start, &first.to_string())
    })
}

/// For a source that we wrote, or that [`parse`] has passed.
pub fn parse_trusted(source: String) -> Resource {
    FluentResource::try_new(source).unwrap_or_else(|(read, _)| read).into()
}

/// The first entry that is past a limit. Closing brackets are not counted, as one may be mere text.
fn oversized(text: &str) -> Option<usize> {
    let (mut start, mut end, mut brackets) = (0, 0, 0);
    for line in text.split_inclusive('\n') {
        if begins_entry(line) {
            (start, brackets) = (end, 0);
        }
        end += line.len();
        brackets += line.matches(['{', '(']).count();
        if end - start > LONGEST_MESSAGE || brackets > MOST_BRACKETS {
            return Some(start);
        }
    }
    None
}

/// The parser leaves whatever it is in at such a line, if only with an error.
fn begins_entry(line: &str) -> bool {
    let rest =
        line.trim_start_matches(|own: char| own.is_ascii_alphanumeric() || "-_".contains(own));
    line.starts_with('#') || rest.len() < line.len() && rest.trim_start().starts_with('=')
}

/// An escape that is cut short by a letter of several bytes, as `\u00é` is.
fn broken_escape(text: &str) -> Option<usize> {
    text.match_indices('\\').map(|(offset, _)| offset).find(|offset| {
        let mut escape = text[offset + 1..].chars();
        let digits = match escape.next() {
            Some('u') => 4,
            Some('U') => 6,
            _ => 0,
        };
        escape.take(digits).find(|own| !own.is_ascii_hexdigit()).is_some_and(|own| !own.is_ascii())
    })
}
