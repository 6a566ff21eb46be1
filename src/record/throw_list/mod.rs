//! Many throws at once, as people type them or copy them from a spreadsheet.

mod heading;
mod line;

use std::mem::discriminant;
use std::ops::Range;

use heading::Heading;
pub use line::Flaw;

use crate::ludus::{Awaited, Karitas, Mode, Throw, Verdict};

/// In characters: room for 10,000 throws in any of the usual forms.
pub const LONGEST_THROW_LIST: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// From 1, blank lines included, as a spreadsheet numbers its rows.
    pub line: usize,
    /// From 1, if the line holds several.
    pub entry: Option<usize>,
    /// In bytes of the whole list.
    pub span: Range<usize>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct ThrowList {
    /// The way in which most were thrown.
    pub mode: Option<Mode>,
    pub throws: Vec<Throw>,
    pub flaws: Vec<(Place, Flaw)>,
    /// The line that was taken for a heading.
    pub heading: Option<String>,
    /// The headings of the columns that hold no throws.
    pub other_columns: Vec<String>,
}

impl ThrowList {
    /// `None` if the text is longer than [`LONGEST_THROW_LIST`].
    pub fn read(text: &str, reading: Karitas) -> Option<ThrowList> {
        if text.chars().nth(LONGEST_THROW_LIST).is_some() {
            return None;
        }
        let (mut heading, mut entries, mut numbered) = (None::<Heading>, Vec::new(), 0);
        for (line, (start, row)) in (1..).zip(rows(text)) {
            let mut words = line::words(row, line::label_length(row, &mut numbered));
            match &heading {
                // Sheets pasted one after another may each repeat the heading.
                Some(heading) if heading.is(row) => continue,
                Some(heading) => heading.keep_throws(row, &mut words),
                None => {}
            }
            let found = line::entries(row, &words);
            // A first row that begins with a digit is more likely a mistyped throw than a heading.
            let is_worded = words.first().is_some_and(|word| !line::is_numeric(&row[word.clone()]));
            let is_first = entries.is_empty() && heading.is_none();
            if is_first && is_worded && found.iter().all(|(_, throw)| throw.is_err()) {
                heading = Some(Heading::read(row));
                continue;
            }
            let has_several = found.len() > 1;
            entries.extend((1..).zip(found).map(|(entry, (span, throw))| {
                let span = start + span.start..start + span.end;
                (Place { line, entry: has_several.then_some(entry), span }, throw)
            }));
        }
        let mut list = ThrowList::of(entries, reading);
        if let Some(heading) = heading {
            (list.heading, list.other_columns) = (Some(heading.text()), heading.other_columns());
        }
        Some(list)
    }

    /// Throws of different kinds have different odds, so only the commonest kind is kept.
    fn of(entries: Vec<(Place, Result<Throw, Flaw>)>, reading: Karitas) -> ThrowList {
        let modes: Vec<Mode> = entries.iter().filter_map(|(_, own)| mode_of(own.ok()?)).collect();
        let count = |mode: &Mode| modes.iter().filter(|own| *own == mode).count();
        let mode = Mode::ALL.iter().copied().filter(|mode| count(mode) > 0).max_by_key(count);
        let second = discriminant(&Awaited::Again(reading).example());
        let (mut list, mut is_earned) = (ThrowList { mode, ..ThrowList::default() }, false);
        for (place, entry) in entries {
            let entry = entry.and_then(|throw| match (mode_of(throw), mode) {
                (Some(own), Some(usual)) if own != usual => Err(Flaw::Kind(usual)),
                (None, _) if !is_earned || discriminant(&throw) != second => Err(Flaw::Unearned),
                _ => Ok(throw),
            });
            is_earned = entry.is_ok_and(|throw| throw.verdict(reading) == Verdict::ThrowAgain);
            match entry {
                Ok(throw) => list.throws.push(throw),
                Err(flaw) => list.flaws.push((place, flaw)),
            }
        }
        list
    }
}

/// `None` for a second throw.
fn mode_of(throw: Throw) -> Option<Mode> {
    match throw {
        Throw::Letters(..) => Some(Mode::Letters),
        Throw::Pips(_) => Some(Mode::Pips),
        Throw::Pointer(_) => Some(Mode::Pointer),
        Throw::CubesAgain(_) | Throw::CubeAgain(_) => None,
    }
}

/// Each line and where it starts, whichever of LF, CRLF and CR ends them.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    text.split(if text.contains('\n') { '\n' } else { '\r' }).map(move |row| {
        let start = next;
        next += row.len() + 1;
        (start, row)
    })
}
