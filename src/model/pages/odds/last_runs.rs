//! What outlasts its page, so that Back finds it again: each chapter's last simulation, and the
//! predictions that were made.

use super::{Question, Run};
use crate::route::{Chapter, OddsOptions, Param};
use crate::text::Phrase;

#[derive(Default)]
pub(in crate::model) struct LastRuns {
    runs: Vec<(Chapter, OddsOptions, Run)>,
    /// What was asked, and the answer given.
    predictions: Vec<(Phrase, u64)>,
}

/// The options that define a simulation: all but the table's sort order.
fn terms(options: &OddsOptions) -> OddsOptions {
    OddsOptions { sort: Param::UNSET, ..options.clone() }
}

impl LastRuns {
    pub(super) fn keep(&mut self, chapter: Chapter, options: &OddsOptions, run: &Run) {
        self.runs.retain(|(own, ..)| *own != chapter);
        self.runs.push((chapter, terms(options), run.clone()));
    }

    /// The chapter's last run, if it was on these terms.
    pub(super) fn find(&self, chapter: Chapter, options: &OddsOptions) -> Option<Run> {
        let (_, own_terms, run) = self.runs.iter().find(|(own, ..)| *own == chapter)?;
        (*own_terms == terms(options)).then(|| run.clone())
    }

    pub(super) fn keep_prediction(&mut self, question: &Question, answer: u64) {
        self.predictions.push((question.asks.clone(), answer));
    }

    pub(super) fn prediction(&self, question: &Question) -> Option<u64> {
        self.predictions.iter().find(|(asks, _)| *asks == question.asks).map(|made| made.1)
    }
}
