//! A record as it travels in a link: base64url, which messaging programs leave alone.

use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;
use base64::{Engine, alphabet};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::{LONGEST_RECORD, Record, RecordError, mail};

/// The first byte of a link. Those of version 1 are plain text, which begins with no such byte.
const VERSION: u8 = 2;
const LAST_VERSION: u8 = 8;
const FILLER: u8 = 0;
const COMPRESSION: u8 = 9;

/// A link of version 1 that holds the longest record.
const LONGEST_LINK: usize = (LONGEST_RECORD + 1).div_ceil(3) * 4;

/// Words that follow a link are read as more of it, so its last bits may be anything.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&alphabet::URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

impl Record {
    /// The value of `record` in `#/open?record=`.
    pub fn to_link(&self) -> String {
        let packed = compress_to_vec_zlib(unnumbered(&self.to_string()).as_bytes(), COMPRESSION);
        let mut bytes = vec![VERSION];
        // Only a whole group of three bytes can end in `-` or `_`, which chats leave out of a link.
        if (bytes.len() + packed.len()).is_multiple_of(3) {
            bytes.push(FILLER);
        }
        bytes.extend(packed);
        BASE64.encode(bytes)
    }

    /// Reads the value of `record`, however mail has wrapped it and whatever follows it.
    /// Each version marks its own end, so a link that was cut is never taken for a shorter game.
    pub fn from_link(link: &str) -> Result<Record, RecordError> {
        let is_digit = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
        let text = mail::unquote(link);
        let run = text.split(|letter| !is_digit(letter) && !mail::is_gap(letter)).next();
        let words: Vec<&str> = run.unwrap_or_default().split(mail::is_gap).collect();
        let mut digits = words.concat();
        if digits.len() > LONGEST_LINK {
            return Err(RecordError::TooLarge);
        }
        // One digit alone makes no byte.
        if digits.len() % 4 == 1 {
            digits.pop();
        }
        let bytes = BASE64.decode(digits).map_err(|_| RecordError::Link)?;
        let text = match &bytes[..] {
            [VERSION, FILLER, packed @ ..] | [VERSION, packed @ ..] => &inflate(packed)?,
            &[newer, ..] if (VERSION..=LAST_VERSION).contains(&newer) => {
                return Err(RecordError::Newer(newer.into()));
            }
            plain => before_end_mark(plain, &words).ok_or(RecordError::Link)?,
        };
        str::from_utf8(text).map_err(|_| RecordError::Link)?.parse()
    }
}

/// A zlib stream ends itself, with a checksum.
fn inflate(packed: &[u8]) -> Result<Vec<u8>, RecordError> {
    decompress_to_vec_zlib_with_limit(packed, LONGEST_RECORD).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => RecordError::TooLarge,
        _ => RecordError::Link,
    })
}

/// Version 1 closes with `_`, which begins no line of a record.
fn before_end_mark<'a>(plain: &'a [u8], words: &[&str]) -> Option<&'a [u8]> {
    let mark = plain.windows(2).position(|pair| pair == b"\n_");
    let marked = mark.map_or(plain, |place| &plain[..place + 2]);
    // After a cut, the start of a signature can decode as the mark. The true one ends a word.
    let whole = BASE64.encode(marked);
    let mut rest = whole.as_str();
    for word in words {
        rest = rest.strip_prefix(word)?;
        if rest.is_empty() {
            return marked.strip_suffix(b"_");
        }
    }
    None
}

/// The numbers of the turns would be a fifth of a link.
fn unnumbered(text: &str) -> String {
    let lines = text.split_inclusive('\n').map(|line| match line.split_once(". ") {
        Some((number, turns)) if number.parse::<usize>().is_ok() => turns,
        _ => line,
    });
    lines.collect()
}
