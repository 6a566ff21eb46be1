//! Throws against the odds: simulated turns, simulated games, and a saved game.

use super::chart::bars;
use super::parts::{
    chooser, mode_chooser, note, number_chooser, paragraph, percent, reading_chooser, section, set,
};
use super::table::{ending_name, figures, words};
use crate::ludus::{Ending, Mode, Rules};
use crate::model::Model;
use crate::model::odds::{OddsAction, OddsPage, Run, Trial};
use crate::study::Series;
use crate::study::odds::{ENDINGS, endings_table};
use crate::text::{Arg, Phrase, say};
use crate::ui::art::{picture, rect};
use crate::ui::controls::{field, number_input, primary, problem, text_link};
use crate::ui::markup::{El, el};
use crate::ui::memo::memo;

/// One seat and ordinary dice, for a class to enter its own throws.
pub(super) const CLASS_GAME: &str = "ludus?players=1&mode=pips&ending=noon-40";

/// The terms, the button that starts or stops, and the progress.
fn console(model: &Model, page: &OddsPage, terms: El, start: Phrase) -> El {
    let seed = number_input(
        model.address.get("seed").unwrap_or_default(),
        Box::new(|seed| set("seed", seed)),
    );
    let seed =
        seed.set("placeholder", say!("run-any-seed").plain()).on_enter(OddsAction::Start.into());
    let button = match page.run {
        Some(Run { running: true, .. }) => primary(say!("button-stop"), OddsAction::Stop.into()),
        _ => primary(start, OddsAction::Start.into()),
    };
    let progress = page.run.as_ref().map(|run| {
        let share = 1000.0 * run.done() as f32 / run.goal as f32;
        let gauge = picture([0.0, 0.0, 1000.0, 1.0]).attr("preserveAspectRatio", "none");
        el("div.run-progress")
            .attr("role", "progressbar")
            .label(say!("run-label"))
            .set("aria-valuemax", run.goal.to_string())
            .set("aria-valuenow", run.done().to_string())
            .child(run.progress())
            .child(gauge.child(rect("f-link", [0.0, 0.0, share, 1.0])))
    });
    el("div.stack.close.console")
        .child(terms.child(field(say!("run-seed"), seed)))
        .child(problem(page.bad_seed.clone()))
        .child(el("div.row").child(button).child(progress))
}

fn powers_of_ten(last: u32) -> impl Iterator<Item = u32> {
    (2..=last).map(|power| 10_u32.pow(power))
}

pub(super) fn simulation(model: &Model, page: &OddsPage, width: f32) -> El {
    let options = &page.options;
    let terms = el("div.form")
        .child(number_chooser(
            say!("column-turns"),
            "throws",
            options.throws,
            &mut powers_of_ten(6),
        ))
        .child(mode_chooser(options))
        .child((options.mode == Mode::Letters).then(|| reading_chooser(options)));
    let start = say!("button-throw", spins = options.mode == Mode::Pointer);
    let view = el("div.stack")
        .child(paragraph(say!("simulate-lead")))
        .child(console(model, page, terms, start));
    let Some(wins) = page.by_virtue() else { return view };
    let results = match &page.run {
        Some(Run { trial: Trial::Throws(simulation), running, .. }) => Some(
            el("div.stack")
                .child(paragraph(say!("simulate-gaps")))
                .child(
                    (!simulation.gaps.rows.is_empty())
                        .then(|| figures("gaps", &simulation.gaps, None)),
                )
                // Its hundreds of figures would only flicker.
                .child((!running).then(|| figures("simulation", &wins, Some(options)))),
        ),
        _ => None,
    };
    view.child(bars(say!("chart-frequencies"), &wins, "observed_percent", Some("percent"), width))
        .child(results)
}

fn series_results(series: &Series, width: f32) -> El {
    let (seats, lengths) = (series.seats_table(), series.lengths_table());
    let first = |column: usize| words(&seats.rows[0][column]);
    let fair = percent(1.0 / seats.rows.len() as f64, 1);
    let advantage =
        say!("length-first", share = first(1), low = first(2), high = first(3), fair = fair);
    el("div.stack")
        .child((seats.rows.len() > 1).then(|| paragraph(advantage)))
        .child(figures("seats", &seats, None))
        .child(paragraph(say!("length-mean", turns = Arg::Number(series.mean_turns(), 1))))
        .child(bars(say!("chart-lengths"), &lengths, "games", None, width))
        .child(
            el("details")
                .child(el("summary").child(say!("length-figures")))
                .child(figures("lengths", &lengths, None)),
        )
}

pub(super) fn length(model: &Model, page: &OddsPage, width: f32) -> El {
    let (options, rules) = (&page.options, page.options.rules());
    let mut endings = Vec::from(ENDINGS);
    for ending in [Ending::Noon(10), rules.ending] {
        if !endings.contains(&ending) {
            endings.push(ending);
        }
    }
    let mut endings = endings.into_iter().map(|ending| (ending.to_string(), ending_name(ending)));
    let terms = el("div.form")
        .child(number_chooser(say!("column-games"), "games", options.games, &mut powers_of_ten(5)))
        .child(mode_chooser(options))
        .child(number_chooser(
            say!("option-players"),
            "players",
            rules.players.into(),
            &mut (1..=Rules::MOST_PLAYERS.into()),
        ))
        .child(chooser(say!("option-ending"), "ending", &rules.ending.to_string(), &mut endings));
    let results = match &page.run {
        Some(Run { trial: Trial::Games(series), .. }) if series.games > 0 => {
            Some(series_results(series, width))
        }
        _ => None,
    };
    el("div.stack")
        .child(paragraph(say!("length-lead")))
        .child(memo((), || figures("endings", &endings_table(), None)))
        .child(note(say!("length-method")))
        .child(
            section(say!("length-seats"))
                .child(paragraph(say!("length-seats-why")))
                .child(console(model, page, terms, say!("length-play")))
                .child(results),
        )
}

pub(super) fn game(page: &OddsPage, width: f32) -> El {
    let (Some((id, tally)), Some(wins)) = (&page.game, page.by_virtue()) else {
        return el("div.stack")
            .child(paragraph(say!("game-none")))
            .child(paragraph(say!("game-real-dice")))
            .child(text_link(say!("game-begin"), CLASS_GAME));
    };
    let sums = tally.sums_table();
    el("div.stack")
        .child(paragraph(say!("game-lead", turns = tally.turns)))
        .child(bars(say!("chart-game-sums"), &sums, "named", Some("expected_named"), width))
        .child(paragraph(say!("game-wins")))
        .child(bars(say!("chart-game-wins"), &wins, "won", Some("expected"), width))
        .child(note(say!("game-real-dice")))
        .child(text_link(say!("game-return"), &format!("ludus?game={id}")))
        .child(figures("game-sums", &sums, None))
        .child(figures("game", &wins, Some(&page.options)))
}
