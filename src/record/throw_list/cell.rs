//! What one cell of a table of throws holds.

use super::line;
use crate::ludus::Throw;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Text,
    /// A whole number that is neither a die nor a throw.
    Number,
    /// Consonants of the tetrahedron.
    Face,
    Virtue,
    Die,
    Throws,
}

/// A spreadsheet may write 3 as `3.0` or `3,00`.
pub(super) fn without_decimals(cell: &str) -> &str {
    let is_all = |text: &str, is: fn(u8) -> bool| !text.is_empty() && text.bytes().all(is);
    match cell.split_once(['.', ',']) {
        Some((whole, zeros))
            if is_all(whole, |byte| byte.is_ascii_digit())
                && is_all(zeros, |byte| byte == b'0') =>
        {
            whole
        }
        _ => cell,
    }
}

/// The cell without a label or the marks around it.
fn core(cell: &str) -> &str {
    without_decimals(cell[line::label_length(cell, &mut 0)..].trim_matches(line::is_gap))
}

pub(super) fn number(cell: &str) -> Option<u64> {
    core(cell).parse::<u32>().ok().map(u64::from)
}

/// The throws of a cell that holds nothing else.
pub(super) fn throws(cell: &str) -> Option<Vec<Throw>> {
    let cell = core(cell);
    let found = line::entries(cell, &line::words(cell, 0)).into_iter().map(|(_, own)| own.ok());
    found.collect::<Option<Vec<_>>>().filter(|throws| !throws.is_empty())
}

pub(super) fn kind(cell: &str) -> Kind {
    let is_face =
        || cell.len() <= 4 && matches!(format!("111{cell}").parse(), Ok(Throw::Letters(..)));
    match (throws(cell).as_deref(), number(cell)) {
        (Some([Throw::Pointer(_), ..]), _) => Kind::Virtue,
        (Some(_), _) => Kind::Throws,
        (_, Some(1..=6)) => Kind::Die,
        (_, Some(_)) => Kind::Number,
        _ if is_face() => Kind::Face,
        _ => Kind::Text,
    }
}
