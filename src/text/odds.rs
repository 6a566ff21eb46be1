//! The figures on the odds, in words.

use super::{Arg, Phrase, say};
use crate::ludus::{Ending, Karitas, Mode};
use crate::odds::{Cell, DecimalMark};

pub fn percent(share: f64, decimals: u8) -> Phrase {
    say!("per-cent", figure = Arg::Number(100.0 * share, decimals))
}

pub fn column_name(column: &str) -> Phrase {
    say!(format!("column-{column}"))
}

pub fn mode_name(mode: Mode) -> Phrase {
    say!(format!("mode-{}", mode.id()))
}

pub fn reading_name(reading: Karitas) -> Phrase {
    say!(format!("karitas-{}", reading.id()))
}

pub fn ending_name(ending: Ending) -> Phrase {
    match ending {
        Ending::First(count) => say!("until-first", count = count),
        Ending::Noon(count) => say!("until-noon", count = count),
        Ending::Majority => say!("ending-majority"),
        Ending::All => say!("ending-all"),
    }
}

/// A cell of a table, as a page shows it.
pub fn figure(cell: &Cell) -> Phrase {
    match *cell {
        Cell::Mode(mode) => mode_name(mode),
        Cell::Reading(reading) => reading_name(reading),
        Cell::Ending(ending) => ending_name(ending),
        Cell::Count(count) => Phrase::verbatim(count),
        Cell::Decimal(value, decimals) => Phrase::verbatim(Arg::Number(value, decimals)),
        Cell::Percent(share, decimals) => percent(share, decimals),
        _ => Phrase::verbatim(cell.written()),
    }
}

/// The decimal mark of the current language, so that a downloaded file matches the page.
pub fn decimal_mark(plain: impl Fn(Phrase) -> String) -> DecimalMark {
    let half = plain(figure(&Cell::Decimal(0.5, 1)));
    if half.contains(',') { DecimalMark::Comma } else { DecimalMark::Point }
}
