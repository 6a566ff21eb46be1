//! The sheets, with their words.

use yew::prelude::*;

use super::{drawings, nets};
use crate::choice::Choice;
use crate::ludus::Virtue;
use crate::model::Action;
use crate::rithmomachia::clauses::Pyramids;
use crate::rithmomachia::{Position, Rules, Side};
use crate::route::{PrintOptions, Route, Sheets};
use crate::text::learn::rule_set;
use crate::text::{help, ludus, say};
use crate::ui::boards::battle::view::Trim;
use crate::ui::context::use_action;
use crate::ui::controls::field::field;
use crate::ui::controls::form::Form;
use crate::ui::panels::prose::{PrintButton, Section, half_board, latin_name, note, paragraph};
use crate::ui::shell::document::document;
use crate::ui::words::{space, use_plain, verbatim};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub options: PrintOptions,
}

#[function_component]
pub fn PrintPage(Props { options }: &Props) -> Html {
    let (plain, wanted) = (use_plain(), options.sheets.get().unwrap_or_default());
    let form = Form::new(options, &use_action(|options| Action::SetOptions(Route::Print(options))));
    let sets = Sheets::all().map(|set| (set, say!(format!("sheets-{}", set.id()))));
    let rules = options.rules.get().unwrap_or_default();
    let has = |set| wanted == Sheets::All || wanted == set;
    let half =
        |side: Side| sheet(side.id(), half_board(Position::start(), side, Trim::Rich, None), None);
    let content = html! {
        <>
            <div class="stack unprinted">
                {paragraph(say!("print-lead"))}
                <div class="row print-controls">
                    {field(say!("print-which"), form.bind(|options| &mut options.sheets).showing(wanted).select(sets))}
                    if has(Sheets::Battle) { {form.bind(|options| &mut options.rules).choose("rules", rules)} }
                    <PrintButton />
                </div>
            </div>
            if has(Sheets::Square) { {sheet("square", drawings::square_board(plain), None)} }
            if has(Sheets::Round) { {sheet("round", drawings::round_board(), None)} }
            if has(Sheets::Dice) { {sheet("dice", nets::all(plain), Some(glossary()))} }
            if has(Sheets::Battle) {
                {half(Side::Odd)}
                {half(Side::Even)}
                {piece_sheets(rules)}
            }
        </>
    };
    document(say!("print-title"), "printed-sheets", content)
}

/// `id` is the suffix of the sheet's message ids.
fn sheet(id: &str, drawing: Html, appendix: Option<Html>) -> Html {
    html! {
        <Section class="printed-sheet" heading={say!(format!("plate-{id}"))}>
            {drawing}
            {note(say!(format!("plate-{id}-told")))}
            {appendix}
        </Section>
    }
}

/// The pieces, with what more a rule set needs, and its crib on the last sheet.
fn piece_sheets(rules: Rules) -> Html {
    let turned = rules.turns_prisoners().then(|| sheet("turned", drawings::turned_faces(), None));
    match rules.description().pyramids {
        Pyramids::Ransomed => {
            html! { <>{turned}{sheet("pieces", drawings::pieces(), Some(crib(rules)))}</> }
        }
        Pyramids::Layered { .. } => html! {
            <>
                {sheet("pieces", drawings::pieces(), None)}
                {turned}
                {sheet("layers", drawings::layers(), Some(crib(rules)))}
            </>
        },
    }
}

fn crib(rules: Rules) -> Html {
    let name = say!("crib-rules", rules = rule_set(rules));
    html! { <div class="crib">{note(name)}{for help::crib(rules).into_iter().map(note)}</div> }
}

/// Each virtue's pips, name and meaning.
fn glossary() -> Html {
    html! {
        <ol class="glossary">
            for virtue in Virtue::all() {
                <li>
                    {verbatim(virtue.pips().map(|count| count.to_string()).concat())}
                    {space()}{latin_name(virtue)}{space()}<i>{ludus::meaning(virtue)}</i>
                </li>
            }
        </ol>
    }
}
