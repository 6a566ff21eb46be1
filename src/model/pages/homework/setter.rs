//! Setting an assignment. It is all in the address, so a bookmark keeps it, and an address with none opens the last.

use super::tasks::{find_tasks, read_assignment};
use crate::homework::{Assignment, Task};
use crate::learn::Lesson;
use crate::model::pages::embed::Embedding;
use crate::model::pages::learn::Syllabus;
use crate::model::saved::draft;
use crate::model::{Context, ExerciseFile, Exercises};
use crate::rithmomachia::Rules;
use crate::route::{Address, CommonOptions, EmbedOptions, HomeworkOptions, Route, Section};
use crate::text::say;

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
        Context { storage, notices, device, .. }: &mut Context,
    ) -> Result<Setter, ExerciseFile> {
        // Any lesson can then be added at once.
        exercises.get(ExerciseFile::LESSONS)?;
        let mut puzzles = Vec::new();
        for rules in Lesson::taught() {
            let file = ExerciseFile::of_puzzles(rules);
            puzzles.push((rules, Syllabus::new(exercises.get(file)?, storage)));
        }
        let read = read_assignment(options, notices).filter(|_| *options != Default::default());
        let options = if read.is_some() { options.clone() } else { draft::options(storage) };
        let mut assignment = read.unwrap_or_else(|| draft::assignment(storage));
        let tasks = find_tasks(&assignment, exercises, notices)?;
        if std::mem::take(&mut assignment.is_cut) {
            notices.show(say!("homework-cut"));
        }
        assignment.tasks = tasks.iter().map(|task| task.id.clone()).collect();
        if tasks.is_empty() && !options.id.is_set() {
            assignment = assignment.made_unique(device.random());
        }
        let options = HomeworkOptions { title: options.title, ..assignment.options() };
        draft::keep(storage, &options);
        Ok(Setter { options, assignment, tasks, puzzles })
    }

    /// An assignment with nothing in it, which is not the draft.
    pub fn blank() -> Route {
        Route::SetHomework(Assignment::default().options())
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
