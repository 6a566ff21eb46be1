//! The terms of a game of Rithmomachia.

use yew::prelude::*;

use super::figures::{figure_fields, kind_of};
use super::prose::styled;
use crate::engine::{self, Level};
use crate::record::{BattleTerms, Opponent};
use crate::rithmomachia::{Position, Side, Victory};
use crate::route::BattleOptions;
use crate::text::{Phrase, battle, say};
use crate::ui::context::use_environment;
use crate::ui::controls::field::{broad_field, field, fold};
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
    let is_kiosk = use_environment().settings.kiosk;
    let people = [Opponent::Human].into_iter().chain((!is_kiosk).then_some(Opponent::Friend));
    let opponents = Level::ALL.map(Opponent::Computer).into_iter().chain(people);
    let opponents = opponents.map(|opponent| (opponent, say!(format!("opponent-{opponent}"))));
    let opponent = form.bind(|options| &mut options.opponent).showing(terms.opponent);
    html! {
        <div class="form">
            {field(say!("option-opponent"), opponent.select(opponents))}
            {form.bind(|options| &mut options.side).choose("side", terms.side)}
            {victory(form.bind(|options| &mut options.victory), terms.victory)}
            {styled("forecast broad", forecast(&terms))}
            {fold("broad", say!("more-options"), rare_terms(&form, terms))}
        </div>
    }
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

/// The victory in a sentence and, from one of the two arrays, how long it takes.
fn forecast(terms: &BattleTerms) -> Phrase {
    let is_forward = terms.start == Position::forward();
    let turns = engine::expected_turns(terms.rules, terms.victory, is_forward);
    let length = turns.filter(|_| is_forward || terms.start == Position::start());
    let length = length.map(|turns| {
        say!("battle-length", count = turns, minutes = turns.div_ceil(TURNS_A_MINUTE))
    });
    length
        .into_iter()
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
            {form.bind(|options| &mut options.rules).choose("rules", terms.rules)}
            {field(say!("option-position"), form.bind(|options| &mut options.position).showing(terms.start).select(positions))}
            {name(Side::Even, form.bind(|options| &mut options.even))}
            {name(Side::Odd, form.bind(|options| &mut options.odd))}
        </div>
    }
}
