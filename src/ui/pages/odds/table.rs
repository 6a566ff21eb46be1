//! A table of figures, with its CSV.

use super::parts::{mode_name, percent, reading_name, set, virtue_link};
use crate::ludus::Ending;
use crate::model::Action;
use crate::model::odds::Options;
use crate::study::{Cell, Table};
use crate::text::{Arg, Phrase, say};
use crate::ui::controls::tool;
use crate::ui::link::is_kiosk;
use crate::ui::markup::{El, el};

pub(super) fn column_name(column: &str) -> Phrase {
    say!(format!("column-{column}"))
}

pub(super) fn ending_name(ending: Ending) -> Phrase {
    match ending {
        Ending::First(count) => say!("until-first", count = count),
        Ending::Noon(count) => say!("until-noon", count = count),
        Ending::Majority => say!("ending-majority"),
        Ending::All => say!("ending-all"),
    }
}

pub(super) fn words(cell: &Cell) -> Phrase {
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

fn heading(column: &'static str, sorting: Option<&Options>) -> El {
    let heading = el("th").attr("scope", "col");
    let Some(options) = sorting else { return heading.child(column_name(column)) };
    // Touches go round: rising, falling, and the table's own order again.
    let (order, next) = match &options.sort {
        Some((sorted, false)) if sorted == column => ("ascending", format!("-{column}")),
        Some((sorted, true)) if sorted == column => ("descending", String::new()),
        _ => ("none", column.into()),
    };
    let button = el("button").on_click(set("sort", next)).child(column_name(column));
    heading.attr("aria-sort", order).child(button)
}

fn row(cells: &[Cell]) -> El {
    let cell = |(place, cell): (usize, &Cell)| {
        let element = if place == 0 { el("th").attr("scope", "row") } else { el("td") };
        match *cell {
            Cell::Virtue(virtue) => element.child(virtue_link(virtue)),
            _ => element.child(words(cell).plain()),
        }
    };
    el("tr").children(cells.iter().enumerate().map(cell))
}

/// `name` names the file and the caption's message. With `sorting`, the headings are buttons.
pub(super) fn figures(name: &str, table: &Table, sorting: Option<&Options>) -> El {
    let caption = say!(format!("caption-{name}"));
    let download = Action::Download(format!("cloister-{name}.csv"), table.csv());
    let download = tool("download", say!("download-csv"), Some(download))
        .label(say!("download-table", caption = caption.clone()));
    let head = el("tr").children(table.columns().map(|column| heading(column, sorting)));
    let body = el("tbody").children(table.rows.iter().map(|cells| row(cells)));
    let scroller =
        el("div.wide-table").attr("role", "region").attr("tabindex", "0").label(caption.clone());
    el("figure.tabled")
        .set("data-table", name.into())
        .child(
            el("figcaption").child(el("b").child(caption)).child((!is_kiosk()).then_some(download)),
        )
        .child(scroller.child(el("table.figures").child(el("thead").child(head)).child(body)))
}
