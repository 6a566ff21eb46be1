//! A card for each virtue, and what Wibold's numbers stand for.

use super::contents::leaves;
use super::parts::{
    card_route, link_or_text, mode_name, note, paragraph, percent, reading_name, section,
    virtue_links,
};
use super::throws::cubes;
use crate::ludus::{Face, Karitas, Mode, Throw, Verdict, Virtue, probability};
use crate::model::odds::Options;
use crate::study::counting::orders;
use crate::study::odds::{chance, favourable, misprint, outcomes};
use crate::text::{Phrase, ludus, say};
use crate::ui::art::{icon, path, rect};
use crate::ui::boards::dice::pips_picture;
use crate::ui::boards::tint;
use crate::ui::markup::{Content, El, el, numbers};
use crate::ui::shell::Screen;

/// Karitas and Humilitas stand alone, by their lowest die as the five groups do.
fn group_name(virtue: Virtue) -> Phrase {
    match virtue.group() {
        Some(lowest) => say!("group-numbered", number = lowest),
        None if virtue == Virtue::KARITAS => say!("group-mother"),
        None => say!("group-guardian"),
    }
}

pub(super) fn all() -> El {
    let tile = |virtue: Virtue| {
        let words = el("span")
            .child(el("b").attr("lang", "la").child(virtue.latin()))
            .child(el("i").child(ludus::gloss(virtue)));
        let pips = el("span").class(tint(virtue)).child(pips_picture(virtue));
        el("li").child(link_or_text(&card_route(virtue)).child(pips).child(words))
    };
    let virtues: Vec<Virtue> = Virtue::all().collect();
    let group = |members: &[Virtue]| {
        el("section")
            .child(el("h2").child(group_name(members[0])))
            .child(el("ul.virtue-tiles").children(members.iter().copied().map(tile)))
    };
    el("div.stack")
        .child(paragraph(say!("virtues-lead")))
        .children(virtues.chunk_by(|a, b| a.group() == b.group()).map(group))
}

fn worth(points: u8) -> El {
    virtue_links(&mut Virtue::all().filter(|virtue| virtue.points() == points))
}

fn meaning_of(points: u8) -> Phrase {
    say!(format!("symbol-{points}"))
}

fn facts(virtue: Virtue, reading: Karitas) -> El {
    let fact = |name: Phrase, value: El| {
        el("div").child(el("dt").child(name)).child(el("dd").child(value))
    };
    let odds = |&mode: &Mode| {
        let exact = probability(virtue, mode, reading);
        let fraction = format!("{}/{}", exact.numer(), exact.denom());
        let mut told = say!(
            "card-chance",
            fraction = fraction,
            chance = percent(chance(virtue, mode, reading), 3)
        );
        if mode == Mode::Letters {
            if virtue == Virtue::KARITAS {
                told = told.then(say!("card-reading", reading = reading_name(reading)));
            }
            if let Some(printed) = misprint(virtue, reading) {
                told = told.then(say!("card-printed", chance = percent(printed, 3)));
            }
        }
        fact(mode_name(mode), paragraph(told))
    };
    let (points, other) = (virtue.points(), 21 - virtue.points());
    let unions = say!(
        "card-unions",
        points = other,
        worth = 2 * points.max(other),
        partner = virtue.partner().latin()
    );
    el("dl.facts")
        .child(fact(say!("card-group"), paragraph(group_name(virtue))))
        .child(fact(say!("card-number", points = points), paragraph(meaning_of(points))))
        .child(fact(say!("option-unions"), el("div").child(worth(other)).child(note(unions))))
        .children(Mode::ALL.iter().map(odds))
}

fn verdict(verdict: Verdict) -> El {
    match verdict {
        Verdict::Unspelled(lack) if lack.consonant() => el("td").child(say!("brief-consonant")),
        Verdict::Unspelled(lack) => {
            let short = lack.vowels().map(|(vowel, _)| Phrase::verbatim(vowel.to_string()));
            el("td").child(say!("card-short", vowels = Phrase::list(short.collect())))
        }
        Verdict::ThrowAgain => el("td.winning").child(say!("brief-again")),
        _ => el("td.winning").child(icon("check")).child(say!("brief-won")),
    }
}

fn outcome_table(virtue: Virtue) -> El {
    let heading = |words: yew::Html| el("th").attr("scope", "col").child(words);
    let head = el("tr")
        .child(heading(say!("card-cubes").into_html()))
        .children(Face::ALL.map(|face| heading(face.consonants().into_html())));
    let outcomes = outcomes(virtue);
    let row = |(order, by_face): (_, &[(Throw, Verdict)])| {
        el("tr")
            .child(el("th").attr("scope", "row").child(cubes(order, true)))
            .children(by_face.iter().map(|outcome| verdict(outcome.1)))
    };
    let body = el("tbody").children(orders(virtue).into_iter().zip(outcomes.chunks(4)).map(row));
    el("div.wide-table")
        .attr("role", "region")
        .attr("tabindex", "0")
        .label(say!("card-outcomes"))
        .child(el("table.outcomes").child(el("thead").child(head)).child(body))
}

/// All 864 as a field: a column for each throw of the first two cubes, and a row for each of the other two dice.
fn outcome_field(virtue: Virtue) -> El {
    let (mut won, mut lost) = (String::new(), String::new());
    for (order, by_face) in orders(virtue).into_iter().zip(outcomes(virtue).chunks(4)) {
        let [first, second, third] = order.map(|pips| f32::from(pips.count() - 1));
        for (face, (_, verdict)) in by_face.iter().enumerate() {
            let marks = if matches!(verdict, Verdict::Unspelled(_)) { &mut lost } else { &mut won };
            *marks += &numbers(
                "M# #h10v10h-10z",
                &[60.0 * first + 10.0 * second, 40.0 * third + 10.0 * face as f32],
            );
        }
    }
    let rule = |step: u8| {
        numbers("M# 0V240M0 #H360", &[f32::from(step) * 10.0, f32::from(step.min(24)) * 10.0])
    };
    let drawing = el("svg")
        .attr("viewBox", "0 0 360 240")
        .silent()
        .child(rect("f-leaf", [0.0, 0.0, 360.0, 240.0]))
        .child(path("f-gold", lost))
        .child(path("f-link", won))
        .child(path("s-hair", (0..=36).map(rule).collect()));
    el("figure.outcome-field")
        .child(drawing)
        .child(el("figcaption.footnote").child(say!("card-field")))
}

pub(super) fn card(virtue: Virtue, options: &Options) -> Screen {
    let orders = orders(virtue);
    let neighbour = |place: usize| {
        Virtue::all().nth(place).map(|own| (Phrase::verbatim(own.latin()), card_route(own)))
    };
    let (before, after) =
        (neighbour(virtue.index().wrapping_sub(1)), neighbour(virtue.index() + 1));
    fn borrowed(page: &Option<(Phrase, String)>) -> Option<(Phrase, &str)> {
        page.as_ref().map(|(label, route)| (label.clone(), route.as_str()))
    }
    let id = if virtue == Virtue::KARITAS { "card-wins-karitas" } else { "card-wins" };
    let wins = say!(id, named = 4 * orders.len(), count = favourable(virtue));
    let plaque = el("div.virtue-plaque")
        .class(tint(virtue))
        .child(cubes(orders[0], false))
        .child(paragraph(ludus::gloss(virtue)));
    let content = el("div.stack.study")
        .child(plaque)
        .child(facts(virtue, options.reading))
        .child(
            section(say!("card-which"))
                .child(paragraph(wins))
                .child(outcome_table(virtue))
                .child(outcome_field(virtue)),
        )
        .child(leaves(borrowed(&before), (say!("all-virtues"), "virtues"), borrowed(&after)));
    Screen::document(Phrase::verbatim(virtue.latin()), content)
}

pub(super) fn symbolism() -> El {
    let number = |points: u8| {
        el("li")
            .child(el("b").child(points.to_string()))
            .child(el("div").child(paragraph(meaning_of(points))).child(worth(points)))
    };
    let part = |id: &str| {
        section(say!(format!("symbolism-{id}")))
            .child(paragraph(say!(format!("symbolism-{id}-told"))))
    };
    el("div.stack")
        .child(paragraph(say!("symbolism-lead")))
        .child(part("order"))
        .child(part("dice"))
        .child(part("numbers").child(el("ul.symbols").children((3..=18).map(number))))
        .child(note(say!("symbolism-caution")))
}
