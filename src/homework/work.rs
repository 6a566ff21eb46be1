//! A pupil, and their answers so far.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{digest, one_line};

pub const LONGEST_PUPIL: usize = 60;
/// Far more than the longest assignment and all its answers.
const LONGEST_TEXT: usize = 32 << 10;
/// The prefix of the work as it is stored, here or on a platform.
const VERSION: &str = "1:";

/// A name, on one line. It is empty until the pupil has given it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pupil(String);

impl Pupil {
    pub fn new(name: &str) -> Pupil {
        Pupil(one_line(name).chars().take(LONGEST_PUPIL).collect::<String>().trim_end().into())
    }

    pub fn name(&self) -> &str {
        &self.0
    }

    pub fn is_named(&self) -> bool {
        !self.0.is_empty()
    }

    /// The same for `Ada Lovelace`, `ada lovelace` and a platform's `Lovelace, Ada`.
    pub fn seed(&self) -> u64 {
        let name = self.0.to_lowercase();
        name.split([' ', ','])
            .filter(|word| !word.is_empty())
            .map(digest)
            .fold(0, u64::wrapping_add)
    }
}

/// The work on one step, puzzle or question.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort {
    pub wrong: u16,
    pub hints: u16,
    /// The turns that solved an exercise, or what was last checked in a question's blanks.
    pub answer: String,
}

/// Each effort, by the id of its part.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Work(Vec<(String, Effort)>);

impl Work {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn on(&self, part: &str) -> Effort {
        self.0.iter().find(|(id, _)| id == part).map(|(_, own)| own.clone()).unwrap_or_default()
    }

    /// Adds to the counts. An answer takes the place of the last.
    pub fn add(&mut self, part: &str, more: Effort) {
        let before = self.on(part);
        let effort = Effort {
            wrong: before.wrong.saturating_add(more.wrong),
            hints: before.hints.saturating_add(more.hints),
            answer: if more.answer.is_empty() { before.answer } else { one_line(&more.answer) },
        };
        self.0.retain(|(id, _)| id != part);
        self.0.push((part.into(), effort));
    }

    /// A line for each part: its id, the wrong answers, the hints and the answer.
    pub(super) fn lines(&self) -> String {
        let line = |(id, own): &(String, Effort)| {
            format!("{id} {} {} {}\n", own.wrong, own.hints, own.answer)
        };
        self.0.iter().map(line).collect()
    }

    pub(super) fn from_lines(lines: &str) -> Option<Work> {
        let effort = |line: &str| {
            let mut fields = line.splitn(4, ' ');
            let (id, wrong, hints) = (fields.next()?, fields.next()?, fields.next()?);
            let (wrong, hints) = (wrong.parse().ok()?, hints.parse().ok()?);
            Some((id.into(), Effort { wrong, hints, answer: fields.next()?.into() }))
        };
        lines.lines().map(effort).collect::<Option<_>>().map(Work)
    }

    /// As it is stored, in this browser or by a learning platform.
    pub fn stored(&self) -> String {
        format!("{VERSION}{}", pack(&self.lines()))
    }

    /// `None` if the text is damaged, or of a later version.
    pub fn from_stored(text: &str) -> Option<Work> {
        match text {
            "" => Some(Work::default()),
            _ => Work::from_lines(&unpack(text.strip_prefix(VERSION)?)?),
        }
    }
}

/// Compresses with zlib, which has a checksum, into base 64. A chat would take base64url's `_` for italics.
pub(super) fn pack(text: &str) -> String {
    STANDARD_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9))
}

/// Reverses [`pack`], skipping whatever line wrapping and quoting have inserted.
pub(super) fn unpack(packed: &str) -> Option<String> {
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || b"+/".contains(byte);
    let digits: Vec<u8> = packed.bytes().filter(is_digit).take(2 * LONGEST_TEXT).collect();
    let bytes = STANDARD_NO_PAD.decode(digits).ok()?;
    String::from_utf8(decompress_to_vec_zlib_with_limit(&bytes, LONGEST_TEXT).ok()?).ok()
}
