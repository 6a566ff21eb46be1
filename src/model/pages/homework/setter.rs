//! Setting an assignment. It is all in the address, so a reload or a bookmark keeps it.

use super::tasks::{find_tasks, read_assignment};
use crate::homework::{Assignment, Task};
use crate::learn::Lesson;
use crate::model::pages::embed::Embedding;
use crate::model::pages::learn::Syllabus;
use crate::model::saved::{Storage, homework};
use crate::model::{ExerciseFile, Exercises, Notices};
use crate::rithmomachia::Rules;
use crate::route::{Address, CommonOptions, EmbedOptions, HomeworkOptions, Route, Section};

#[derive(Clone, PartialEq)]
pub struct Setter {
    /// The title is here as it is being typed.
    pub options: HomeworkOptions,
    pub assignment: Assignment,
    pub tasks: Vec<Task>,
    /// The puzzles on offer, for each rule set that has its own.
    pub puzzles: Vec<(Rules, Syllabus)>,
}

impl Setter {
    pub(in crate::model) fn open(
        options: &HomeworkOptions,
        exercises: &mut Exercises,
        storage: &mut Storage,
        notices: &mut Notices,
    ) -> Result<Setter, ExerciseFile> {
        // Any lesson can then be added at once.
        exercises.get(ExerciseFile::LESSONS)?;
        let mut puzzles = Vec::new();
        for rules in Lesson::taught() {
            let file = ExerciseFile::of_puzzles(rules);
            puzzles.push((rules, Syllabus::new(exercises.get(file)?, storage)));
        }
        let mut assignment = read_assignment(options, notices);
        let tasks = find_tasks(&assignment, exercises, notices)?;
        assignment.tasks = tasks.iter().map(|task| task.id.clone()).collect();
        homework::keep_draft(storage, &assignment);
        Ok(Setter { options: options.clone(), assignment, tasks, puzzles })
    }

    /// What pupils open. It follows each one's own language.
    pub fn address(&self) -> Address {
        Route::Homework(self.assignment.options()).into()
    }

    /// The pupils' address with no links to the rest of the site, for a frame or a package.
    pub fn enclosed(&self) -> Address {
        let (embed, pages) = (true.into(), vec![Section::Homework].into());
        Address::new(self.address().route, CommonOptions { embed, pages, ..Default::default() })
    }

    pub fn frame(&self, base_url: &str, title: &str) -> Option<String> {
        let options = EmbedOptions { show: self.address().into(), ..Default::default() };
        Embedding::of(&options).code(base_url, title)
    }
}
