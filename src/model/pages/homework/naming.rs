//! The field for a pupil's name, which may correct the name or hand the device to someone else.

use serde::{Deserialize, Serialize};

use crate::homework::{Assignment, LONGEST_PUPIL, Pupil};
use crate::model::saved::{Storage, Typed, homework};
use crate::text::{Phrase, say};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Naming {
    pub typed: String,
    /// Whether the work so far goes with the new name.
    pub is_correction: bool,
    /// The pupil has said so. Until then it is guessed from the name.
    is_chosen: bool,
}

impl Naming {
    pub(super) fn form(assignment: &Assignment) -> Typed<Naming> {
        Typed::new("pupil").of(&assignment.id)
    }

    pub(super) fn of(pupil: &Pupil) -> Naming {
        Naming { typed: pupil.name().into(), is_correction: true, is_chosen: false }
    }

    /// A name that has its own work here is never taken for a correction, which could not be undone.
    pub(super) fn type_in(
        &mut self,
        typed: String,
        pupil: &Pupil,
        assignment: &Assignment,
        storage: &Storage,
    ) {
        let new = Pupil::new(&typed);
        if !self.is_chosen {
            self.is_correction = new.seed() == pupil.seed()
                || new.resembles(pupil)
                    && new.figures().first_word() == pupil.figures().first_word()
                    && !homework::has_work_of(storage, assignment, &new);
        }
        self.typed = typed;
    }

    pub(super) fn choose(&mut self, is_correction: bool) {
        (self.is_correction, self.is_chosen) = (is_correction, true);
    }

    pub fn problem(&self) -> Option<Phrase> {
        let is_long = self.typed.trim().chars().nth(LONGEST_PUPIL).is_some();
        is_long.then(|| say!("name-long", most = LONGEST_PUPIL))
    }
}
