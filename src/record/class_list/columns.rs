//! Which columns of a class list hold the names.

use std::collections::HashSet;

use super::cell::{Kind, is_numbered, kind, name_in};
use super::names::Names;
use crate::record::table::{Question, Role, Row, Table, commonest, has_digit, most};

/// A list that was typed with commas seldom runs over more lines.
const LONGEST_RUN: usize = 3;

type Judgement = (Vec<Role>, Option<Question>);
type Cells<'a> = [(&'a Row, &'a str)];

/// For each column, the cells below the first row, which may be a heading.
pub(super) fn body(table: &Table) -> Vec<Vec<(&Row, &str)>> {
    let parted = table.rows.iter().filter(|row| row.filled().count() > 1);
    table.columns(parted.clone().skip(usize::from(parted.count() > 1)))
}

pub(super) fn kind_of(cells: &Cells) -> Option<Kind> {
    commonest(cells.iter().map(|own| kind(own.1)))
}

fn different(cells: &Cells) -> usize {
    cells.iter().map(|own| own.1).collect::<HashSet<_>>().len()
}

/// A class, a house or a gender: it has a figure, or most rows share it with others.
fn is_label(cells: &Cells) -> bool {
    cells.len() >= 4 && different(cells) * 2 <= cells.len()
        || cells.iter().all(|own| name_in(own.1).is_some_and(|name| has_digit(&name)))
}

fn is_full_name(cells: &Cells) -> bool {
    most(4, cells.iter().map(|own| name_in(own.1).is_some_and(|name| name.contains(' '))))
}

pub(super) fn judge(list: &Names, table: &Table) -> Option<Judgement> {
    match table.separator {
        Some(b' ') => between_spaces(list, table),
        Some(b'|') if table.rows.len() == 1 => None,
        _ if table.rows.len() == 1 => Some(across(list, table)),
        Some(b',' | b';') if is_only_names(table) => between_commas(list, table),
        _ => Some(down(table)),
    }
}

/// On a single line, each cell is a name.
fn across(list: &Names, table: &Table) -> Judgement {
    let kinds: Vec<Kind> = table.rows[0].cells.iter().map(|cell| kind(cell)).collect();
    if list.may_be_one && table.separator == Some(b',') && kinds == [Kind::Name; 2] {
        return (vec![Role::Part; 2], Some(Question::Joined));
    }
    let has_names = kinds.contains(&Kind::Name);
    let role = |&own: &Kind| match own {
        Kind::Code if table.separator != Some(b'\t') => Role::Whole,
        Kind::Code | Kind::Number | Kind::Mail if has_names => Role::Ignored,
        _ => Role::Whole,
    };
    (kinds.iter().take(table.roles.len()).map(role).collect(), None)
}

/// A comma may end a name, or stand inside one, as in `Smith, Odo`.
fn between_commas(list: &Names, table: &Table) -> Option<Judgement> {
    let all = |role| vec![role; table.roles.len()];
    let parted = || table.rows.iter().filter(|row| row.filled().count() > 1);
    let widths = || parted().map(|row| row.cells.len());
    let is_typed = list.is_spaced || widths().min() != widths().max() || widths().count() == 1;
    if is_typed && most(2, widths().map(|width| width > 2)) {
        let runs_on = parted().any(|row| row.cells.last().is_some_and(String::is_empty));
        let is_sure = runs_on || table.roles.len() > 3;
        return Some((all(Role::Whole), (!is_sure).then_some(Question::Joined)));
    }
    if is_typed && table.rows.len() <= LONGEST_RUN {
        let are_whole = table.columns(parted()).iter().all(|cells| is_full_name(cells));
        let role = if are_whole { Role::Whole } else { Role::Part };
        return Some((all(role), Some(Question::Joined)));
    }
    (!is_typed || table.separator == Some(b';')).then(|| down(table))
}

/// `Team 1` is a name, so spaces part only a pasted list whose names differ without the rest.
fn between_spaces(list: &Names, table: &Table) -> Option<Judgement> {
    let (roles, question) = down(table);
    let columns = table.columns(table.rows.iter().filter(|row| row.has_columns()));
    let mut read = columns.iter().zip(&roles).filter(|own| *own.1 != Role::Ignored);
    let names = read.next()?.0;
    // An initial belongs to its name, and `1.` needs no column.
    let is_figure = |cell: &str| has_digit(cell) && !is_numbered(cell);
    let has_figures = columns.iter().any(|cells| cells.iter().all(|own| is_figure(own.1)));
    let are_names = kind_of(names) == Some(Kind::Name) && different(names) * 5 > names.len() * 4;
    (list.is_pasted && names.len() > 1 && are_names && has_figures).then_some((roles, question))
}

fn is_only_names(table: &Table) -> bool {
    most(5, table.rows.iter().flat_map(Row::filled).map(|cell| kind(cell) == Kind::Name))
}

/// Each row is a person, whose first and last names may have a column each.
fn down(table: &Table) -> Judgement {
    let columns = body(table);
    let of = |own| (0..columns.len()).filter(|&at| kind_of(&columns[at]) == Some(own)).collect();
    let mut names: Vec<usize> = of(Kind::Name);
    if names.iter().any(|&at| !is_label(&columns[at])) {
        names.retain(|&at| !is_label(&columns[at]));
    }
    let is_full = |at: &usize| is_full_name(&columns[*at]);
    let (read, is_sure) = match (&names[..], names.iter().copied().find(is_full)) {
        ([], _) => (vec![of(Kind::Mail).first().copied().unwrap_or_default()], false),
        // What tells two of a name apart may be in another column.
        (&[only], _) => {
            (vec![only], different(&columns[only]) == columns[only].len() || is_full(&only))
        }
        (_, Some(full)) => (vec![full], false),
        // Too many share it for a surname.
        (&[first, second, ..], _)
            if different(&columns[second]) * 4 <= columns[second].len() * 3 =>
        {
            (vec![first], false)
        }
        (&[first, second, ref more @ ..], _) if second == first + 1 => {
            (vec![first, second], more.is_empty())
        }
        (&[first, ..], _) => (vec![first], false),
    };
    let mut roles = vec![Role::Ignored; columns.len()];
    read.iter().for_each(|&at| roles[at] = if read.len() > 1 { Role::Part } else { Role::Whole });
    (roles, (!is_sure).then_some(Question::Roles))
}
