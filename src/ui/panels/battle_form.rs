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
use crate::route::{BattleOptions, Param};
use crate::text::{self, Arg, Phrase, battle, say};
use crate::ui::context::use_environment;
use crate::ui::controls::button::{Toggle, toggle};
use crate::ui::controls::field::{Group, broad_field, field};
use crate::ui::controls::form::{Bound, Form};

/// A person thinks for about this long over a turn of Rithmomachia.
const TURNS_A_MINUTE: u16 = 8;
const MAIN_SETS: [Rules; 3] = [Rules::SMITH_EATON, Rules::FULKE, Rules::MODERN];

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub options: BattleOptions,
    pub on_change: Callback<BattleOptions>,
}

#[function_component]
pub(super) fn BattleForm(Props { options, on_change }: &Props) -> Html {
    let (form, terms) =
        (Form::new(&options.clone().settled(), on_change), options.draft().record.terms());
    let fair = BattleTerms::fair(terms.rules);
    let is_unfolded = *use_state(|| (terms.victory, &terms.start) != (fair.victory, &fair.start));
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
            {broad_field(say!("option-opponent"), opponent.select(opponents))}
            {games(&form, &terms)}
            <details class="broad" open={is_unfolded}>
                <summary>{say!("more-options")}</summary>
                {more(&form, terms)}
            </details>
        </div>
    }
}

/// The same players, at another game.
fn playing(game: BattleOptions, options: &BattleOptions) -> BattleOptions {
    let BattleOptions { rules, victory, position, .. } = game;
    BattleOptions { rules, victory, position, ..options.clone() }
}

/// The three main sets, each on fair terms until it has been chosen and changed.
fn games(form: &Form<BattleOptions>, chosen: &BattleTerms) -> Html {
    let card = |rules: Rules| {
        let on = rules == chosen.rules;
        let terms = if on { chosen.clone() } else { BattleTerms::fair(rules) };
        let options = if on {
            form.options.clone()
        } else {
            playing(BattleOptions::fair(rules), &form.options)
        };
        html! {
            <Toggle {on} on_press={form.on_change.reform(move |()| options.clone())}>
                <b>{say!(format!("game-{rules}"))}</b>
                {say!(format!("rules-{rules}-about"))}
                <i>{forecast(&terms)}</i>
            </Toggle>
        }
    };
    let offered = Rules::all().filter(|rules| MAIN_SETS.contains(rules) || *rules == chosen.rules);
    html! { <Group class="broad games-offered" label={say!("option-game")}>{for offered.map(card)}</Group> }
}

/// That the terms favour one side, with a button that makes them fair.
pub(super) fn warning(options: &BattleOptions, on_change: Callback<BattleOptions>) -> Option<Html> {
    let found = coach::imbalance(&options.draft().record.terms())?;
    let fair = playing(BattleOptions::fair(options.rules.get().unwrap_or_default()), options);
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
    let kinds = Victory::USUAL.map(|usual| (usual, battle::victory_name(usual)));
    html! { <>{broad_field(say!("victory"), victory.showing(kind).select(kinds))}{figures}</> }
}

/// The victory in a sentence and how long it takes, or else that the armies are not whole.
fn forecast(terms: &BattleTerms) -> Phrase {
    let minutes = terms.surveyed().map(|found| found.turns.div_ceil(TURNS_A_MINUTE));
    let length = minutes.map(|minutes| say!("battle-length", minutes = minutes));
    let own_position = (terms.is_forward().is_none())
        .then(|| say!("battle-own-position", count = terms.start.pieces().count()));
    (length.or(own_position).into_iter())
        .fold(say!("victory-sentence", line = battle::victory(terms.victory)), Phrase::then)
}

fn more(form: &Form<BattleOptions>, terms: BattleTerms) -> Html {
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
    let options = form.options.clone();
    let on_rules = form.on_change.reform(move |id: String| {
        playing(BattleOptions::fair(Rules::from_id(&id).unwrap_or_default()), &options)
    });
    let length = |label, game: BattleOptions| {
        let options = playing(game, &form.options);
        let is_chosen = options.draft().record.terms() == terms;
        toggle(label, is_chosen, form.on_change.reform(move |()| options.clone()))
    };
    let figures = terms.surveyed().map(|Surveyed { turns, even_score, .. }| {
        say!("battle-surveyed", turns = turns, percent = Arg::Number(even_score * 100.0, 0))
    });
    html! {
        <div class="form">
            if terms.rules == Rules::default() {
                <div class="broad segments">
                    {length(say!("game-short"), BattleOptions::fair(terms.rules))}
                    {length(say!("game-full"), BattleOptions::full())}
                </div>
            }
            {Bound::<Rules> { value: Param::UNSET, on_change: on_rules }.choose("rules", terms.rules)}
            if terms.opponent == Opponent::Human {
                {seating(form.bind(|options| &mut options.table))}
            } else {
                {form.bind(|options| &mut options.side).choose("side", terms.side)}
            }
            {victory(form.bind(|options| &mut options.victory), terms.victory)}
            {broad_field(say!("option-position"), form.bind(|options| &mut options.position).showing(terms.start.clone()).select(positions))}
            {figures.map(|figures| styled("forecast broad", figures))}
            {name(Side::Even, form.bind(|options| &mut options.even))}
            {name(Side::Odd, form.bind(|options| &mut options.odd))}
        </div>
    }
}
