//! Many throws at once, as people type them or copy them from a spreadsheet.

mod cell;
mod column;
mod line;
mod roles;
mod rows;

use std::ops::Range;

pub use line::Flaw;

use super::MOST_THROWS;
use super::table::{Judged, Question, Role, Row, Subject, Table, TypedTable};
use crate::ludus::{Awaited, Karitas, Mode, Throw, Verdict};

/// Where a bad throw stands, and how it is written.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub line: usize,
    /// From 1, if the line holds several.
    pub entry: Option<usize>,
    /// In bytes of the whole list.
    pub span: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ThrowList {
    pub table: Table,
    /// The way in which most were thrown.
    pub mode: Option<Mode>,
    pub throws: Vec<Throw>,
    pub flaws: Vec<(Place, Flaw)>,
}

type Placed = (Place, Result<Throw, Flaw>);

struct Throws;

impl Subject for Throws {
    fn is_word(cell: &str) -> bool {
        cell.starts_with(char::is_alphabetic) && cell::kind(cell) == cell::Kind::Text
    }

    fn columns(&self, table: &Table) -> Option<(Vec<Role>, Option<Question>)> {
        roles::judge(table)
    }

    fn rows(&self, table: &Table) -> Vec<Judged> {
        rows::judge(table)
    }
}

impl ThrowList {
    /// `None` if the text is too long. While the columns are in doubt, no throw is read.
    pub fn read(typed: &TypedTable, reading: Karitas) -> Option<ThrowList> {
        let table = Table::read(typed, &Throws)?;
        let (mut reader, mut entries) = (rows::Reader::of(&table), Vec::new());
        if table.question != Some(Question::Roles) {
            for row in &table.rows {
                let found = reader.entries(row);
                if row.is_read {
                    add_row(&table, row, found, &mut entries);
                }
            }
            entries.extend(downwards(&table));
        }
        Some(ThrowList::of(table, entries, reading))
    }

    /// Throws of different kinds have different odds, so only the commonest kind is kept.
    fn of(table: Table, entries: Vec<Placed>, reading: Karitas) -> ThrowList {
        let modes: Vec<Mode> = entries.iter().filter_map(|(_, own)| mode_of(own.ok()?)).collect();
        let count = |mode: &Mode| modes.iter().filter(|own| *own == mode).count();
        // Of as many, the lettered dice come first: the others may be their second throws.
        let mode = Mode::ALL.iter().copied().rev().filter(|mode| count(mode) > 0).max_by_key(count);
        let mut list = ThrowList { table, mode, throws: Vec::new(), flaws: Vec::new() };
        let mut is_earned = false;
        for (place, entry) in entries {
            let second = is_earned.then(|| Awaited::Again(reading).read(&place.text)).flatten();
            let entry = match second.filter(|&throw| Awaited::Again(reading).accepts(throw)) {
                Some(second) => Ok(second),
                None => entry.and_then(|throw| match (mode_of(throw), mode) {
                    (Some(own), Some(usual)) if own != usual => Err(Flaw::Kind(usual)),
                    (None, _) => Err(Flaw::Unearned),
                    _ => Ok(throw),
                }),
            };
            is_earned = entry.is_ok_and(|throw| throw.verdict(reading) == Verdict::ThrowAgain);
            match entry {
                Ok(throw) => list.throws.push(throw),
                Err(flaw) => list.flaws.push((place, flaw)),
            }
        }
        list
    }
}

/// Adds what a row holds, as often as it says.
fn add_row(table: &Table, row: &Row, found: Vec<rows::Entry>, all: &mut Vec<Placed>) {
    let times = match table.roles.iter().position(|&role| role == Role::Times) {
        Some(at) if row.has_columns() => match row.cells.get(at).filter(|own| !own.is_empty()) {
            Some(times) => cell::number(times),
            None => Some(0),
        },
        _ => Some(1),
    };
    let has_several = found.len() > 1;
    for (entry, rows::Entry { span, text, throw, .. }) in (1..).zip(found) {
        let place = Place { line: row.line, entry: has_several.then_some(entry), span, text };
        match times.filter(|&times| all.len() as u64 + times <= MOST_THROWS as u64) {
            _ if throw.is_err() => all.push((place, throw)),
            Some(times) => all.extend(std::iter::repeat_n((place, throw), times as usize)),
            None => all.push((Place { text: row.text(), ..place }, Err(Flaw::Times))),
        }
    }
}

/// The throws whose dice stand one below another.
fn downwards(table: &Table) -> Vec<Placed> {
    let columns = table.columns(table.rows.iter().filter(|row| row.is_read && row.has_columns()));
    let read = columns.iter().zip(&table.roles).filter(|own| *own.1 == Role::Down);
    let place = |dice: &[(&Row, &str)]| {
        let text =
            dice.iter().map(|own| cell::without_decimals(own.1)).collect::<Vec<_>>().join(" ");
        let (line, span) = (dice[0].0.line, dice[0].0.span.clone());
        let throw = line::throw(&text.replace(' ', ""));
        (Place { line, entry: None, span, text }, throw)
    };
    read.flat_map(|(cells, _)| cells.chunks(3)).map(place).collect()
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
