//! How a class list is written, and so which names a row holds.

use super::cell::{name_in, tidy};
use crate::record::table::{Role, Row, Table};

pub(super) struct Names {
    pub is_pasted: bool,
    /// Its commas have spaces after them, as a person's have and a spreadsheet's have not.
    pub is_spaced: bool,
    /// It begins with a label, such as `Names:`.
    pub is_labelled: bool,
    /// A lone `Lovelace, Ada` is taken for one name.
    pub may_be_one: bool,
}

impl Names {
    /// A cell with only a number or an e-mail address serves as a name.
    pub fn in_row(&self, table: &Table, row: &Row) -> Vec<String> {
        let is_first = row.line == table.rows[0].line;
        let name = |(at, role, cell): (usize, Role, &str)| {
            let label = cell.split_once(':').filter(|_| self.is_labelled && is_first && at == 0);
            let cell = label.map_or(cell, |(_, rest)| rest);
            let name = name_in(cell).unwrap_or_else(|| tidy(cell).into());
            (!name.is_empty()).then_some((role, name))
        };
        let cells: Vec<(Role, String)> = table.cells(row).filter_map(name).collect();
        let of = |role| cells.iter().filter(move |own| own.0 == role).map(|own| own.1.clone());
        let joint = if self.is_spaced && table.separator == Some(b',') { ", " } else { " " };
        let joined = of(Role::Part).collect::<Vec<_>>().join(joint);
        let joined = Some(joined).filter(|name| !name.is_empty());
        let mut names: Vec<String> = joined.into_iter().chain(of(Role::Whole)).collect();
        part_last(&mut names);
        names
    }
}

/// Parts the end of `Ada, Ben, Cy and Di`, but not of `Ana, Luis, José Ortega y Gasset`.
fn part_last(names: &mut Vec<String>) {
    const AND: [&str; 6] = ["and", "und", "et", "y", "e", "&"];
    let [others @ .., last] = &names[..] else { return };
    let words: Vec<&str> = last.split(' ').collect();
    let most = others.iter().map(|name| name.split(' ').count()).max().unwrap_or_default();
    let sides: Vec<&[&str]> = words.split(|word| AND.contains(word)).collect();
    if sides.len() == 2 && sides.iter().all(|side| side.len() <= most) {
        let parted: Vec<String> =
            sides.iter().filter(|side| !side.is_empty()).map(|side| side.join(" ")).collect();
        names.pop();
        names.extend(parted);
    }
}
