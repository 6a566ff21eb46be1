//! The exercises that have been fetched.

use std::rc::Rc;

use super::ExerciseFile;
use crate::homework::Assignment;
use crate::learn::Exercise;

#[derive(Default)]
pub struct Exercises {
    files: Vec<(ExerciseFile, Rc<[Exercise]>)>,
    /// Teachers' own problems, by their text. Finding the task in one takes a search.
    own: Vec<(String, Option<Exercise>)>,
}

impl Exercises {
    /// Here and in its callers, an error is the file that must be fetched first.
    pub(super) fn get(&self, file: ExerciseFile) -> Result<Rc<[Exercise]>, ExerciseFile> {
        let found = self.files.iter().find(|(kept, _)| *kept == file);
        found.map(|(_, exercises)| exercises.clone()).ok_or(file)
    }

    pub(super) fn own(&mut self, problem: &str) -> Option<Exercise> {
        if let Some((_, found)) = self.own.iter().find(|(known, _)| known == problem) {
            return found.clone();
        }
        let found = Assignment::game_of(problem).and_then(|game| Exercise::found_in(&game));
        self.own.push((problem.into(), found.clone()));
        found
    }

    /// `false` if the file did not arrive, or cannot be read.
    pub(super) fn keep(&mut self, file: ExerciseFile, text: Option<String>) -> bool {
        if self.get(file).is_err() {
            let read = text.and_then(|text| Exercise::read_all(&text));
            self.files.extend(read.map(|exercises| (file, exercises.into())));
        }
        self.get(file).is_ok()
    }
}
