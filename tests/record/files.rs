//! A file is read in the encoding that it names, or refused.

use cloister::record::{LONGEST_FILE, RecordError, decode};

const TEXT: &str = "[Even \"Ève 𝔄\"]\r\nf4-f5";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn utf_8_and_marked_utf_16_are_read() {
    let marked = format!("\u{feff}{TEXT}");
    let (little, big) = (utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes));
    for bytes in [TEXT.as_bytes(), marked.as_bytes(), &little, &big] {
        assert_eq!(decode(bytes).as_deref(), Ok(TEXT));
    }
}

#[test]
fn no_letter_is_replaced_in_silence() {
    for bytes in [
        &b"[Even \"\xc8ve\"]"[..],
        &utf16("f4-f5", u16::to_le_bytes),
        b"\xff\xfef\x004",
        b"\xff\xfe\x00\xd8",
        b"\xff\xfe\0\0f\0\0\0",
    ] {
        assert_eq!(decode(bytes), Err(RecordError::Encoding), "{bytes:?}");
    }
    assert_eq!(decode(&vec![0xc3; LONGEST_FILE + 1]), Err(RecordError::TooLarge));
}
