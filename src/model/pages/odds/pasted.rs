//! A class's throws, pasted or typed as one list and counted for their chart.

use std::ops::Range;

use crate::ludus::{Awaited, Karitas};
use crate::model::saved::Storage;
use crate::odds::Tally;
use crate::record::{Flaw, LONGEST_THROW_LIST, Place, ThrowList};
use crate::text::{Arg, Phrase, say};

/// The list as it was typed, so that a reload in mid-lesson loses nothing.
const PASTED: &str = "cloister:throws:1";
/// The most bad throws listed at once. The rest are only counted.
const MOST_NAMED: usize = 20;

#[derive(Clone, PartialEq)]
pub struct PastedThrows {
    pub text: String,
    /// `None` until there is a good throw.
    pub tally: Option<Tally>,
    /// `None` if the text is too long.
    list: Option<ThrowList>,
    /// The last paste was too long even to be let into the box.
    pub(super) turned_away: bool,
}

impl PastedThrows {
    pub(super) fn stored(reading: Karitas, storage: &Storage) -> PastedThrows {
        PastedThrows::read(storage.get(PASTED).unwrap_or_default(), reading)
    }

    /// A text that is too long stays in its box, and leaves the stored one alone.
    pub(super) fn typed(text: String, reading: Karitas, storage: &mut Storage) -> PastedThrows {
        let pasted = PastedThrows::read(text, reading);
        if pasted.text.is_empty() {
            storage.remove(PASTED);
        } else if pasted.list.is_some() {
            storage.set(PASTED, &pasted.text);
        }
        pasted
    }

    fn read(text: String, reading: Karitas) -> PastedThrows {
        let list = ThrowList::read(&text, reading);
        let tally = list
            .as_ref()
            .and_then(|list| Some(Tally::of_throws(list.mode?, reading, &list.throws)));
        PastedThrows { text, tally, list, turned_away: false }
    }

    pub fn refusal(&self) -> Option<Phrase> {
        (self.turned_away || self.list.is_none())
            .then(|| say!("paste-too-long", most = LONGEST_THROW_LIST))
    }

    /// What was counted, and all that was not.
    pub fn account(&self) -> Option<Phrase> {
        let list = self.list.as_ref().filter(|_| !self.text.trim().is_empty())?;
        let others = list.other_columns.iter().take(MOST_NAMED);
        let others = Phrase::list(others.map(|name| Phrase::verbatim(Arg::quote(name))).collect());
        let remarks = [
            (!list.flaws.is_empty()).then(|| say!("paste-left-out", count = list.flaws.len())),
            list.heading.as_ref().map(|heading| say!("paste-heading", text = Arg::quote(heading))),
            (!list.other_columns.is_empty()).then(|| say!("paste-columns", columns = others)),
        ];
        let count = self.tally.as_ref().map_or(0, |tally| tally.turns);
        Some(remarks.into_iter().flatten().fold(say!("paste-counted", count = count), Phrase::then))
    }

    /// The first [`MOST_NAMED`] bad throws, each with its byte range in the text.
    pub fn flaws(&self) -> Vec<(Range<usize>, Phrase)> {
        let flaws = self.list.iter().flat_map(|list| &list.flaws).take(MOST_NAMED);
        flaws.map(|(place, flaw)| (place.span.clone(), self.name(place, *flaw))).collect()
    }

    pub fn further_flaws(&self) -> Option<Phrase> {
        let count = self.list.as_ref()?.flaws.len().saturating_sub(MOST_NAMED);
        (count > 0).then(|| say!("paste-further", count = count))
    }

    fn name(&self, place: &Place, flaw: Flaw) -> Phrase {
        let text = Arg::quote(&self.text[place.span.clone()]);
        let line = place.line.to_string();
        let named = match place.entry {
            Some(entry) => say!("paste-entry", line = line, entry = entry, text = text),
            None => say!("paste-line", line = line, text = text),
        };
        named.then(match flaw {
            Flaw::Unreadable => say!("bad-throw-forms"),
            Flaw::Pips => say!("paste-bad-pips"),
            Flaw::Count => say!("paste-bad-count"),
            Flaw::Kind(mode) => {
                say!("paste-bad-kind", example = Awaited::Turn(mode).example().to_string())
            }
            Flaw::Unearned => say!("paste-bad-second"),
        })
    }
}
