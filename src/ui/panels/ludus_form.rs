//! The terms of a game of Ludus Regularis.

use std::rc::Rc;

use yew::prelude::*;

use super::figures::{figure_fields, kind_of};
use super::prose::styled;
use super::seating::seating;
use super::table_box::{Contents, TableBox};
use crate::ludus::{Ending, Mode, Rules};
use crate::record::{ClassList, LudusRecord};
use crate::route::{Company, LudusOptions, Param, Players, Seats, Whole};
use crate::text::{Phrase, ludus, say};
use crate::ui::boards::checker::Badge;
use crate::ui::context::use_environment;
use crate::ui::controls::button::Toggle;
use crate::ui::controls::field::{Group, broad_field, field, fold};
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
    let (listed, counted) = (options.clone(), options.clone());
    let players = Bound::<Players> {
        value: Whole(rules.players.into()).into(),
        on_change: on_change
            .reform(move |count: String| counted.clone().with_players(Param::typed(&count))),
    };
    let counts =
        (1..=Rules::MOST_PLAYERS).map(|count| (Whole(count.into()), Phrase::verbatim(count)));
    let typed = options.class_list();
    let table = ClassList::of_players(&typed).map(|list| Rc::new(list.table));
    let on_edit = on_change.reform(move |edit| listed.clone().with_list(edit));
    let company =
        use_environment().offers_live().then(|| options.opponent.get().unwrap_or_default());
    html! {
        <div class="form">
            {form.bind(|options| &mut options.mode).choose("mode", rules.mode)}
            {company.map(|own| form.bind(|options| &mut options.opponent).choose("company", own))}
            if company != Some(Company::Live) {
                if rules.mode != Mode::Pointer { {judge(form.bind(|options| &mut options.judge))} }
                {field(say!("option-players"), players.select(counts))}
                <TableBox of={Contents::Names} label={say!("option-names")} rows="2" text={typed.text} {table} {on_edit} />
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

fn judge(judge: Bound<bool>) -> Html {
    let shown = Param::unless(judge.value.get().unwrap_or_default(), &false);
    let readers = [(Param::UNSET, say!("judge-screen")), (true.into(), say!("judge-players"))];
    field(say!("option-judge"), judge.showing(shown).select(readers))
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
