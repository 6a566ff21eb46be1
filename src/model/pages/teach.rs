//! The worksheets on paper.

use crate::homework::Pupil;
use crate::homework::worksheet::Worksheet;
use crate::record::{ClassList, TableEdit, TermError, TypedTable};
use crate::route::{GameKind, HandoutOptions, Param};
use crate::text::{Phrase, say};

const MOST_SHEETS: usize = 60;

impl HandoutOptions {
    pub fn class_list(&self) -> TypedTable {
        TypedTable::new(self.names.text(), self.read.text())
    }

    pub fn with_list(&self, edit: TableEdit) -> HandoutOptions {
        let TypedTable { text, corrections } = self.class_list().edited(edit);
        HandoutOptions { names: Param::typed(&text), read: Param::typed(&corrections.to_string()) }
    }
}

/// The pupils who each get a sheet with their own figures.
pub fn pupils(list: Option<&ClassList>) -> Result<Vec<Pupil>, Phrase> {
    let names = &list.ok_or(Phrase::from(&TermError::LongList))?.names;
    if names.len() > MOST_SHEETS {
        return Err(say!("sheet-too-many", most = MOST_SHEETS));
    }
    Ok(names.iter().map(|name| Pupil::new(name)).filter(Pupil::is_named).collect())
}

/// Each question of the sheet with no name, and the lines of its answer.
pub fn questions(game: GameKind) -> Vec<(Phrase, Vec<Phrase>)> {
    Worksheet::new(game, None).questions.map(|question| (question.asked, question.key)).into()
}
