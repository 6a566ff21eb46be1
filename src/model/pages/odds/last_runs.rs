//! Each chapter's last simulation, which outlasts its page so that Back finds it again.

use super::Run;
use crate::route::{Chapter, OddsOptions, Param};

#[derive(Default)]
pub(in crate::model) struct LastRuns(Vec<(Chapter, OddsOptions, Run)>);

/// The order of a table is no term of what was thrown.
fn terms(options: &OddsOptions) -> OddsOptions {
    OddsOptions { sort: Param::UNSET, ..options.clone() }
}

impl LastRuns {
    pub(super) fn keep(&mut self, chapter: Chapter, options: &OddsOptions, run: &Run) {
        self.0.retain(|(own, ..)| *own != chapter);
        self.0.push((chapter, terms(options), run.clone()));
    }

    /// The chapter's last run, if it was on these terms.
    pub(super) fn find(&self, chapter: Chapter, options: &OddsOptions) -> Option<Run> {
        let (_, own_terms, run) = self.0.iter().find(|(own, ..)| *own == chapter)?;
        (*own_terms == terms(options)).then(|| run.clone())
    }
}
