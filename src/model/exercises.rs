//! The files of exercises, each fetched once, and the stored progress through them.

use std::rc::Rc;

use super::{Context, Effect};
use crate::learn::{Exercise, Progress};

pub(super) const PROGRESS: &str = "cloister:progress";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ExerciseFile {
    Lessons,
    Puzzles,
}

impl ExerciseFile {
    /// Under `static/`.
    pub const fn path(self) -> &'static str {
        ["lessons.jsonl", "puzzles.jsonl"][self as usize]
    }
}

/// The files that have been fetched.
#[derive(Default)]
pub(super) struct Exercises([Option<Rc<[Exercise]>>; 2]);

impl Exercises {
    /// `false` if the file did not arrive, or cannot be read.
    pub(super) fn keep(&mut self, file: ExerciseFile, text: Option<String>) -> bool {
        let kept = &mut self.0[file as usize];
        *kept = kept.take().or_else(|| Exercise::read_all(&text?).map(Rc::from));
        kept.is_some()
    }
}

impl Context {
    /// A file's exercises if they are here. If not, they are sent for.
    pub(super) fn exercises_in(&mut self, file: ExerciseFile) -> Option<Rc<[Exercise]>> {
        let kept = self.exercises.0[file as usize].clone();
        if kept.is_none() {
            self.effect(Effect::LoadExercises(file));
        }
        kept
    }

    /// The progress and its key. What is damaged or newer keeps its key, and the next is used.
    fn stored_progress(&self) -> (Progress, String) {
        let mut key = PROGRESS.to_owned();
        loop {
            let stored = self.storage.get(&key);
            match stored.map_or(Some(Progress::default()), |text| Progress::read(&text)) {
                Some(progress) => return (progress, key),
                None => key.push('+'),
            }
        }
    }

    pub(super) fn progress(&self) -> Progress {
        self.stored_progress().0
    }

    pub(super) fn has_unreadable_progress(&self) -> bool {
        self.stored_progress().1 != PROGRESS
    }

    /// Adds what a stored text from elsewhere has solved.
    pub(super) fn add_progress(&mut self, text: &str) {
        if Progress::read(text).is_some() {
            text.lines().skip(1).for_each(|id| drop(self.note_solved(id)));
        }
    }

    /// It reads before it writes, so that two tabs add to each other's progress.
    pub(super) fn note_solved(&mut self, id: &str) -> Progress {
        let (mut progress, key) = self.stored_progress();
        progress.add(id);
        self.storage.set(&key, progress.text());
        progress
    }
}
