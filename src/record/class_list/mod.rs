//! Names, as a teacher types them or pastes them from a register.

mod cell;
mod columns;
mod names;
mod rows;

use cell::{Kind, kind};
use names::Names;

use super::error::TermError;
use super::table::{Judged, Question, Role, Subject, Table, TypedTable};
use super::terms::read_name;
use crate::ludus::{Rules, RulesError};

#[derive(Clone, Debug, PartialEq)]
pub struct ClassList {
    pub table: Table,
    pub names: Vec<String>,
}

impl Subject for Names {
    fn is_word(cell: &str) -> bool {
        kind(cell) == Kind::Name
    }

    fn columns(&self, table: &Table) -> Option<(Vec<Role>, Option<Question>)> {
        columns::judge(self, table)
    }

    fn rows(&self, table: &Table) -> Vec<Judged> {
        rows::judge(self, table)
    }
}

impl ClassList {
    /// The players of a game. `None` if the text is too long.
    pub fn of_players(typed: &TypedTable) -> Option<ClassList> {
        ClassList::read(typed, false)
    }

    /// Pupils, who unlike players may well be named one at a time.
    pub fn of_pupils(typed: &TypedTable) -> Option<ClassList> {
        ClassList::read(typed, true)
    }

    /// The names, if a game has room for them.
    pub fn players(&self) -> Result<Vec<String>, TermError> {
        if self.names.len() > Rules::MOST_PLAYERS.into() {
            return Err(RulesError::Players(self.names.len().to_string()).into());
        }
        self.names.iter().map(|name| read_name(name)).collect()
    }

    fn read(typed: &TypedTable, may_be_one: bool) -> Option<ClassList> {
        if typed.is_too_long() {
            return None;
        }
        let subject = Names {
            is_pasted: typed.corrections.is_pasted,
            is_spaced: typed.text.contains(", ") || typed.text.contains("; "),
            is_labelled: typed.text.matches(':').count() == 1,
            may_be_one,
        };
        let table = Table::read(typed, &subject)?;
        let rows = table.rows.iter().filter(|row| row.is_read);
        let names = rows.flat_map(|row| subject.in_row(&table, row)).collect();
        Some(ClassList { table, names })
    }
}
