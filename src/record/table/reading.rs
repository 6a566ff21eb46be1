//! A table as it was understood.

use super::corrections::TypedTable;
use super::row::{Role, Row};
use super::splitting;

/// What a table leaves in doubt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether the columns' roles are right.
    Roles,
    /// Whether the cells of a row are one name, or one each.
    Joined,
    /// Whether the row with this index is to be read.
    Row(usize),
}

/// A table as it was understood.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// `None` for a list with no columns.
    pub separator: Option<u8>,
    pub roles: Vec<Role>,
    /// All but the blank ones.
    pub rows: Vec<Row>,
    /// The first that has not been answered.
    pub question: Option<Question>,
}

/// Whether a row is read, and whether that is in doubt.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::record) enum Judged {
    In,
    MaybeIn,
    MaybeOut,
    Out,
}

/// What a table is of.
pub(in crate::record) trait Subject {
    /// Between spaces, words that follow each other are one cell.
    fn is_word(cell: &str) -> bool;

    /// A role for each column, or `None` if this separator makes no table of the text.
    fn columns(&self, table: &Table) -> Option<(Vec<Role>, Option<Question>)>;

    /// One for each row, once the columns have their roles.
    fn rows(&self, table: &Table) -> Vec<Judged>;
}

impl Table {
    /// `None` if the text is too long.
    pub(in crate::record) fn read<S: Subject>(typed: &TypedTable, subject: &S) -> Option<Table> {
        let TypedTable { text, corrections } = typed;
        if typed.is_too_long() {
            return None;
        }
        let parted = |separator| {
            let table = Table::of(Some(separator), splitting::cells(text, separator, S::is_word)?);
            let (roles, question) = subject.columns(&table)?;
            Some(Table { roles, question, ..table })
        };
        let table = splitting::SEPARATORS.into_iter().find_map(parted);
        let mut table = table.unwrap_or_else(|| Table::of(None, splitting::lines(text)));
        if corrections.roles.len() == table.roles.len() {
            (table.roles, table.question) = (corrections.roles.clone(), None);
        }
        let judged = subject.rows(&table);
        for (index, (row, judged)) in table.rows.iter_mut().zip(judged).enumerate() {
            let answer = corrections.rows.get(&row.line).copied();
            let guess = matches!(judged, Judged::In | Judged::MaybeIn);
            (row.is_read, row.is_corrected) = (answer.unwrap_or(guess), answer == Some(!guess));
            if answer.is_none() && matches!(judged, Judged::MaybeIn | Judged::MaybeOut) {
                table.question.get_or_insert(Question::Row(index));
            }
        }
        Some(table)
    }

    fn of(separator: Option<u8>, rows: Vec<Row>) -> Table {
        let width = |row: &Row| row.cells.iter().rposition(|cell| !cell.is_empty());
        let roles = vec![Role::Whole; 1 + rows.iter().filter_map(width).max().unwrap_or_default()];
        Table { separator, roles, rows, question: None }
    }

    /// Whether it is a list that was read whole, and so needs no showing.
    pub fn is_plain(&self) -> bool {
        // Tabs come from a spreadsheet, and a list that runs over lines could be read another way.
        let is_a_list =
            self.separator.is_none() || self.separator != Some(b'\t') && self.rows.len() == 1;
        is_a_list
            && self.roles.iter().all(|&role| role == Role::Whole)
            && self.rows.iter().all(|row| row.is_read && !row.is_corrected)
            && matches!(self.question, None | Some(Question::Row(_)))
    }

    /// The cells of a row that are not blank, each with its column's role.
    pub(in crate::record) fn cells<'a>(
        &self,
        row: &'a Row,
    ) -> impl Iterator<Item = (usize, Role, &'a str)> {
        let roles = if row.has_columns() { &self.roles[..] } else { &[Role::Whole] };
        let cells = roles.iter().zip(&row.cells).enumerate();
        cells
            .filter(|(_, (_, cell))| !cell.is_empty())
            .map(|(at, (&role, cell))| (at, role, &**cell))
    }

    /// For each column, the cells of these rows that are not blank, each with its row.
    pub(in crate::record) fn columns<'a>(
        &self,
        rows: impl Iterator<Item = &'a Row>,
    ) -> Vec<Vec<(&'a Row, &'a str)>> {
        let mut columns = vec![Vec::new(); self.roles.len()];
        for row in rows {
            self.cells(row).for_each(|(at, _, cell)| columns[at].push((row, cell)));
        }
        columns
    }
}
