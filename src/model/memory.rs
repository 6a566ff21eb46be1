//! What some pages keep between visits, for as long as the tab is open.

use std::rc::Rc;

use super::Exercises;
use super::pages::edition_form::EditionForm;
use super::pages::odds::LastRuns;

#[derive(Default)]
pub struct Memory {
    pub(super) exercises: Exercises,
    pub(super) last_runs: LastRuns,
    pub edition_form: Rc<EditionForm>,
}

impl Memory {
    pub(super) fn forget_visitor(&mut self) {
        *self = Memory { exercises: std::mem::take(&mut self.exercises), ..Memory::default() };
    }
}
