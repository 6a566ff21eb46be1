//! The lessons or the puzzles, and how far someone has come in them.

use std::rc::Rc;

use super::options::puzzle_filter;
use super::shelf::Book;
use crate::course::{Exercise, LESSONS, Progress, SKIRMISH, TOPICS};
use crate::model::{Address, Context};
use crate::record::{Opponent, Played};

#[derive(Clone)]
pub struct Syllabus {
    exercises: Rc<Vec<Exercise>>,
    pub progress: Progress,
    /// Some earlier progress is stored that this release cannot read.
    pub is_partial: bool,
}

impl Syllabus {
    /// `None` until the book has arrived.
    pub(super) fn open(book: Book, cx: &mut Context) -> Option<Syllabus> {
        let exercises = cx.exercises(book)?;
        Some(Syllabus {
            exercises,
            progress: cx.progress(),
            is_partial: cx.has_unreadable_progress(),
        })
    }

    /// A lesson's steps, a theme's puzzles, or the skirmishes.
    pub fn of_theme(&self, theme: &str) -> Vec<&Exercise> {
        self.exercises.iter().filter(|exercise| exercise.theme == theme).collect()
    }

    pub fn solved(&self, exercises: &[&Exercise]) -> usize {
        exercises.iter().filter(|exercise| self.progress.has(&exercise.id)).count()
    }

    /// The first lesson with a step still to do.
    pub fn next_lesson(&self) -> Option<&'static str> {
        let is_open = |step: &&Exercise| !self.progress.has(&step.id);
        LESSONS.into_iter().find(|lesson| self.of_theme(lesson).iter().any(is_open))
    }

    /// The puzzles that an address chooses, the easy ones of every theme first.
    pub fn puzzles(&self, address: &Address) -> Vec<&Exercise> {
        let (topic, grade) = puzzle_filter(address);
        let mut puzzles = Vec::new();
        for level in (1..=3).filter(|&level| grade.is_none_or(|grade| grade == level)) {
            for theme in TOPICS.into_iter().filter(|&theme| topic.is_none_or(|t| t == theme)) {
                puzzles.extend(self.of_theme(theme).iter().filter(|puzzle| puzzle.grade == level));
            }
        }
        puzzles
    }

    pub(super) fn find(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id == id)
    }

    /// The next unsolved puzzle of those chosen, after the one that the address names.
    pub fn next_puzzle(&self, address: &Address) -> Option<Address> {
        let puzzles = self.puzzles(address);
        let here = puzzles.iter().position(|puzzle| puzzle.id == address.rest());
        let (before, after) = puzzles.split_at(here.map_or(0, |here| here + 1));
        let is_open = |id: &str| id != address.rest() && !self.progress.has(id);
        let next = after.iter().chain(before).find(|puzzle| is_open(&puzzle.id))?;
        Some(Syllabus::puzzle_address(&next.id, address))
    }

    /// A puzzle's address, or with no id the list's, that keeps the choice of theme and grade.
    pub fn puzzle_address(id: &str, from: &Address) -> Address {
        let keep = |address: Address, name| address.with(name, from.get(name).unwrap_or_default());
        keep(keep(Address::parse(&format!("puzzles/{id}")), "topic"), "grade")
    }

    /// A skirmish is an ordinary game against the computer.
    pub fn skirmish_address(skirmish: &Exercise) -> Address {
        let (game, level) = (&skirmish.game, skirmish.grade);
        let (position, victory) = (game.position(), game.victory());
        Address::parse(&format!(
            "rithmomachia?position={position}&victory={victory}&opponent={level}"
        ))
    }

    /// Counts as done each skirmish that a saved game has won.
    pub(super) fn note_skirmishes(&mut self, cx: &mut Context) {
        for saved in cx.shelf() {
            let Ok(Played::Battle(record)) = saved.record.map(|record| record.played) else {
                continue;
            };
            let won = matches!(record.opponent, Opponent::Computer(_))
                && record.game.outcome().and_then(|end| end.winner()) == Some(record.side);
            let is_it = |skirmish: &&Exercise| {
                skirmish.theme == SKIRMISH
                    && *skirmish.game.position() == record.game.positions()[0]
            };
            if let Some(skirmish) = self.exercises.iter().find(is_it).filter(|_| won) {
                self.progress = cx.note_solved(&skirmish.id);
            }
        }
    }
}
