//! A row of cells, and the roles that its columns can have.

use std::ops::Range;

use crate::choice::choice;

choice! {
    /// What a column is read as.
    Role {
        Ignored = "ignored",
        /// Each cell holds a whole name, or whole throws.
        Whole = "whole",
        /// Each cell holds a part of a name, or one die.
        Part = "part",
        /// The dice of each throw stand one below another.
        Down = "down",
        /// Each cell says how often its row's throws came up.
        Times = "times",
    }
}

impl Role {
    /// The others are only for throws.
    pub const OF_NAMES: [Role; 3] = [Role::Ignored, Role::Whole, Role::Part];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// From 1, blank lines included, as a spreadsheet numbers its rows.
    pub line: usize,
    /// In bytes of the whole text.
    pub span: Range<usize>,
    /// A single cell is a line with no columns, such as a title or one that was typed in below.
    pub cells: Vec<String>,
    /// `false` for a title, a heading or a total.
    pub is_read: bool,
    /// The person has overruled the reader.
    pub is_corrected: bool,
}

impl Row {
    pub fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub fn has_columns(&self) -> bool {
        self.cells.len() > 1
    }

    /// Its cells, for quoting.
    pub fn text(&self) -> String {
        self.filled().collect::<Vec<_>>().join(" ")
    }
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|letter: char| letter.is_ascii_digit())
}
