//! The lessons or the puzzles, and how far someone has come in them.

use std::rc::Rc;

use crate::choice::Choice;
use crate::learn::{Exercise, Grade, Lesson, Progress, SKIRMISH, Topic};
use crate::model::saved::{Storage, practice, progress};
use crate::rithmomachia::Rules;
use crate::route::{PuzzleOptions, Route};

/// Where a rule set is taught, if it is. The list of lessons begins with the default set's.
pub fn lessons_on(rules: Rules) -> Option<Route> {
    let first = Route::Lesson(Lesson::course(rules).next()?, Default::default());
    Some(if rules == Rules::default() { Route::Lessons } else { first })
}

#[derive(Clone, PartialEq)]
pub struct Syllabus {
    exercises: Rc<[Exercise]>,
    pub progress: Progress,
    /// Some earlier progress is stored that this release cannot read.
    pub is_partial: bool,
    /// How many mistakes wait to be practised.
    pub due: usize,
}

impl Syllabus {
    pub(in crate::model) fn new(exercises: Rc<[Exercise]>, storage: &Storage) -> Syllabus {
        let (progress, is_partial) = (progress::read(storage), progress::is_partial(storage));
        Syllabus { exercises, progress, is_partial, due: practice::read(storage).due().len() }
    }

    /// A lesson's steps, or a theme's puzzles.
    pub fn of_theme(&self, theme: &str) -> Vec<&Exercise> {
        self.exercises.iter().filter(|exercise| exercise.theme == theme).collect()
    }

    pub fn solved(&self, exercises: &[&Exercise]) -> usize {
        exercises.iter().filter(|exercise| self.progress.has(&exercise.id)).count()
    }

    pub fn skirmishes(&self, rules: Rules) -> impl Iterator<Item = &Exercise> {
        self.of_theme(SKIRMISH).into_iter().filter(move |own| own.game.rules() == rules)
    }

    /// The puzzle for a date, in days since 1970. The file is gone through in order, and then again.
    pub(super) fn of_day(&self, day: u32) -> Option<&Exercise> {
        self.exercises.get((day as usize).checked_rem(self.exercises.len())?)
    }

    /// The puzzles that are chosen, the easy ones of every theme first.
    pub fn puzzles(&self, options: &PuzzleOptions) -> Vec<&Exercise> {
        let mut puzzles = Vec::new();
        for grade in
            Grade::all().filter(|&own| options.grade.get().is_none_or(|grade| grade == own))
        {
            for topic in
                Topic::all().filter(|&own| options.topic.get().is_none_or(|topic| topic == own))
            {
                let of_topic = self.of_theme(topic.id()).into_iter();
                puzzles.extend(of_topic.filter(|puzzle| puzzle.grade == grade.number()));
            }
        }
        // The default set's file has some under other moves, which are offered with it.
        let rules = options.rule_set();
        puzzles.retain(|puzzle| rules == Rules::default() || puzzle.game.rules() == rules);
        puzzles
    }

    pub(super) fn find(&self, id: &str) -> Option<&Exercise> {
        self.exercises.iter().find(|exercise| exercise.id == id)
    }

    /// The next unsolved puzzle of those chosen, after the one with an id or from the first.
    pub fn next_puzzle(&self, options: &PuzzleOptions, after: Option<&str>) -> Option<Route> {
        let puzzles = self.puzzles(options);
        let here = puzzles.iter().position(|puzzle| Some(&*puzzle.id) == after);
        let (earlier, later) = puzzles.split_at(here.map_or(0, |here| here + 1));
        let is_open = |id: &str| Some(id) != after && !self.progress.has(id);
        let next = later.iter().chain(earlier).find(|puzzle| is_open(&puzzle.id))?;
        Some(Route::Puzzle(next.id.clone(), options.clone()))
    }
}
