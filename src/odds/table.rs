//! A table of figures, in no language yet.

use std::cmp::Ordering;

use num_rational::Ratio;

use crate::ludus::{Ending, Karitas, Mode, Virtue};

#[derive(Clone, Debug, PartialEq)]
pub enum Cell {
    Empty,
    /// Some pips or letters of ours. It never holds a user's text, so CSV needs no quoting.
    Word(String),
    Virtue(Virtue),
    Mode(Mode),
    Reading(Karitas),
    Ending(Ending),
    Count(u64),
    /// A figure that is not negative, and how many decimals it deserves.
    Decimal(f64, u8),
    /// A share of 1, and how many decimals its percentage deserves.
    Percent(f64, u8),
    Fraction(Ratio<u32>),
}

pub(super) fn share(fraction: Ratio<u32>) -> f64 {
    f64::from(*fraction.numer()) / f64::from(*fraction.denom())
}

/// Halves round up, as the page's own figures do. The standard format would round them to even.
fn decimal(value: f64, places: u8) -> String {
    let unit = 10_f64.powi(places.into());
    format!("{:.*}", usize::from(places), (value * unit).round() / unit)
}

impl Cell {
    pub fn count(count: usize) -> Cell {
        Cell::Count(count as u64)
    }

    /// The figure, for sorting and for charts.
    pub fn value(&self) -> f64 {
        match *self {
            Cell::Count(count) => count as f64,
            Cell::Decimal(value, _) | Cell::Percent(value, _) => value,
            Cell::Fraction(fraction) => share(fraction),
            _ => 0.0,
        }
    }

    /// As it stands in a CSV file.
    pub fn written(&self) -> String {
        match self {
            Cell::Empty => String::new(),
            Cell::Word(word) => word.clone(),
            Cell::Virtue(virtue) => virtue.latin().into(),
            Cell::Mode(mode) => mode.id().into(),
            Cell::Reading(reading) => reading.id().into(),
            Cell::Ending(ending) => ending.to_string(),
            Cell::Count(count) => count.to_string(),
            Cell::Decimal(value, places) => decimal(*value, *places),
            Cell::Percent(share, places) => decimal(100.0 * share, *places),
            Cell::Fraction(fraction) => format!("{}/{}", fraction.numer(), fraction.denom()),
        }
    }

    fn compare(&self, other: &Cell) -> Ordering {
        match self {
            Cell::Word(_) | Cell::Virtue(_) => self.written().cmp(&other.written()),
            _ => self.value().total_cmp(&other.value()),
        }
    }
}

/// What a language writes before the decimals. Where it is a comma, semicolons part the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// A file for a spreadsheet, of cells that are ready to stand in one.
    pub fn spreadsheet(self, rows: impl IntoIterator<Item = Vec<String>>) -> String {
        // Without the byte-order mark, Excel does not take the file for UTF-8.
        format!("\u{feff}{}", joined(if self == DecimalMark::Comma { ";" } else { "," }, rows))
    }
}

fn joined(separator: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    rows.into_iter().map(|row| row.join(separator) + "\n").collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// The names of the columns, joined by spaces.
    pub header: &'static str,
    pub rows: Vec<Vec<Cell>>,
}

impl Table {
    pub fn columns(&self) -> impl Iterator<Item = &'static str> + use<> {
        self.header.split(' ')
    }

    pub fn place(&self, column: &str) -> Option<usize> {
        self.columns().position(|name| name == column)
    }

    /// The figures of one column, or none if the table lacks it.
    pub fn values(&self, column: &str) -> Vec<f64> {
        let Some(place) = self.place(column) else { return Vec::new() };
        self.rows.iter().map(|row| row[place].value()).collect()
    }

    /// Equal rows keep their order. A column that the table lacks changes nothing.
    pub fn sort(&mut self, column: &str, falling: bool) {
        let Some(place) = self.place(column) else { return };
        self.rows.sort_by(|a, b| {
            let order = a[place].compare(&b[place]);
            if falling { order.reverse() } else { order }
        });
    }

    /// For programs: commas, decimal points and plain fractions.
    pub fn csv(&self) -> String {
        joined(",", self.written(Cell::written))
    }

    /// For a spreadsheet, which reads a file by the conventions of its own language.
    pub fn spreadsheet(&self, mark: DecimalMark) -> String {
        let point = if mark == DecimalMark::Comma { "," } else { "." };
        let write = |cell: &Cell| match cell {
            Cell::Decimal(..) | Cell::Percent(..) => cell.written().replace('.', point),
            // With an ordinary slash, 1/96 would become January 1996.
            Cell::Fraction(_) => cell.written().replace('/', "\u{2044}"),
            _ => cell.written(),
        };
        mark.spreadsheet(self.written(write))
    }

    fn written(&self, write: impl Fn(&Cell) -> String) -> impl Iterator<Item = Vec<String>> {
        let rows = self.rows.iter().map(move |row| row.iter().map(&write).collect());
        [self.columns().map(String::from).collect()].into_iter().chain(rows)
    }
}
