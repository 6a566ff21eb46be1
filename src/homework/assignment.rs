//! What a teacher has set, as its link holds it.

use super::{digest, one_line};
use crate::rithmomachia::Game;
use crate::route::{HomeworkOptions, Param, Whole};
use crate::text::{Phrase, say};

const VERSION: u32 = 1;
/// Few enough that the work on all of them fits a learning platform's record.
pub const MOST_TASKS: usize = 20;
pub const LONGEST_TITLE: usize = 80;
/// The prefix of the id of a teacher's own problem. Its place in `own`, from 1, follows.
const OWN: &str = "own-";

/// Each ready-made assignment: the suffix of its message ids, and its tasks.
pub const READY_MADE: [(&str, &str); 3] = [
    ("captures", "moving,assault,meeting,ambush,assault-c17e1,meeting-5b5a4,ambush-ec075"),
    ("means", "arithmetic,geometric,harmonic,worksheet-rithmomachia"),
    ("chances", "predict-throws,predict-points,worksheet-ludus"),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Assignment {
    pub title: String,
    /// Their ids, in order. None stands twice.
    pub tasks: Vec<String>,
    /// Each problem's rules, victory and position, joined by `_`.
    own: Vec<String>,
}

impl Assignment {
    pub fn new(title: &str, tasks: &str, own: &str) -> Result<Assignment, Phrase> {
        let mut ids = Vec::new();
        for id in tasks.split([',', ' ']).filter(|id| !id.is_empty()) {
            let id = one_line(id).to_ascii_lowercase();
            if !ids.contains(&id) {
                ids.push(id);
            }
            if ids.len() > MOST_TASKS {
                return Err(say!("homework-too-many", most = MOST_TASKS));
            }
        }
        Ok(Assignment {
            title: one_line(&title.chars().take(LONGEST_TITLE).collect::<String>()),
            tasks: ids,
            own: own.split_terminator('.').take(MOST_TASKS).map(one_line).collect(),
        })
    }

    pub fn read(options: &HomeworkOptions) -> Result<Assignment, Phrase> {
        match options.v.number() {
            Some(version) if version > VERSION => Err(say!("bad-record-newer", version = version)),
            _ => Assignment::new(options.title.text(), options.tasks.text(), options.own.text()),
        }
    }

    /// Its title, tasks and problems, as [`Assignment::new`] takes them.
    pub fn fields(&self) -> [String; 3] {
        [self.title.clone(), self.tasks.join(","), self.own.join(".")]
    }

    pub fn options(&self) -> HomeworkOptions {
        let [title, tasks, own] = self.fields().map(|text| Param::typed(&text));
        HomeworkOptions { tasks, own, title, v: Whole(VERSION).into(), ..Default::default() }
    }

    /// A hash that identifies the assignment in storage and in a package.
    pub fn code(&self) -> String {
        format!("{:016x}", digest(&self.fields().join("\n")))
    }

    pub fn name(&self) -> Phrase {
        if self.title.is_empty() { say!("homework") } else { Phrase::verbatim(&*self.title) }
    }

    /// The number and the text of the teacher's own problem that an id names.
    pub fn problem(&self, id: &str) -> Option<(usize, &str)> {
        let number: usize = id.strip_prefix(OWN)?.parse().ok()?;
        Some((number, self.own.get(number.checked_sub(1)?)?))
    }

    /// The game in a problem's text.
    pub fn game_of(problem: &str) -> Option<Game> {
        let [rules, victory, position] = *problem.split('_').collect::<Vec<_>>() else {
            return None;
        };
        Game::new(rules.parse().ok()?, victory.parse().ok()?, position.parse().ok()?).ok()
    }

    pub fn is_full(&self) -> bool {
        self.tasks.len() == MOST_TASKS
    }

    /// Appends a teacher's own problem, unless the assignment has it already.
    pub fn with_problem(mut self, game: &Game) -> Assignment {
        let problem = format!("{}_{}_{}", game.rules(), game.victory(), game.position());
        if !self.own.contains(&problem) {
            self.own.push(problem);
            self.tasks.push(format!("{OWN}{}", self.own.len()));
        }
        self
    }

    /// A copy with the task removed if it was there, or else added.
    pub fn toggled(&self, id: &str) -> Assignment {
        let mut next = Assignment { title: self.title.clone(), ..Assignment::default() };
        for kept in self.tasks.iter().filter(|&kept| kept != id) {
            next.tasks.push(match self.problem(kept) {
                Some((_, problem)) => {
                    next.own.push(problem.into());
                    format!("{OWN}{}", next.own.len())
                }
                None => kept.clone(),
            });
        }
        if next.tasks.len() == self.tasks.len() && !self.is_full() {
            next.tasks.push(id.into());
        }
        next
    }

    /// A copy with the task moved up one place. `None` if it is first, or absent.
    pub fn raised(&self, id: &str) -> Option<Assignment> {
        let place = self.tasks.iter().position(|task| task == id)?;
        let mut next = self.clone();
        next.tasks.swap(place.checked_sub(1)?, place);
        Some(next)
    }
}
