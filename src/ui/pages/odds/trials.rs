//! Throws against the odds: simulated turns and simulated games.

use yew::prelude::*;

use super::chart::BarChart;
use super::choosers::{self, OddsForm};
use super::table::{figures, sortable};
use crate::ludus::{Ending, Mode, Rules};
use crate::model::OddsAction;
use crate::model::pages::odds::{OddsPage, Run, Trial};
use crate::odds::Series;
use crate::odds::exact::{ENDINGS, endings_table};
use crate::route::Whole;
use crate::text::odds::{ending_name, figure, percent};
use crate::text::{Arg, Phrase, say};
use crate::ui::art::rect;
use crate::ui::context::use_action;
use crate::ui::controls::button::primary;
use crate::ui::controls::field::{Field, TextInput, field, fold, problem};
use crate::ui::controls::form::Bound;
use crate::ui::panels::prose::{Section, note, paragraph};
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
struct ConsoleProps {
    seed: Bound<Whole<0, { u32::MAX }>>,
    /// The label of the button that starts, or `None` while it would stop.
    start: Option<Phrase>,
    /// How many are done, of how many, and that in words.
    progress: Option<(u32, u32, Phrase)>,
    /// The other terms.
    children: Html,
}

/// The terms of a simulation, the button that starts or stops it, and its progress.
#[function_component]
fn Console(ConsoleProps { seed, start, progress, children }: &ConsoleProps) -> Html {
    let (plain, on_enter) = (use_plain(), use_action(|()| OddsAction::Start.into()));
    let (label, action) = start
        .clone()
        .map_or((say!("button-stop"), OddsAction::Stop), |start| (start, OddsAction::Start));
    html! {
        <div class="stack close console">
            <div class="form">
                {children.clone()}
                <Field label={say!("run-seed")}>
                    <TextInput
                        value={seed.value.text().to_owned()}
                        placeholder={say!("run-any-seed")}
                        numeric=true
                        on_change={&seed.on_change}
                        {on_enter}
                    />
                </Field>
            </div>
            {problem(seed.value.problem())}
            <div class="row">
                {primary(label, action)}
                if let Some((done, goal, told)) = progress.clone() {
                    <div
                        class="run-progress"
                        role="progressbar"
                        aria-label={plain(say!("run-label"))}
                        aria-valuemax={goal.to_string()}
                        aria-valuenow={done.to_string()}
                    >
                        {told}
                        <svg viewBox="0 0 1000 1" preserveAspectRatio="none" aria-hidden="true">
                            {rect("f-link", [0.0, 0.0, 1000.0 * done as f32 / goal as f32, 1.0])}
                        </svg>
                    </div>
                }
            </div>
        </div>
    }
}

fn console(run: Option<&Run>, form: &OddsForm, start: Phrase, terms: Html) -> Html {
    let start = run.is_none_or(|run| !run.running).then_some(start);
    let progress = run.map(|run| (run.done(), run.goal, run.progress()));
    html! { <Console seed={form.bind(|options| &mut options.seed)} {start} {progress}>{terms}</Console> }
}

fn powers_of_ten(last: u32) -> impl Iterator<Item = u32> {
    (2..=last).map(|power| 10_u32.pow(power))
}

pub(super) fn simulation(page: &OddsPage, form: &OddsForm) -> Html {
    let (mode, throws) = (page.options.rules().mode, form.bind(|options| &mut options.throws));
    let terms = html! {
        <>
            {choosers::number(say!("column-turns"), throws, page.options.throw_count(), powers_of_ten(6))}
            {choosers::mode(form)}
            if mode == Mode::Letters { {choosers::reading(form)} }
        </>
    };
    html! {
        <>
            {paragraph(say!("simulate-lead"))}
            {console(page.run.as_ref(), form, say!("button-throw", spins = mode == Mode::Pointer), terms)}
            if let Some(wins) = page.by_virtue() {
                <BarChart caption={say!("chart-frequencies")} table={wins.clone()} bar="observed_percent" mark="percent" />
                if let Some(Run { trial: Trial::Throws(simulation), running, .. }) = &page.run {
                    {paragraph(say!("simulate-gaps"))}
                    if !simulation.gaps.rows.is_empty() { {figures("gaps", simulation.gaps.clone())} }
                    // Its hundreds of figures would only flicker.
                    if !running { {sortable("simulation", wins, form)} }
                }
            }
        </>
    }
}

fn series_results(series: &Series) -> Html {
    let (seats, lengths) = (series.seats_table(), series.lengths_table());
    let first = |column: usize| figure(&seats.rows[0][column]);
    let fair = percent(1.0 / seats.rows.len() as f64, 1);
    let advantage =
        say!("length-first", share = first(1), low = first(2), high = first(3), fair = fair);
    html! {
        <div class="stack">
            if seats.rows.len() > 1 { {paragraph(advantage)} }
            {figures("seats", seats)}
            {paragraph(say!("length-mean", turns = Arg::Number(series.mean_turns(), 1)))}
            <BarChart caption={say!("chart-lengths")} table={lengths.clone()} bar="games" />
            {fold("", say!("length-figures"), figures("lengths", lengths))}
        </div>
    }
}

/// Its figures take long to work out, and never change.
#[function_component]
fn EndingsTable() -> Html {
    figures("endings", endings_table())
}

pub(super) fn length(page: &OddsPage, form: &OddsForm) -> Html {
    let rules = page.options.rules();
    let mut endings = Vec::from(ENDINGS);
    for ending in [Ending::Noon(10), rules.ending] {
        if !endings.contains(&ending) {
            endings.push(ending);
        }
    }
    let ending = form.bind(|options| &mut options.ending).showing(rules.ending);
    let (games, players) =
        (form.bind(|options| &mut options.games), form.bind(|options| &mut options.players));
    let terms = html! {
        <>
            {choosers::number(say!("column-games"), games, page.options.game_count(), powers_of_ten(5))}
            {choosers::mode(form)}
            {choosers::number(say!("option-players"), players, rules.players.into(), 1..=Rules::MOST_PLAYERS.into())}
            {field(say!("option-ending"), ending.select(endings.into_iter().map(|own| (own, ending_name(own)))))}
        </>
    };
    let results = match &page.run {
        Some(Run { trial: Trial::Games(series), .. }) if series.games > 0 => {
            Some(series_results(series))
        }
        _ => None,
    };
    html! {
        <>
            {paragraph(say!("length-lead"))}
            <EndingsTable />
            {note(say!("length-method"))}
            <Section id="seats" heading={say!("length-seats")}>
                {paragraph(say!("length-seats-why"))}
                {console(page.run.as_ref(), form, say!("length-play"), terms)}
                {results.unwrap_or_default()}
            </Section>
        </>
    }
}
