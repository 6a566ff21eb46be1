//! The one reader of whatever is pasted, dropped or opened.

use super::{Record, RecordError, mail};

/// A record from outside.
#[derive(Clone, Debug, PartialEq)]
pub struct Pasted {
    pub record: Record,
    /// Nobody edits a link, so one with fewer turns than the stored game is old.
    /// A text with fewer may have been cut back on purpose.
    pub is_link: bool,
    /// The link's `turn` option.
    pub turn: Option<usize>,
}

impl Record {
    /// Reads a record's text, or else the first link to a record anywhere in the text.
    pub fn from_pasted(text: &str) -> Result<Pasted, RecordError> {
        match text.parse() {
            Ok(record) => Ok(Pasted { record, is_link: false, turn: None }),
            Err(error) => {
                mail::unquote(text).split('?').skip(1).find_map(read_query).unwrap_or(Err(error))
            }
        }
    }
}

/// `None` if the query is not that of a link to a record.
fn read_query(query: &str) -> Option<Result<Pasted, RecordError>> {
    let option = |name: &str| {
        query.split('&').filter_map(|pair| pair.split_once('=')).find_map(|(known, value)| {
            // An address copied out of a page's source has `&amp;` for `&`.
            let known = known.replace(mail::is_gap, "");
            known.trim_start_matches("amp;").eq_ignore_ascii_case(name).then_some(value)
        })
    };
    let record = Record::from_link(option("record")?);
    let turn = option("turn").and_then(leading_number);
    Some(record.map(|record| Pasted { record, is_link: true, turn }))
}

/// A line may break inside the number, but a blank line ends it.
fn leading_number(value: &str) -> Option<usize> {
    let joined: String = value.trim_start().lines().take_while(|line| !line.is_empty()).collect();
    joined.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}
