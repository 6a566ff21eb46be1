//! The terms of a game of Rithmomachia.

use yew::prelude::*;

use super::figures::{figure_fields, kind_of};
use super::prose::{paragraph, styled};
use super::seating::seating;
use crate::choice::Choice;
use crate::coach;
use crate::engine::{Level, Surveyed};
use crate::record::{BattleTerms, Opponent};
use crate::rithmomachia::{Position, Rules, Side, Victory};
use crate::route::BattleOptions;
use crate::text::learn::rule_set;
use crate::text::{self, Phrase, battle, say};
use crate::ui::boards::battle::moves::MovesPicture;
use crate::ui::context::use_environment;
use crate::ui::controls::button::toggle;
use crate::ui::controls::field::{Group, broad_field, field, fold};
use crate::ui::controls::form::{Bound, Form};

/// A person thinks for about this long over a turn of Rithmomachia.
const TURNS_A_MINUTE: u16 = 8;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub options: BattleOptions,
    pub on_change: Callback<BattleOptions>,
}

#[function_component]
pub(super) fn BattleForm(Props { options, on_change }: &Props) -> Html {
    let (form, terms) = (Form::new(options, on_change), options.draft().record.terms());
    let environment = use_environment();
    let live = environment.offers_live().then_some(Opponent::Live);
    let by_links = (!environment.settings.kiosk).then_some(Opponent::Friend);
    let people = [Some(Opponent::Human), live, by_links].into_iter().flatten();
    let opponents = Level::ALL.map(Opponent::Computer).into_iter().chain(people);
    let opponents = opponents.map(|opponent| (opponent, say!(format!("opponent-{opponent}"))));
    let chosen = live.filter(|_| options.opponent.get() == live).unwrap_or(terms.opponent);
    let opponent = form.bind(|options| &mut options.opponent).showing(chosen);
    html! {
        <div class="form">
            {rule_sets(&form, terms.rules)}
            {field(say!("option-opponent"), opponent.select(opponents))}
            if terms.opponent == Opponent::Human {
                {seating(form.bind(|options| &mut options.table))}
            } else {
                {form.bind(|options| &mut options.side).choose("side", terms.side)}
            }
            {victory(form.bind(|options| &mut options.victory), terms.victory)}
            {styled("forecast broad", forecast(&terms))}
            {fold("broad", say!("more-options"), rare_terms(&form, terms))}
        </div>
    }
}

/// The same players, under a set's fairest terms.
fn fairly(options: &BattleOptions, rules: Rules) -> BattleOptions {
    let BattleOptions { rules, victory, position, .. } = BattleOptions::rung(rules, Level::ALL[0]);
    BattleOptions { rules, victory, position, ..options.clone() }
}

/// Each set has its own fair terms, which choosing it brings along.
fn rule_sets(form: &Form<BattleOptions>, chosen: Rules) -> Html {
    let button = |rules: Rules| {
        let options =
            if rules == chosen { form.options.clone() } else { fairly(&form.options, rules) };
        let on_press = form.on_change.reform(move |()| options.clone());
        toggle(rule_set(rules), rules == chosen, on_press)
    };
    html! {
        <Group class="broad" label={say!("option-rules")}>
            <div class="segments sets">{for Rules::all().map(button)}</div>
            <div class="set"><MovesPicture rules={chosen} />{paragraph(say!(format!("rules-{}-about", chosen.id())))}</div>
        </Group>
    }
}

/// That the terms favour one side, with a button that makes them fair.
pub(super) fn warning(options: &BattleOptions, on_change: Callback<BattleOptions>) -> Option<Html> {
    let found = coach::imbalance(&options.draft().record.terms())?;
    let fair = fairly(options, options.rules.get().unwrap_or_default());
    Some(html! {
        <div class="warning row">
            {paragraph(text::coach::imbalance_measured(found))}
            <button class="secondary" onclick={on_change.reform(move |_| fair.clone())}>{say!("terms-fair")}</button>
        </div>
    })
}

fn victory(victory: Bound<Victory>, applying: Victory) -> Html {
    let written = victory.value.or(&applying.into());
    let kind = Victory::USUAL
        .into_iter()
        .find(|usual| usual.name() == kind_of(written.text()))
        .unwrap_or_default();
    let labels = [say!("figure-value"), say!("figure-count"), say!("figure-digits")];
    let labels = kind
        .figures()
        .into_iter()
        .zip(labels)
        .filter_map(|(figure, label)| figure.and(Some(label)));
    let figures = figure_fields(written.text(), labels.collect(), &victory.on_change);
    let kinds = Victory::USUAL.map(|usual| {
        // A select cannot wrap, and its caption has already said "victory".
        let latin = battle::victory_latin(usual).trim_start_matches("victoria ");
        (usual, say!("victory-choice", name = battle::victory_name(usual), latin = latin))
    });
    html! { <>{broad_field(say!("victory"), victory.showing(kind).select(kinds))}{figures}</> }
}

/// The victory in a sentence and how long it takes, or else that the armies are not whole.
fn forecast(terms: &BattleTerms) -> Phrase {
    let length = terms.surveyed().map(|Surveyed { turns, .. }| {
        say!("battle-length", count = turns, minutes = turns.div_ceil(TURNS_A_MINUTE))
    });
    let own_position = (terms.is_forward().is_none())
        .then(|| say!("battle-own-position", count = terms.start.pieces().count()));
    (length.or(own_position).into_iter())
        .fold(say!("victory-sentence", line = battle::victory(terms.victory)), Phrase::then)
}

fn rare_terms(form: &Form<BattleOptions>, terms: BattleTerms) -> Html {
    let mut positions = vec![
        (Position::start(), say!("position-start")),
        (Position::forward(), say!("position-forward")),
    ];
    if positions.iter().all(|(array, _)| *array != terms.start) {
        positions.push((terms.start.clone(), say!("position-own")));
    }
    let name = |side, name: Bound<String>| {
        field(say!("option-name", side = battle::side(side)), name.text(None))
    };
    html! {
        <div class="form">
            {broad_field(say!("option-position"), form.bind(|options| &mut options.position).showing(terms.start).select(positions))}
            {name(Side::Even, form.bind(|options| &mut options.even))}
            {name(Side::Odd, form.bind(|options| &mut options.odd))}
        </div>
    }
}
