//! The text of a table, and what the person has said about it.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::row::Role;
use crate::choice::Choice;
use crate::record::limits::LONGEST_TABLE;

/// Written as words between commas, such as `pasted,ignored,whole,-1,7`: a role for each column,
/// and the lines that are left out or read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Corrections {
    /// Several lines came at once, so they may have brought a heading with them.
    pub(in crate::record) is_pasted: bool,
    /// They hold while the table has as many columns.
    pub(super) roles: Vec<Role>,
    /// Whether each line is read.
    pub(super) rows: BTreeMap<usize, bool>,
}

const PASTED: &str = "pasted";

impl From<String> for Corrections {
    fn from(text: String) -> Corrections {
        let words = text.split(',');
        let row = |line: isize| (line.unsigned_abs(), line > 0);
        Corrections {
            is_pasted: words.clone().any(|word| word == PASTED),
            roles: words.clone().filter_map(Role::from_id).collect(),
            rows: words.filter_map(|word| word.parse().ok()).map(row).collect(),
        }
    }
}

impl fmt::Display for Corrections {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let roles = self.roles.iter().map(|role| role.id());
        let words = self.is_pasted.then_some(PASTED).into_iter().chain(roles).map(String::from);
        let row = |(line, &is_read)| format!("{}{line}", if is_read { "" } else { "-" });
        f.write_str(&words.chain(self.rows.iter().map(row)).collect::<Vec<_>>().join(","))
    }
}

impl From<Corrections> for String {
    fn from(corrections: Corrections) -> String {
        corrections.to_string()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum TableEdit {
    /// All that the box now holds.
    Type(String),
    Roles(Vec<Role>),
    /// Whether the row on this line is read.
    Row(usize, bool),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TypedTable {
    pub text: String,
    pub corrections: Corrections,
}

impl TypedTable {
    pub fn new(text: &str, corrections: &str) -> TypedTable {
        TypedTable { text: text.into(), corrections: corrections.to_owned().into() }
    }

    pub fn is_too_long(&self) -> bool {
        self.text.chars().nth(LONGEST_TABLE).is_some()
    }

    pub fn edited(mut self, edit: TableEdit) -> TypedTable {
        match edit {
            TableEdit::Type(text) => {
                let before = std::mem::replace(&mut self.text, text);
                if self.text.trim().is_empty() {
                    self.corrections = Corrections::default();
                } else if !self.is_too_long() {
                    self.corrections.follow(&before, &self.text);
                }
            }
            TableEdit::Roles(roles) => self.corrections.roles = roles,
            TableEdit::Row(line, is_read) => drop(self.corrections.rows.insert(line, is_read)),
        }
        self
    }
}

impl Corrections {
    /// Each correction stays with its row, and goes when another table is pasted over it.
    fn follow(&mut self, before: &str, after: &str) {
        let [old, new] = [before, after].map(|text| text.split('\n').collect::<Vec<_>>());
        let is_same = |(old, new): &(&&str, &&str)| old == new;
        let above = old.iter().zip(&new).take_while(is_same).count();
        let ends = old[above..].iter().rev().zip(new[above..].iter().rev());
        let below = ends.take_while(is_same).count();
        let [gone, come] = [&old, &new].map(|lines| &lines[above..lines.len() - below]);
        let filled = |lines: &[&str]| lines.iter().filter(|line| !line.trim().is_empty()).count();
        self.is_pasted |= filled(come) > 1;
        if filled(gone) > 1 && filled(come) > 1 {
            self.roles.clear();
        }
        let is_retyped = gone.len() == 1 && come.len() == 1 && filled(come) == 1;
        let moved = |(line, is_read): (usize, bool)| match line {
            _ if line <= above || is_retyped => Some((line, is_read)),
            _ if line <= above + gone.len() => None,
            _ => Some((line - gone.len() + come.len(), is_read)),
        };
        self.rows = std::mem::take(&mut self.rows).into_iter().filter_map(moved).collect();
    }
}
