//! What a pupil hands in, and finding those of a class amid other text.

use std::fmt;

use super::work::{pack, unpack};
use super::{Assignment, Pupil, Work};
use crate::text::{Arg, Phrase, say};

const VERSION: u32 = 1;
const OPENING: &str = "[cloister";
const CLOSING: &str = ":end]";

pub const MOST_RECEIPTS: usize = 10_000;
/// In bytes.
pub const LONGEST_PASTE: usize = 20_000_000;

/// It holds its assignment, so the teacher needs nothing else to check it.
#[derive(Clone, Debug, PartialEq)]
pub struct Receipt {
    pub pupil: Pupil,
    pub assignment: Assignment,
    pub work: Work,
}

/// A receipt, or what is left of one, in a longer text.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub line: usize,
    /// The pupil's name or, if the receipt cannot be read, the words before it.
    pub label: String,
    pub receipt: Result<Receipt, Phrase>,
}

impl Found {
    /// An error message with the receipt's line, its label and the `cause`.
    pub fn fault(&self, cause: Phrase) -> Phrase {
        let cause = match self.label.as_str() {
            "" => cause,
            label => say!("receipt-of", name = Arg::quote(label), cause = cause),
        };
        say!("bad-line", line = self.line, cause = cause)
    }
}

/// The name stands in clear as well, so that a damaged receipt can be traced.
impl fmt::Display for Receipt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (name, fields) = (self.pupil.name(), self.assignment.fields().join("\n"));
        let packed = pack(&format!("{name}\n{fields}\n{}", self.work.lines()));
        writeln!(f, "{}\n{OPENING}{VERSION}:{packed}{CLOSING}", name.replace(['[', ']'], ""))
    }
}

impl Receipt {
    fn read(version: u32, packed: &str) -> Result<Receipt, Phrase> {
        let read = || {
            let text = unpack(packed)?;
            let [name, title, tasks, own, work] = *text.splitn(5, '\n').collect::<Vec<_>>() else {
                return None;
            };
            let assignment = Assignment::new(title, tasks, own).ok()?;
            Some(Receipt { pupil: Pupil::new(name), assignment, work: Work::from_lines(work)? })
        };
        match version {
            ..=VERSION => read().ok_or_else(|| say!("receipt-damaged")),
            _ => Err(say!("bad-record-newer", version = version)),
        }
    }

    /// Every receipt in a text, and every end of one whose start is missing.
    pub fn find_all(text: &str) -> Result<Vec<Found>, Phrase> {
        let too_many =
            || say!("receipts-too-many", most = MOST_RECEIPTS, size = LONGEST_PASTE / 1_000_000);
        let openings = || text.match_indices(OPENING).filter_map(|(at, _)| opening(text, at));
        if text.len() > LONGEST_PASTE || openings().nth(MOST_RECEIPTS).is_some() {
            return Err(too_many());
        }
        let (mut found, mut line, mut passed) = (Vec::new(), 1, 0);
        let (mut openings, mut ends) =
            (openings().peekable(), text.match_indices(CLOSING).peekable());
        let mut read_to = 0;
        loop {
            while ends.next_if(|&(end, _)| end < read_to).is_some() {}
            let next_start = openings.peek().map_or(text.len(), |opening| opening.0);
            let (at, receipt) = match ends.next_if(|&(end, _)| end < next_start) {
                Some((end, _)) => (end, Err(say!("receipt-damaged"))),
                None => {
                    let Some((start, version, body)) = openings.next() else { return Ok(found) };
                    let until = openings.peek().map_or(text.len(), |opening| opening.0);
                    let packed = text[body..until].split([':', ']']).next().unwrap_or_default();
                    read_to = body + packed.len() + 1;
                    (start, Receipt::read(version, packed))
                }
            };
            if found.len() == MOST_RECEIPTS {
                return Err(too_many());
            }
            let before = &text[passed..at];
            (line, passed) = (line + before.matches('\n').count(), at);
            let label = match &receipt {
                Ok(receipt) => receipt.pupil.name(),
                Err(_) => last_words(before),
            };
            found.push(Found { line, label: label.into(), receipt });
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
