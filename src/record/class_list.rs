//! The players' names, as a teacher types them or pastes them from a register.

use super::TermError;
use super::terms::read_name;
use crate::ludus::{Rules, RulesError};

/// Words that head a column of names, in the product's languages.
const HEADINGS: &str = "name names surname forename firstname lastname pupils students \
    namen vorname nachname familienname schüler nom noms prénom prénoms élèves \
    nombre nombres apellido apellidos alumnos nome nomes sobrenome apelido alunos";

/// Reads a name on each line or, if there is only one line, between tabs, commas or semicolons.
/// Blank lines, a heading, numbering and e-mail addresses are left out.
pub fn read_class_list(list: &str) -> Result<Vec<String>, TermError> {
    let rows: Vec<&str> =
        without_label(list).split(['\n', '\r']).filter(|row| !tidy(row).is_empty()).collect();
    let names = match rows[..] {
        [] => Vec::new(),
        [row] => names_across(row),
        [heading, ref rows @ ..] if is_heading(heading) => names_under(heading, rows),
        _ => names_down(&rows),
    };
    let names = names.iter().filter(|name| !name.is_empty()).map(|name| read_name(name));
    let names = names.collect::<Result<Vec<_>, _>>()?;
    if names.len() > Rules::MOST_PLAYERS.into() {
        return Err(RulesError::Players(names.len().to_string()).into());
    }
    Ok(names)
}

/// Strips the `Names:` that begins a typed list.
fn without_label(list: &str) -> &str {
    let is_label = |label: &str| is_heading(label) && !label.trim().contains(['\t', '\n', '\r']);
    match list.split_once(':') {
        Some((label, rest)) if is_label(label) && !rest.contains(':') => rest,
        _ => list,
    }
}

fn names_across(row: &str) -> Vec<String> {
    let mut cells = cells(row, if row.contains('\t') { &['\t'] } else { &[',', ';'] });
    if cells.len() > 1 && is_heading(cells[0]) {
        cells.remove(0);
    }
    names_among(&cells)
}

/// A comma belongs to the name, as in `Smith, Odo`.
fn names_down(rows: &[&str]) -> Vec<String> {
    rows.iter().map(|row| person(&cells(row, &['\t', ';']))).collect()
}

/// The heading says which columns hold names, and whether commas part them.
fn names_under(heading: &str, rows: &[&str]) -> Vec<String> {
    let Some(separator) = ['\t', ';', ','].into_iter().find(|&mark| heading.contains(mark)) else {
        return names_down(rows);
    };
    let wanted: Vec<bool> = cells(heading, &[separator]).into_iter().map(is_heading).collect();
    let name = |row: &&str| {
        let columns = cells(row, &[separator]).into_iter().zip(&wanted);
        person(&columns.filter_map(|(cell, wanted)| wanted.then_some(cell)).collect::<Vec<_>>())
    };
    rows.iter().map(name).collect()
}

/// A spreadsheet puts quotes round a cell that holds the separator.
fn cells<'a>(row: &'a str, separators: &[char]) -> Vec<&'a str> {
    let mut quoted = false;
    let ends_cell = |letter: char| {
        quoted ^= letter == '"';
        !quoted && separators.contains(&letter)
    };
    row.split(ends_cell).collect()
}

/// Whether a cell heads a column of names. A cell with a digit, such as `Name 1`, is a person.
fn is_heading(cell: &str) -> bool {
    let is_listed = |word: &str| HEADINGS.split(' ').any(|heading| heading == word.to_lowercase());
    !cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
        && cell.split(|letter| !is_letter(letter)).any(is_listed)
}

/// First and last names may have a column each.
fn person(cells: &[&str]) -> String {
    names_among(cells).join(" ")
}

/// The names in the cells. If there are only numbers or e-mail addresses, those serve as names.
fn names_among(cells: &[&str]) -> Vec<String> {
    let names: Vec<String> = cells.iter().filter_map(|cell| name_in(cell)).collect();
    let whole = cells.iter().map(|cell| tidy(cell)).filter(|cell| !cell.is_empty());
    if names.is_empty() { whole.map(String::from).collect() } else { names }
}

fn name_in(cell: &str) -> Option<String> {
    let words = without_number(tidy(cell)).split_inclusive([' ', ',']);
    let name: String = words.filter(|word| !word.contains('@')).collect();
    name.contains(is_letter).then(|| tidy(&name).into())
}

fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphabetic() || !letter.is_ascii() && !letter.is_whitespace()
}

/// Strips `12.`, `12)`, `12 -` or a bullet.
fn without_number(cell: &str) -> &str {
    let rest = cell.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let marks: &[char] = match rest.len() < cell.len() {
        true => &['.', ')', ':', ',', '-', '–', 'º'],
        false => &['-', '–', '•', '*'],
    };
    let rest = rest.trim_start();
    if rest.starts_with(marks) { rest.trim_start_matches(marks) } else { cell }
}

fn tidy(cell: &str) -> &str {
    let is_loose = |letter: char| letter.is_whitespace() || matches!(letter, ',' | '\u{feff}');
    let cell = cell.trim_matches(is_loose);
    let inside = cell.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inside.filter(|inside| !inside.contains('"')).unwrap_or(cell)
}
