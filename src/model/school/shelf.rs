//! The files of exercises, each fetched once, and the stored progress through them.

use std::rc::Rc;

use super::SchoolAction;
use crate::course::{Exercise, Progress};
use crate::model::{Context, Effect};

const PROGRESS: &str = "cloister:progress";

#[derive(Clone, Copy)]
pub(super) enum Book {
    Lessons,
    Puzzles,
}

#[derive(Default)]
pub(in crate::model) struct Shelf([Option<Rc<Vec<Exercise>>>; 2]);

impl Shelf {
    /// `None` if the file did not arrive, or cannot be read.
    pub(super) fn keep(&mut self, book: Book, file: Option<String>) -> Option<()> {
        self.0[book as usize] = Some(Rc::new(Exercise::read_all(&file?)?));
        Some(())
    }
}

impl Context {
    /// A book's exercises if they are here. If not, they are sent for.
    pub(super) fn exercises(&mut self, book: Book) -> Option<Rc<Vec<Exercise>>> {
        let kept = self.school.0[book as usize].clone();
        if kept.is_none() {
            let file = ["lessons.jsonl", "puzzles.jsonl"][book as usize];
            self.effect(Effect::Fetch(file, |file| SchoolAction::Fetched(file).into()));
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

    /// It reads before it writes, so that two tabs add to each other's progress.
    pub(super) fn note_solved(&mut self, id: &str) -> Progress {
        let (mut progress, key) = self.stored_progress();
        progress.add(id);
        self.storage.set(&key, progress.text());
        progress
    }
}
