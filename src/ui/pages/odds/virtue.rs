//! One virtue's card.

use yew::prelude::*;

use super::links::{Neighbours, keeping, linking_with};
use super::prediction;
use super::throws::three_cubes;
use super::virtues::{group_name, meaning_of, worth};
use crate::ludus::{Face, Karitas, Mode, Verdict, Virtue, probability};
use crate::model::pages::odds::Predictions;
use crate::odds::counting::orders;
use crate::odds::exact::{chance, favourable, misprint, outcomes};
use crate::route::{Chapter, OddsOptions, Param, Route};
use crate::text::odds::{mode_name, percent, reading_name};
use crate::text::{Phrase, ludus, say};
use crate::ui::art::{icon, outline, path, picture, rect};
use crate::ui::boards::virtues::tint;
use crate::ui::controls::scroller::Scroller;
use crate::ui::panels::prose::{Section, fact, note, paragraph};
use crate::ui::shell::document::document;
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub virtue: Virtue,
    pub reading: Param<Karitas>,
}

#[function_component]
pub fn VirtuePage(&Props { virtue, ref reading }: &Props) -> Html {
    let options = OddsOptions { karitas: reading.clone(), ..OddsOptions::default() };
    card(virtue, &options, &Predictions::default())
}

pub(super) fn card(virtue: Virtue, options: &OddsOptions, predictions: &Predictions) -> Html {
    let (orders, reading) = (orders(virtue), options.rules().karitas);
    let kept = keeping(reading, options);
    let neighbour = |place| {
        Virtue::all()
            .nth(place)
            .map(|own| (Phrase::verbatim(own.latin()), Route::Virtue(own, kept.clone())))
    };
    let wins = if virtue == Virtue::KARITAS { "card-wins-karitas" } else { "card-wins" };
    let told = || {
        html! {
            <>
                {linking_with(kept.clone(), facts(virtue, reading))}
                <Section id="throws" heading={say!("card-which")}>
                    {paragraph(say!(wins, named = 4 * orders.len(), count = favourable(virtue)))}
                    {outcome_table(virtue)}
                    {outcome_field(virtue)}
                </Section>
            </>
        }
    };
    let content = html! {
        <>
            <div class={classes!("virtue-plaque", tint(virtue))}>
                {three_cubes(orders[0], predictions.asked().is_some())}
                {paragraph(ludus::gloss(virtue))}
            </div>
            {prediction::after(predictions, told)}
            <Neighbours
                before={neighbour(virtue.index().wrapping_sub(1))}
                above={(say!("all-virtues"), Route::Odds(Chapter::Virtues, kept.clone()))}
                after={neighbour(virtue.index() + 1)}
            />
        </>
    };
    document(Phrase::verbatim(virtue.latin()), "prose", content)
}

fn odds(virtue: Virtue, mode: Mode, reading: Karitas) -> Phrase {
    let exact = probability(virtue, mode, reading);
    let fraction = format!("{}/{}", exact.numer(), exact.denom());
    let told = say!(
        "card-chance",
        fraction = fraction,
        chance = percent(chance(virtue, mode, reading), 3)
    );
    let remarks = [
        (virtue == Virtue::KARITAS).then(|| say!("card-reading", reading = reading_name(reading))),
        misprint(virtue, reading).map(|printed| say!("card-printed", chance = percent(printed, 3))),
    ];
    remarks.into_iter().flatten().filter(|_| mode == Mode::Letters).fold(told, Phrase::then)
}

fn facts(virtue: Virtue, reading: Karitas) -> Html {
    let (points, other) = (virtue.points(), 21 - virtue.points());
    let unions = say!(
        "card-unions",
        points = other,
        worth = 2 * points.max(other),
        partner = virtue.partner().latin()
    );
    html! {
        <dl class="facts">
            {fact(say!("card-group"), paragraph(group_name(virtue)))}
            {fact(say!("card-number", points = points), meaning_of(points))}
            {fact(say!("option-unions"), html! { <div>{worth(other)}{note(unions)}</div> })}
            {for Mode::ALL.iter().map(|&mode| fact(mode_name(mode), paragraph(odds(virtue, mode, reading))))}
        </dl>
    }
}

fn verdict(verdict: Verdict) -> Html {
    match verdict {
        Verdict::Unspelled(lack) if lack.consonant() => {
            html! { <td>{say!("brief-consonant")}</td> }
        }
        Verdict::Unspelled(lack) => {
            let short = lack.vowels().map(|(vowel, _)| Phrase::verbatim(vowel.to_string()));
            html! { <td>{say!("card-short", vowels = Phrase::list(short.collect()))}</td> }
        }
        Verdict::ThrowAgain => html! { <td class="winning">{say!("brief-again")}</td> },
        _ => html! { <td class="winning">{icon("check")}{say!("brief-won")}</td> },
    }
}

fn outcome_table(virtue: Virtue) -> Html {
    let outcomes = outcomes(virtue);
    html! {
        <Scroller class="wide-table" name={say!("card-outcomes")} landmark=true>
            <table class="outcomes">
                <thead>
                    <tr>
                        <th scope="col">{say!("card-cubes")}</th>
                        for face in Face::ALL { <th scope="col">{verbatim(face.consonants())}</th> }
                    </tr>
                </thead>
                <tbody>
                    for (order, by_face) in orders(virtue).into_iter().zip(outcomes.chunks(4)) {
                        <tr>
                            <th scope="row">{three_cubes(order, true)}</th>
                            {for by_face.iter().map(|outcome| verdict(outcome.1))}
                        </tr>
                    }
                </tbody>
            </table>
        </Scroller>
    }
}

/// All 864 as a field: a column for each throw of the first two cubes, and a row for each of the other two dice.
fn outcome_field(virtue: Virtue) -> Html {
    let (mut won, mut lost) = (String::new(), String::new());
    for (order, by_face) in orders(virtue).into_iter().zip(outcomes(virtue).chunks(4)) {
        let [first, second, third] = order.map(|pips| f32::from(pips.count() - 1));
        for (face, (_, verdict)) in by_face.iter().enumerate() {
            let marks = if matches!(verdict, Verdict::Unspelled(_)) { &mut lost } else { &mut won };
            *marks += &outline(
                "M# #h10v10h-10z",
                &[60.0 * first + 10.0 * second, 40.0 * third + 10.0 * face as f32],
            );
        }
    }
    let rule = |step: u8| {
        outline("M# 0V240M0 #H360", &[f32::from(step) * 10.0, f32::from(step.min(24)) * 10.0])
    };
    let area = [0.0, 0.0, 360.0, 240.0];
    let layers = [
        rect("f-leaf", area),
        path("f-gold", lost),
        path("f-link", won),
        path("s-hair", (0..=36).map(rule).collect::<String>()),
    ];
    html! {
        <figure class="outcome-field">
            {picture("", area, layers.into_iter().collect())}
            <figcaption class="footnote">{say!("card-field")}</figcaption>
        </figure>
    }
}
