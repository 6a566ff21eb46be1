//! The chapters on the odds of Ludus Regularis.

mod charted;
mod last_runs;
mod pasted;
mod prediction;
mod question;
mod run;

pub use charted::ChartedGame;
pub(in crate::model) use last_runs::LastRuns;
pub use pasted::PastedThrows;
pub use prediction::Predictions;
pub use question::Question;
use run::NEXT_SLICE;
pub use run::{Run, Trial};

use crate::ludus::{Karitas, Virtue};
use crate::model::{Context, Effects, OddsAction};
use crate::odds::{Table, Tally, exact};
use crate::route::{Chapter, OddsOptions, Sorting};
use crate::text::Phrase;

/// In place of a saved game's id, this asks for the chart of pasted throws.
const PASTED: &str = "pasted";

impl OddsOptions {
    pub fn pasting() -> OddsOptions {
        OddsOptions { game: PASTED.to_owned().into(), ..OddsOptions::default() }
    }

    pub fn predicting() -> OddsOptions {
        OddsOptions { predict: true.into(), ..OddsOptions::default() }
    }

    pub fn predicts(&self) -> bool {
        self.predict.get().unwrap_or_default()
    }

    /// The dice and their faces, in the chapter on sampling.
    pub fn sampled(&self) -> (u8, u8) {
        (self.dice.number().unwrap_or(3) as u8, self.faces.number().unwrap_or(6) as u8)
    }
}

/// A gallery screen has no field for a number.
fn answerable(mut questions: Vec<Question>, cx: &Context) -> Vec<Question> {
    questions.retain(|question| !(cx.settings.kiosk && question.choices.is_empty()));
    questions
}

#[derive(Clone, PartialEq)]
pub struct OddsPage {
    pub chapter: Chapter,
    /// They stand in the address, so that every view has a link.
    pub options: OddsOptions,
    pub run: Option<Run>,
    pub game: Option<ChartedGame>,
    pub pasted: Option<PastedThrows>,
    /// The virtue whose card stands in the chapter's place.
    pub card: Option<Virtue>,
    pub predictions: Predictions,
}

impl OddsPage {
    pub(in crate::model) fn open(
        chapter: Chapter,
        options: OddsOptions,
        last_runs: &LastRuns,
        cx: &mut Context,
    ) -> OddsPage {
        let run = last_runs.find(chapter, &options);
        let questions = options.predicts().then(|| Question::of_chapter(chapter, &options));
        let predictions = Predictions::of(answerable(questions.unwrap_or_default(), cx), last_runs);
        let mut page =
            OddsPage { chapter, options, run, game: None, pasted: None, card: None, predictions };
        match (chapter, &page.run) {
            (Chapter::Game, _) if !page.options.game.text().eq_ignore_ascii_case(PASTED) => {
                page.game = ChartedGame::find(page.options.game.get(), cx)
            }
            // A gallery screen has no box to paste into.
            (Chapter::Game, _) if cx.settings.kiosk => page.game = ChartedGame::find(None, cx),
            (Chapter::Game, _) => {
                page.pasted = Some(PastedThrows::stored(page.reading(), &cx.storage))
            }
            (Chapter::Length, None) => page.start(cx),
            (_, Some(run)) if run.running => cx.effects.after(NEXT_SLICE, 0, OddsAction::Step),
            _ => {}
        }
        if let (Some(table), Some(Sorting { column, .. })) =
            (page.by_virtue(), page.options.sort.get())
            && table.place(&column).is_none()
        {
            let cause = Phrase::not_one_of(&column, &table.header.replace(' ', ", "));
            cx.notices.show(Phrase::bad_option("sort", cause));
        }
        page
    }

    /// A chapter as a pupil's task. It knows the predictions that they have `made`, and no others.
    pub(in crate::model) fn predicted(
        chapter: Chapter,
        made: impl Iterator<Item = u64>,
        last_runs: &mut LastRuns,
        cx: &mut Context,
    ) -> OddsPage {
        *last_runs = LastRuns::default();
        let mut page = OddsPage::open(chapter, OddsOptions::predicting(), last_runs, cx);
        made.for_each(|answer| page.predictions.answer(Some(answer), last_runs, &mut cx.notices));
        page
    }

    /// A virtue's card that asks for a prediction. Any other has no state.
    pub(in crate::model) fn of_card(
        virtue: Virtue,
        options: OddsOptions,
        last_runs: &LastRuns,
        cx: &mut Context,
    ) -> OddsPage {
        let predictions =
            Predictions::of(answerable(vec![Question::of_card(virtue)], cx), last_runs);
        OddsPage {
            card: Some(virtue),
            predictions,
            ..OddsPage::open(Chapter::Virtues, options, last_runs, cx)
        }
    }

    pub(in crate::model) fn update(
        &mut self,
        action: OddsAction,
        last_runs: &mut LastRuns,
        cx: &mut Context,
    ) {
        match action {
            OddsAction::Start if self.options.seed.problem().is_none() => self.start(cx),
            OddsAction::Start => {}
            OddsAction::Step => self.run.iter_mut().for_each(|run| run.step(cx)),
            OddsAction::Stop => self.run.iter_mut().for_each(|run| run.stop(cx)),
            OddsAction::Predict(choice) => {
                self.predictions.answer(Some(choice), last_runs, &mut cx.notices)
            }
            OddsAction::TypePrediction(text) => self.predictions.typed = text,
            OddsAction::SubmitPrediction => self.predictions.submit(last_runs, &mut cx.notices),
            OddsAction::EditThrows(edit) => {
                let reading = self.reading();
                self.pasted =
                    self.pasted.take().map(|own| own.edited(edit, reading, &mut cx.storage))
            }
        }
        if let Some(run) = &self.run {
            last_runs.keep(self.chapter, &self.options, run);
        }
    }

    pub(in crate::model) fn set_options(&mut self, options: OddsOptions, effects: &mut Effects) {
        // Results never stand under terms that they were not thrown on.
        self.options.sort = options.sort.clone();
        if self.options != options && self.run.take().is_some() {
            effects.cancel(NEXT_SLICE);
        }
        self.options = options;
    }

    fn start(&mut self, cx: &mut Context) {
        cx.effects.cancel(NEXT_SLICE);
        self.run = Run::start(&self.options, self.chapter == Chapter::Length, cx);
    }

    /// The reading of Karitas that the page's figures follow.
    pub fn reading(&self) -> Karitas {
        self.game.as_ref().map_or(self.options.rules().karitas, |game| game.tally.reading)
    }

    /// The throws of the saved game, or those that were pasted.
    pub fn own_tally(&self) -> Option<&Tally> {
        self.game.as_ref().map(|game| &game.tally).or_else(|| self.pasted.as_ref()?.tally.as_ref())
    }

    /// The page's table with a row for each virtue, in the order asked for.
    pub fn by_virtue(&self) -> Option<Table> {
        let rules = self.options.rules();
        let mut table = match (self.chapter, &self.run) {
            (Chapter::Table, _) => exact::virtues_table(rules.karitas),
            (Chapter::Vowels, _) => exact::vowels_table(rules.karitas),
            (Chapter::Ways, _) => exact::modes_table(rules.karitas),
            (Chapter::Game, _) => self.own_tally()?.wins_table(),
            (_, Some(Run { trial: Trial::Throws(thrown), .. })) => thrown.tally.wins_table(),
            (Chapter::Simulate, _) => Tally::new(rules.mode, rules.karitas).wins_table(),
            _ => return None,
        };
        if let Some(Sorting { column, falling }) = self.options.sort.get() {
            table.sort(&column, falling);
        }
        Some(table)
    }
}
