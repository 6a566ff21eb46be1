//! From a text to rows of cells.

use csv::{ReaderBuilder, StringRecord};

use super::majority::commonest;
use super::row::Row;

/// In the order in which they are tried: the later are more often a part of a cell.
pub(super) const SEPARATORS: [u8; 5] = *b"\t;|, ";
/// The unit separator, which nobody types.
const NO_SEPARATOR: u8 = 0x1f;

/// Each line as one cell, to the letter.
pub(super) fn lines(text: &str) -> Vec<Row> {
    let mut rows = records(text, NO_SEPARATOR, false);
    rows.iter_mut().for_each(|row| row.unpart(text));
    rows
}

/// `None` if the separator parts no two cells.
pub(super) fn cells(text: &str, separator: u8, is_word: fn(&str) -> bool) -> Option<Vec<Row>> {
    if !text.as_bytes().contains(&separator) {
        return None;
    }
    // A ditto mark, or a quote that is never closed, would swallow the rows below it.
    let has_ditto = text.split([separator.into(), '\n', '\r']).any(|cell| cell == "\"");
    let mut rows = records(text, separator, !has_ditto);
    let is_unclosed = text.matches('"').count() % 2 == 1;
    let swallows = |cell: &str| {
        let mut lines = cell.split(['\n', '\r']);
        let is_row = |line: &str| line.matches(char::from(separator)).count() > 1;
        cell.contains(['\n', '\r']) && (is_unclosed || separator != b' ' && lines.any(is_row))
    };
    if rows.iter().flat_map(Row::filled).any(swallows) {
        rows = records(text, separator, false);
    }
    if separator == b' ' {
        align(text, &mut rows, is_word);
    }
    // A lone cell keeps its place in the text.
    rows.iter_mut().filter(|row| !row.has_columns()).for_each(|row| row.unpart(text));
    rows.iter().any(|row| row.filled().count() > 1).then_some(rows)
}

fn is_loose(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

fn records(text: &str, separator: u8, quoting: bool) -> Vec<Row> {
    // A quote counts only at the start of its cell. The swap leaves all else in its place.
    let mark = char::from(separator);
    let closed_up = text.replace(&format!("{mark} \""), &format!(" {mark}\""));
    let mut reader = ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator)
        .quoting(quoting)
        .from_reader(closed_up.as_bytes());
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    let (mut record, mut rows) = (StringRecord::new(), Vec::new());
    let (mut from, mut line) = (0, 1);
    while reader.read_record(&mut record).unwrap_or_default() {
        let to = reader.position().byte() as usize;
        let (whole, trimmed) = (&text[from..to], text[from..to].trim_start_matches(is_loose));
        let start = to - trimmed.len();
        let row = Row {
            line: line + text[from..start].matches(line_end).count(),
            span: start..start + trimmed.trim_end_matches(is_loose).len(),
            cells: record.iter().map(|cell| cell.trim_matches(is_loose).into()).collect(),
            is_read: true,
            is_corrected: false,
        };
        (from, line) = (to, line + whole.matches(line_end).count());
        if row.filled().next().is_some() {
            rows.push(row);
        }
    }
    rows
}

/// Spaces leave no blank cells, so only rows of the usual width can be said to have columns.
fn align(text: &str, rows: &mut [Row], is_word: fn(&str) -> bool) {
    for row in rows.iter_mut() {
        let words: Vec<(&str, bool)> = row.filled().map(|cell| (cell, is_word(cell))).collect();
        let join = |run: &[(&str, bool)]| run.iter().map(|own| own.0).collect::<Vec<_>>().join(" ");
        row.cells = words.chunk_by(|first, second| first.1 && second.1).map(join).collect();
    }
    let widths = rows.iter().map(|row| row.cells.len());
    let usual = commonest(widths);
    rows.iter_mut().filter(|row| Some(row.cells.len()) != usual).for_each(|row| row.unpart(text));
}

impl Row {
    fn unpart(&mut self, text: &str) {
        self.cells = vec![text[self.span.clone()].into()];
    }
}
