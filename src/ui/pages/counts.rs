//! A gallery screen's totals, for its staff.

use std::rc::Rc;

use yew::prelude::*;

use crate::choice::Choice;
use crate::model::Action;
use crate::model::saved::counts::{Attraction, Counts, Stay, Totals};
use crate::text::odds::decimal_mark;
use crate::text::{Arg, Language, Phrase, say};
use crate::ui::context::use_environment;
use crate::ui::controls::button::primary;
use crate::ui::panels::prose::{note, paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::words::use_plain;

/// The download has every day.
const DAYS_SHOWN: usize = 31;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub counts: Rc<Counts>,
}

#[function_component]
pub fn CountsPage(Props { counts }: &Props) -> Html {
    let (plain, is_kiosk) = (use_plain(), use_environment().settings.kiosk);
    let Some(&first) = counts.0.keys().next() else {
        let why = if is_kiosk { say!("visits-staff") } else { say!("visits-none") };
        return document(say!("visits-title"), "prose", paragraph(why));
    };
    let all = counts.in_all();
    let file = counts.spreadsheet(decimal_mark(plain));
    let named = |id: &str| (say!(format!("visits-{id}")), all.get(id));
    let language = |(code, visits): (&str, u64)| {
        let name = Language::all().find(|own| own.code == code).map_or(code, |own| own.name);
        (Phrase::verbatim(name), visits)
    };
    let content = html! {
        <>
            {styled("lead", say!("visits-in-all", count = figure(all.visits()), day = Arg::Day(first), minutes = minutes(&all)))}
            {primary(say!("visits-download"), Action::Download("cloister-counts.csv".into(), file))}
            <div class="spread">
                {shares(say!("visits-length"), Stay::all().map(Stay::id).map(named))}
                {shares(say!("visits-played"), Attraction::all().map(Attraction::id).map(named))}
                {shares(say!("language"), all.languages().map(language))}
            </div>
            <table class="figures">
                <thead>
                    <tr>for id in ["day", "visits", "minutes"] { <th scope="col">{say!(format!("visits-{id}"))}</th> }</tr>
                </thead>
                <tbody>
                    for (&day, totals) in counts.0.iter().rev().take(DAYS_SHOWN) {
                        <tr>
                            <th scope="row">{Phrase::verbatim(Arg::Day(day))}</th>
                            <td>{Phrase::verbatim(figure(totals.visits()))}</td>
                            <td>{Phrase::verbatim(minutes(totals))}</td>
                        </tr>
                    }
                </tbody>
            </table>
            {note(say!("visits-method", days = DAYS_SHOWN))}
        </>
    };
    document(say!("visits-title"), "prose", content)
}

fn figure(count: u64) -> Arg {
    Arg::Number(count as f64, 0)
}

fn minutes(totals: &Totals) -> Arg {
    Arg::Number(totals.mean_minutes(), 1)
}

fn shares(heading: Phrase, rows: impl Iterator<Item = (Phrase, u64)>) -> Html {
    html! {
        <table class="figures">
            <thead><tr><th scope="col">{heading}</th><th scope="col">{say!("visits-visits")}</th></tr></thead>
            <tbody>
                for (name, visits) in rows { <tr><th scope="row">{name}</th><td>{Phrase::verbatim(figure(visits))}</td></tr> }
            </tbody>
        </table>
    }
}
