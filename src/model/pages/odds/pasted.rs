//! A class's throws, pasted or typed as one list and counted for their chart.

use std::ops::Range;
use std::rc::Rc;

use crate::ludus::{Awaited, Karitas};
use crate::model::saved::{Storage, Typed};
use crate::odds::Tally;
use crate::record::{Flaw, MOST_THROWS, Place, Question, Table, TableEdit, ThrowList, TypedTable};
use crate::text::{Arg, Phrase, say};

const FORM: Typed<TypedTable> = Typed::new("throws");
/// The first format: the text alone.
const BARE_TEXT: &str = "cloister:throws:1";
/// The most bad throws listed at once. The rest are only counted.
const MOST_NAMED: usize = 20;

#[derive(Clone, PartialEq)]
pub struct PastedThrows {
    pub typed: TypedTable,
    /// `None` if the text is too long.
    pub table: Option<Rc<Table>>,
    /// `None` until there is a good throw.
    pub tally: Option<Tally>,
    flaws: Rc<[(Place, Flaw)]>,
}

impl PastedThrows {
    pub(super) fn stored(reading: Karitas, storage: &Storage) -> PastedThrows {
        let bare = || Some(TypedTable::new(&storage.get(BARE_TEXT)?, ""));
        PastedThrows::read(FORM.read(storage).or_else(bare).unwrap_or_default(), reading)
    }

    pub(super) fn edited(self, edit: TableEdit, reading: Karitas, storage: &mut Storage) -> Self {
        let typed = self.typed.edited(edit);
        if typed.text.is_empty() {
            FORM.discard(storage)
        } else {
            FORM.keep(storage, &typed)
        }
        if !storage.is_failing() {
            storage.remove(BARE_TEXT);
        }
        PastedThrows::read(typed, reading)
    }

    fn read(typed: TypedTable, reading: Karitas) -> PastedThrows {
        let Some(ThrowList { table, mode, throws, flaws }) = ThrowList::read(&typed, reading)
        else {
            return PastedThrows { typed, table: None, tally: None, flaws: Rc::default() };
        };
        let tally = mode.map(|mode| Tally::of_throws(mode, reading, &throws));
        PastedThrows { typed, table: Some(table.into()), tally, flaws: flaws.into() }
    }

    /// How many throws were counted, and how many were not.
    pub fn account(&self) -> Option<Phrase> {
        let table = self.table.as_ref().filter(|table| !table.rows.is_empty())?;
        let counted = say!("paste-counted", count = self.tally.as_ref().map_or(0, |own| own.turns));
        match self.flaws.len() {
            _ if table.question == Some(Question::Roles) => None,
            0 => Some(counted),
            count => Some(counted.then(say!("paste-left-out", count = count))),
        }
    }

    /// The first [`MOST_NAMED`] bad throws, each with its byte range in the text.
    pub fn flaws(&self) -> Vec<(Range<usize>, Phrase)> {
        let flaws = self.flaws.iter().take(MOST_NAMED);
        flaws.map(|(place, flaw)| (place.span.clone(), Self::name(place, *flaw))).collect()
    }

    pub fn further_flaws(&self) -> Option<Phrase> {
        let count = self.flaws.len().saturating_sub(MOST_NAMED);
        (count > 0).then(|| say!("paste-further", count = count))
    }

    fn name(place: &Place, flaw: Flaw) -> Phrase {
        let text = Arg::quote(&place.text);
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
            Flaw::Times => say!("paste-bad-times", most = MOST_THROWS),
            Flaw::Unearned => say!("paste-bad-second"),
        })
    }
}
