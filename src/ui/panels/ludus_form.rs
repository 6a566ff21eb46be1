//! The terms of a game of Ludus Regularis.

use yew::prelude::*;

use super::figures::{figure_fields, kind_of};
use super::prose::styled;
use super::seating::seating;
use crate::ludus::{Ending, Rules};
use crate::record::LudusRecord;
use crate::route::{Company, LudusOptions, Param, Players, Seats, Whole};
use crate::text::{Phrase, ludus, say};
use crate::ui::boards::checker::Badge;
use crate::ui::context::use_environment;
use crate::ui::controls::button::Toggle;
use crate::ui::controls::field::{Group, broad_field, field, fold, on_value};
use crate::ui::controls::form::{Bound, Form};

const ENDINGS: [Ending; 4] = [Ending::First(10), Ending::Noon(10), Ending::Majority, Ending::All];

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub options: LudusOptions,
    pub on_change: Callback<LudusOptions>,
}

#[function_component]
pub(super) fn LudusForm(Props { options, on_change }: &Props) -> Html {
    let (form, record) = (Form::new(options, on_change), options.draft().record);
    let rules = record.game.rules();
    // The options hold the names tidied, which must not happen while they are being typed.
    let typed = use_state_eq(|| None::<String>);
    let edit = |change: fn(LudusOptions, &str) -> LudusOptions, is_list: bool| {
        let (options, typed) = (options.clone(), typed.setter());
        on_change.reform(move |text: String| {
            typed.set(is_list.then(|| text.clone()));
            change(options.clone(), &text)
        })
    };
    let players = Bound::<Players> {
        value: Whole(rules.players.into()).into(),
        on_change: edit(|options, count| options.with_players(Param::typed(count)), false),
    };
    let list = (*typed).clone().unwrap_or_else(|| options.names.text().trim_end().into());
    let counts =
        (1..=Rules::MOST_PLAYERS).map(|count| (Whole(count.into()), Phrase::verbatim(count)));
    let names = html! {
        <textarea rows="2" value={list} oninput={on_value(&edit(LudusOptions::with_names, true))} />
    };
    let company =
        use_environment().offers_live().then(|| options.opponent.get().unwrap_or_default());
    html! {
        <div class="form">
            {form.bind(|options| &mut options.mode).choose("mode", rules.mode)}
            {company.map(|own| form.bind(|options| &mut options.opponent).choose("company", own))}
            if company != Some(Company::Live) {
                {field(say!("option-players"), players.select(counts))}
                {broad_field(say!("option-names"), names)}
                {computer_seats(form.bind(|options| &mut options.computer), &record)}
                if record.seats.iter().filter(|seat| !seat.computer).count() > 1 {
                    {seating(form.bind(|options| &mut options.table))}
                }
            }
            {ending(form.bind(|options| &mut options.ending), rules.ending)}
            {styled("forecast broad", ludus::goal(rules).then(ludus::length(rules, rules.expected_turns())))}
            {fold("broad", say!("more-options"), rare_terms(&form, rules))}
        </div>
    }
}

fn computer_seats(computer: Bound<Seats>, record: &LudusRecord) -> Html {
    let seat = |seat: u8| {
        let (own, mut changed) = (&record.seats[usize::from(seat)], record.clone());
        changed.seats[usize::from(seat)].computer ^= true;
        html! {
            <Toggle on={own.computer} on_press={computer.set(Seats::of(&changed))}>
                <Badge {seat} />
                if own.name.is_empty() {
                    {say!("seat-numbered", number = seat + 1)}
                } else {
                    {Phrase::verbatim(own.name.as_str())}
                }
            </Toggle>
        }
    };
    html! {
        <Group class="broad" label={say!("option-computer")}>
            <div class="chips">{for (0..record.game.rules().players).map(seat)}</div>
        </Group>
    }
}

fn ending(ending: Bound<Ending>, applying: Ending) -> Html {
    let written = ending.value.or(&applying.into());
    let kind = kind_of(written.text());
    let labels = match kind {
        "first" => vec![say!("figure-virtues")],
        "noon" => vec![say!("figure-rounds")],
        _ => Vec::new(),
    };
    let figures = figure_fields(written.text(), labels, &ending.on_change);
    let chosen = ENDINGS.into_iter().find(|usual| kind_of(&usual.to_string()) == kind);
    let kinds =
        ENDINGS.map(|usual| (usual, say!(format!("ending-{}", kind_of(&usual.to_string())))));
    html! { <>{field(say!("option-ending"), ending.showing(chosen).select(kinds))}{figures}</> }
}

fn rare_terms(form: &Form<LudusOptions>, rules: &Rules) -> Html {
    let twice = form.bind(|options| &mut options.karitas_twice).showing(rules.karitas_twice);
    let counts = [(false, say!("karitas-twice-off")), (true, say!("karitas-twice-on"))];
    html! {
        <div class="form">
            {form.bind(|options| &mut options.field).choose("field", rules.field)}
            {form.bind(|options| &mut options.unions).choose("unions", rules.unions)}
            {form.bind(|options| &mut options.karitas).choose("karitas", rules.karitas)}
            {field(say!("option-karitas-twice"), twice.select(counts))}
            {broad_field(say!("option-seed"), form.bind(|options| &mut options.seed).digits(None))}
        </div>
    }
}
