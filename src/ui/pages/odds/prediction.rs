//! The question that stands in a screen's place, and then the prediction beside the truth.

use yew::prelude::*;

use crate::model::OddsAction;
use crate::model::pages::odds::{Predictions, Question};
use crate::text::say;
use crate::ui::art::icon;
use crate::ui::context::use_action;
use crate::ui::controls::button::{primary, secondary};
use crate::ui::controls::field::{Field, TextInput, problem};
use crate::ui::panels::prose::{fact, note, paragraph, styled};

#[derive(Properties, PartialEq)]
struct EntryProps {
    typed: AttrValue,
    most: u64,
}

#[function_component]
fn NumberEntry(&EntryProps { ref typed, most }: &EntryProps) -> Html {
    let on_change = use_action(|text| OddsAction::TypePrediction(text).into());
    let on_enter = use_action(|()| OddsAction::SubmitPrediction.into());
    html! {
        <div class="row entry">
            <Field label={say!("predict-number", most = most)}>
                <TextInput value={typed} numeric=true {on_change} {on_enter} />
            </Field>
            {primary(say!("predict-go"), OddsAction::SubmitPrediction)}
        </div>
    }
}

fn asking(predictions: &Predictions, question: &Question) -> Html {
    html! {
        <section class="stack close prediction">
            <h2 class="caps">{predictions.heading()}</h2>
            {styled("asked", question.asks.clone())}
            if question.choices.is_empty() {
                <NumberEntry typed={predictions.typed.clone()} most={question.most} />
            } else {
                <div class="guesses">
                    for (place, choice) in (0..).zip(question.choices.clone()) {
                        {secondary(choice, OddsAction::Predict(place))}
                    }
                </div>
            }
            {problem(predictions.refusal.clone())}
            {note(say!("predict-unmarked"))}
        </section>
    }
}

fn outcome((question, answer): (&Question, u64)) -> Html {
    let yours =
        html! { <>{question.worded(answer)}{(answer == question.truth).then(|| icon("check"))}</> };
    html! {
        <div class="stack close prediction made">
            {styled("soft", question.asks.clone())}
            <dl>
                {fact(say!("predict-yours"), yours)}
                {fact(say!("predict-truth"), question.worded(question.truth).into())}
            </dl>
            {paragraph(question.why.clone())}
        </div>
    }
}

/// A screen's content is not even drawn until every prediction has been made.
pub(super) fn after(predictions: &Predictions, content: impl FnOnce() -> Html) -> Html {
    match predictions.asked() {
        Some(question) => asking(predictions, question),
        None => html! { <><>{for predictions.made().map(outcome)}</>{content()}</> },
    }
}
