//! The text in a file's bytes.

use super::{LONGEST_RECORD, RecordError};

/// The longest record in UTF-16, with its mark. One byte more is enough to refuse a file.
pub const LONGEST_FILE: usize = 2 * (LONGEST_RECORD + 1);

/// Reads UTF-8, or the UTF-16 that a byte-order mark announces. No other encoding is guessed at.
pub fn decode(bytes: &[u8]) -> Result<String, RecordError> {
    let text = match bytes {
        _ if bytes.len() > LONGEST_FILE => return Err(RecordError::TooLarge),
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.into()).ok(),
    };
    // UTF-16 with no mark, and UTF-32, pass for text that is full of zeros.
    text.filter(|text| !text.contains('\0')).ok_or(RecordError::Encoding)
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).map(Result::ok).collect()
}
