//! A table of figures, with its CSV.

use yew::prelude::*;

use super::choosers::OddsForm;
use super::links::CardLink;
use crate::model::Action;
use crate::odds::{Cell, Table};
use crate::route::{Param, Sorting};
use crate::text::odds::{column_name, decimal_mark, figure};
use crate::text::say;
use crate::ui::art::icon;
use crate::ui::context::use_environment;
use crate::ui::controls::button::Button;
use crate::ui::controls::form::Bound;
use crate::ui::controls::scroller::Scroller;
use crate::ui::static_page::use_static_page;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
struct Props {
    /// The file's name, and the suffix of the caption's message id.
    name: &'static str,
    table: Table,
    /// With this, the headings are buttons.
    sorting: Option<Bound<Sorting>>,
}

#[function_component]
fn Figures(Props { name, table, sorting }: &Props) -> Html {
    let (is_kiosk, caption) = (use_environment().settings.kiosk, say!(format!("caption-{name}")));
    let (mark, is_static) = (decimal_mark(use_plain()), use_static_page().is_some());
    let sorting = sorting.as_ref().filter(|_| !is_static);
    let download = Action::Download(format!("cloister-{name}.csv"), table.spreadsheet(mark));
    let cell = |cell: &Cell| match *cell {
        Cell::Virtue(virtue) => html! { <CardLink {virtue} /> },
        _ => figure(cell).into(),
    };
    html! {
        <figure class="tabled" data-table={*name}>
            <figcaption>
                <b>{caption.clone()}</b>
                if !is_kiosk && !is_static {
                    <Button class="quiet" action={download} name={say!("download-table", caption = caption.clone())}>
                        {icon("download")}{say!("download-csv")}
                    </Button>
                }
            </figcaption>
            <Scroller class="wide-table" name={caption} landmark=true>
                <table class="figures">
                    <thead><tr>{for table.columns().map(|column| heading(column, sorting))}</tr></thead>
                    <tbody>
                        for row in &table.rows {
                            <tr><th scope="row">{cell(&row[0])}</th>for own in &row[1..] { <td>{cell(own)}</td> }</tr>
                        }
                    </tbody>
                </table>
            </Scroller>
        </figure>
    }
}

fn heading(column: &str, sorting: Option<&Bound<Sorting>>) -> Html {
    let Some(sorting) = sorting else {
        return html! { <th scope="col">{column_name(column)}</th> };
    };
    let by = |falling| Param::from(Sorting { column: column.into(), falling });
    // Touches go round: rising, falling, and the board's own order again.
    let (order, next) = match &sorting.value {
        sorted if *sorted == by(false) => ("ascending", by(true)),
        sorted if *sorted == by(true) => ("descending", Param::UNSET),
        _ => ("none", by(false)),
    };
    html! {
        <th scope="col" aria-sort={order}>
            <button onclick={sorting.set(next).reform(|_| ())}>{column_name(column)}</button>
        </th>
    }
}

pub(super) fn figures(name: &'static str, table: Table) -> Html {
    html! { <Figures {name} {table} sorting={None::<Bound<Sorting>>} /> }
}

pub(super) fn sortable(name: &'static str, table: Table, form: &OddsForm) -> Html {
    html! { <Figures {name} {table} sorting={form.bind(|options| &mut options.sort)} /> }
}
