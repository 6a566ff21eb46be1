//! What a row of a table holds, and which rows are titles, headings and totals.

use std::collections::HashSet;

use super::cell::{Kind, kind, number, without_decimals};
use super::line::{self, Flaw, Span};
use crate::ludus::Throw;
use crate::record::table::{Judged, Role, Row, Table, most};

/// A throw, or what stands in place of one.
pub(super) struct Entry {
    pub text: String,
    /// In bytes of the whole text: the entry, or its row if that has columns.
    pub span: Span,
    pub throw: Result<Throw, Flaw>,
    /// Its cell begins with a word, as `Room 214` does.
    follows_a_word: bool,
}

/// Reads rows in their order, as a line's number is known by the one before it.
pub(super) struct Reader<'a> {
    table: &'a Table,
    /// For each column, the first of those that make one throw with it.
    groups: Vec<usize>,
    numbered: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn of(table: &'a Table) -> Reader<'a> {
        let columns = table.columns(table.rows.iter().filter(|row| row.has_columns()));
        let (mut groups, mut group, mut dice) = (Vec::new(), 0, 0);
        for (at, (&role, cells)) in table.roles.iter().zip(columns).enumerate() {
            match role {
                Role::Ignored | Role::Down | Role::Times => {}
                Role::Whole => (group, dice) = (at, 0),
                Role::Part if most(2, cells.iter().map(|own| kind(own.1) == Kind::Face)) => {}
                Role::Part if dice % 3 == 0 => (group, dice) = (at, 1),
                Role::Part => dice += 1,
            }
            groups.push(group);
        }
        Reader { table, groups, numbered: 0 }
    }

    pub(super) fn entries(&mut self, row: &Row) -> Vec<Entry> {
        let cells: Vec<_> = read_cells(self.table, row).collect();
        let mut entries = Vec::new();
        for group in cells.chunk_by(|first, second| self.groups[first.0] == self.groups[second.0]) {
            let text =
                group.iter().map(|own| without_decimals(own.2)).collect::<Vec<_>>().join(" ");
            let words = line::words(&text, line::label_length(&text, &mut self.numbered));
            let found = line::entries(&text, &words);
            let follows_a_word = found.first().is_some_and(|(span, throw)| {
                throw.is_err() && !line::is_numeric(&text[span.clone()])
            });
            entries.extend(found.into_iter().map(|(span, throw)| Entry {
                text: text[span.clone()].into(),
                span: match row.has_columns() {
                    true => row.span.clone(),
                    false => row.span.start + span.start..row.span.start + span.end,
                },
                throw,
                follows_a_word,
            }));
        }
        entries
    }
}

fn read_cells<'a>(table: &Table, row: &'a Row) -> impl Iterator<Item = (usize, Role, &'a str)> {
    table.cells(row).filter(|own| matches!(own.1, Role::Whole | Role::Part))
}

/// Whether the cells that are read count 1, 2, 3, as a heading's may.
pub(super) fn numbers_its_columns(table: &Table, row: &Row) -> bool {
    let numbers: Vec<_> = read_cells(table, row).map(|own| number(own.2)).collect();
    numbers.len() > 1 && (1..).zip(numbers).all(|(due, own)| own == Some(due))
}

/// `Pair 2` repeats the heading `Pair 1`.
fn stem(row: &Row) -> String {
    row.text()
        .chars()
        .filter(|letter| letter.is_alphabetic())
        .flat_map(char::to_lowercase)
        .collect()
}

/// What the rows above come to.
struct Totals {
    rows: u64,
    throws: u64,
    pips: u64,
    columns: Vec<u64>,
}

impl Totals {
    fn add(&mut self, table: &Table, row: &Row, entries: &[Entry]) {
        let throws = entries.iter().filter_map(|entry| entry.throw.ok());
        self.rows += 1;
        self.throws += throws.clone().count() as u64;
        self.pips += throws.map(|throw| u64::from(throw.virtue().points())).sum::<u64>();
        for (at, _, cell) in read_cells(table, row) {
            self.columns[at] += number(cell).unwrap_or_default();
        }
    }

    /// Whether each of a row's figures is a sum or a count of what stands above it.
    fn are_in(&self, table: &Table, row: &Row) -> bool {
        let is_total = |(at, _, cell): (usize, Role, &str)| {
            let totals = [self.columns[at], self.rows, self.throws, self.pips];
            number(cell).is_some_and(|own| totals.contains(&own) && (own > 6 || own == totals[0]))
        };
        self.rows > 1 && read_cells(table, row).all(is_total)
    }

    /// Whether each of a row's dice is the mean of its column, rounded.
    fn are_averaged_in(&self, table: &Table, row: &Row) -> bool {
        let is_mean = |(at, role, cell): (usize, Role, &str)| {
            let gap = |own: u64| (own * self.rows).abs_diff(self.columns[at]);
            role == Role::Part && number(cell).is_some_and(|own| 2 * gap(own) <= self.rows)
        };
        self.rows > 2 && read_cells(table, row).all(is_mean)
    }
}

pub(super) fn judge(table: &Table) -> Vec<Judged> {
    let mut reader = Reader::of(table);
    let found: Vec<Vec<Entry>> = table.rows.iter().map(|row| reader.entries(row)).collect();
    let has_throws = |entries: &[Entry]| entries.iter().any(|entry| entry.throw.is_ok());
    let is_remark = |entries: &[Entry]| entries.iter().all(|own| own.follows_a_word);
    let with_throws = found.iter().filter(|entries| has_throws(entries));
    let are_remarks_usual = most(3, with_throws.map(|entries| is_remark(entries)));
    // A column of row numbers has a word only in a heading or a total.
    let counted = table.columns(table.rows.iter().filter(|row| row.has_columns()));
    let is_counted =
        |cells: &Vec<(_, &str)>| most(3, cells.iter().map(|own| number(own.1).is_some()));
    let counted: Vec<bool> = counted.iter().map(is_counted).collect();

    let mut totals = Totals { rows: 0, throws: 0, pips: 0, columns: vec![0; table.roles.len()] };
    let last_line = table.rows.last().map_or(0, |row| row.line);
    let (mut headings, mut is_headed) = (HashSet::new(), false);
    let mut judge = |(row, entries): (&Row, &Vec<Entry>)| {
        let (is_first, cells) = (totals.rows == 0, || read_cells(table, row));
        let is_text = |cell: &str| kind(cell) == Kind::Text && cell.contains(char::is_alphabetic);
        let label = table.cells(row).find(|own| own.1 == Role::Ignored && is_text(own.2));
        let is_labelled = label.is_some() || row.cells[0].is_empty() || row.cells[0].contains(':');
        let is_wordy = is_remark(entries) || row.has_columns() && cells().any(|own| is_text(own.2));
        let is_no_die = |(_, role, cell)| role == Role::Part && kind(cell) != Kind::Die;
        let has_no_die = cells().count() > 1 && cells().all(is_no_die);
        let judged = if table.cells(row).any(|own| own.1 == Role::Down && kind(own.2) == Kind::Die)
        {
            Judged::In
        } else if entries.is_empty() {
            // A label on a line of its own is as good as a blank line.
            if row.has_columns() { Judged::Out } else { return Judged::In }
        } else if headings.contains(&row.text()) {
            Judged::Out
        } else if !has_throws(entries) {
            let is_title = is_wordy && (is_first || row.has_columns() != table.separator.is_some());
            let is_heading = is_first && numbers_its_columns(table, row);
            let is_total = has_no_die && !is_first || is_labelled && totals.are_in(table, row);
            let is_repeat = is_wordy && headings.contains(&stem(row));
            if is_title || is_heading || is_total || is_repeat { Judged::Out } else { Judged::In }
        } else if is_labelled && (has_no_die || row.line == last_line) && totals.are_in(table, row)
        {
            if has_no_die { Judged::Out } else { Judged::MaybeOut }
        } else if has_no_die
            || label.is_some() && row.line == last_line && totals.are_averaged_in(table, row)
            || is_remark(entries) && !are_remarks_usual
            || label.is_some_and(|own| counted[own.0] && own.0 == 0)
            || is_first && !is_headed && is_labelled && numbers_its_columns(table, row)
        {
            Judged::MaybeOut
        } else {
            Judged::In
        };
        if judged == Judged::In {
            totals.add(table, row, entries);
        } else if is_first {
            is_headed |= cells().count() > 1;
            headings.extend([row.text(), stem(row)]);
        }
        judged
    };
    table.rows.iter().zip(&found).map(&mut judge).collect()
}
