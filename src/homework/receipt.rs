//! What a pupil hands in, and finding those of a class amid other text.

use std::fmt;

use super::migration::read_lines;
use super::packing::{pack, unpack};
use super::{Assignment, Pupil, Work, digest};
use crate::text::{Phrase, say};

const VERSION: u32 = 2;
const OPENING: &str = "[cloister";
const CLOSING: &str = ":end]";

pub const MOST_RECEIPTS: usize = 10_000;
/// In bytes.
pub const LONGEST_PASTE: usize = 20_000_000;

/// It holds its assignment, so the teacher needs nothing else to check it.
#[derive(Clone, Debug, PartialEq)]
pub struct Receipt {
    pub assignment: Assignment,
    pub work: Work,
}

/// A receipt, or what is left of one, in a longer text. It is unpacked only when it is asked for.
pub struct Found<'a> {
    /// Its line, and its first byte.
    pub place: (usize, usize),
    /// The words before it, which name it if it cannot be read.
    pub label: &'a str,
    version: u32,
    packed: &'a str,
}

impl Found<'_> {
    /// The assignment, the first line, and the work.
    fn unpack(&self) -> Option<(Assignment, String, String)> {
        let text = unpack(self.packed).filter(|_| self.version <= VERSION)?;
        let [first, title, tasks, own, work] = *text.splitn(5, '\n').collect::<Vec<_>>() else {
            return None;
        };
        let id = if self.version == VERSION { first } else { "" };
        Some((Assignment::new(title, tasks, own).ok()?.with_id(id), first.into(), work.into()))
    }

    pub fn assignment(&self) -> Option<Assignment> {
        Some(self.unpack()?.0)
    }

    pub fn receipt(&self) -> Result<Receipt, Phrase> {
        if self.version > VERSION {
            return Err(say!("bad-record-newer", version = self.version));
        }
        let read = self.unpack().and_then(|(assignment, first, work)| {
            let work = match self.version {
                VERSION => serde_json::from_str(&work).ok()?,
                _ => read_lines(&work, &Pupil::new(&first), &assignment)?,
            };
            Some(Receipt { assignment, work })
        });
        read.ok_or_else(|| say!("receipt-damaged"))
    }

    /// The same for two copies of one receipt, however they are wrapped.
    pub(super) fn fingerprint(&self) -> u64 {
        digest(&self.packed.replace(|letter: char| !letter.is_ascii_alphanumeric(), ""))
    }
}

/// The name stands in clear as well, so that a damaged receipt can be traced.
impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (id, fields) = (&self.assignment.id, self.assignment.fields().join("\n"));
        let packed = pack(&format!("{id}\n{fields}\n{}", self.work.json()));
        let name = self.work.pupil.name().replace(['[', ']'], "");
        writeln!(f, "{name}\n{OPENING}{VERSION}:{packed}{CLOSING}")
    }
}

impl Receipt {
    pub fn too_many() -> Phrase {
        say!("receipts-too-many", most = MOST_RECEIPTS, size = LONGEST_PASTE / 1_000_000)
    }

    /// Every receipt in a text, and every end of one whose start is missing.
    pub fn find_all(text: &str) -> Result<Vec<Found<'_>>, Phrase> {
        let openings = || text.match_indices(OPENING).filter_map(|(at, _)| opening(text, at));
        if text.len() > LONGEST_PASTE || openings().nth(MOST_RECEIPTS).is_some() {
            return Err(Receipt::too_many());
        }
        let (mut found, mut line, mut passed) = (Vec::new(), 1, 0);
        let (mut openings, mut ends) =
            (openings().peekable(), text.match_indices(CLOSING).peekable());
        let mut read_to = 0;
        loop {
            while ends.next_if(|&(end, _)| end < read_to).is_some() {}
            let next_start = openings.peek().map_or(text.len(), |opening| opening.0);
            let (at, version, packed) = match ends.next_if(|&(end, _)| end < next_start) {
                Some((end, _)) => (end, VERSION, ""),
                None => {
                    let Some((start, version, body)) = openings.next() else { return Ok(found) };
                    let until = openings.peek().map_or(text.len(), |opening| opening.0);
                    let packed = text[body..until].split([':', ']']).next().unwrap_or_default();
                    read_to = body + packed.len() + 1;
                    (start, version, packed)
                }
            };
            if found.len() == MOST_RECEIPTS {
                return Err(Receipt::too_many());
            }
            let before = &text[passed..at];
            (line, passed) = (line + before.matches('\n').count(), at);
            found.push(Found { place: (line, at), label: last_words(before), version, packed });
        }
    }
}

/// Where a receipt starts, its version, and where its digits start.
fn opening(text: &str, at: usize) -> Option<(usize, u32, usize)> {
    let rest = &text[at + OPENING.len()..];
    let digits = rest.bytes().take(9).take_while(u8::is_ascii_digit).count();
    rest[digits..].starts_with(':').then_some(())?;
    Some((at, rest[..digits].parse().ok()?, at + OPENING.len() + digits + 1))
}

fn last_words(text: &str) -> &str {
    let is_gap = |letter: char| letter.is_whitespace() || letter == '>';
    text.trim_end_matches(is_gap).lines().next_back().unwrap_or_default().trim_matches(is_gap)
}
