//! What a teacher has set, as its link holds it.

use super::task::is_step;
use super::{digest, one_line};
use crate::rithmomachia::Game;
use crate::route::{CLOSING_MARKS, HomeworkOptions, Param, Plan, Version};
use crate::text::{Phrase, say};

const VERSION: u32 = 2;
const LONGEST_ID: usize = 16;
/// Few enough that the work on all of them fits a learning platform's record.
pub const MOST_TASKS: usize = 20;
pub const LONGEST_TITLE: usize = 80;
/// The prefix of the id of a teacher's own problem. Its place in `own`, from 1, follows.
const OWN: &str = "own-";

/// The homework that follows a plan. None of its tasks is a screen of that plan.
pub const fn ready_made(plan: Plan) -> &'static str {
    match plan {
        Plan::Chances => "predict-sampling,predict-simulate",
        Plan::Captures => "siege,pyramid,assault-c17e1,meeting-5b5a4,ambush-ec075",
        Plan::Means => "triumph,triumph-c5bab,triumph-72983",
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Assignment {
    /// It outlasts every edit.
    pub id: String,
    pub title: String,
    /// Their ids, in order. None stands twice.
    pub tasks: Vec<String>,
    /// Each problem's rules, victory and position, joined by `_`.
    own: Vec<String>,
    /// The code of the link of version 1 that it was made from.
    was: Option<String>,
    /// Its link has lost its end, and perhaps some tasks.
    pub is_cut: bool,
}

fn read_id(text: &str) -> Option<String> {
    let id: String = text.chars().filter(char::is_ascii_alphanumeric).take(LONGEST_ID).collect();
    (!id.is_empty()).then(|| id.to_ascii_lowercase())
}

fn short_id(bits: u64) -> String {
    format!("{:08x}", (bits ^ bits >> 32) as u32)
}

impl Assignment {
    /// Its id is its [likeness](Assignment::likeness).
    pub fn new(title: &str, tasks: &str, own: &str) -> Result<Assignment, Phrase> {
        let mut ids = Vec::new();
        // A link may have taken in the stop or the bracket after it.
        let named = tasks.split([',', ' ']).map(|id| id.trim_matches(CLOSING_MARKS));
        for id in named.filter(|id| !id.is_empty()) {
            let id = one_line(id).to_ascii_lowercase();
            if !ids.contains(&id) {
                ids.push(id);
            }
            if ids.len() > MOST_TASKS {
                break;
            }
        }
        let own: Vec<_> = own.split_terminator('.').take(MOST_TASKS + 1).map(one_line).collect();
        if ids.len().max(own.len()) > MOST_TASKS {
            return Err(say!("homework-too-many", most = MOST_TASKS));
        }
        let title = one_line(&title.chars().take(LONGEST_TITLE).collect::<String>());
        let set = Assignment { title, tasks: ids, own, ..Assignment::default() };
        Ok(Assignment { id: set.likeness(), ..set })
    }

    pub fn read(options: &HomeworkOptions) -> Result<Assignment, Phrase> {
        let version = options.v.get().map(|Version(number)| number);
        if let Some(version) = version.filter(|&version| version > VERSION) {
            return Err(say!("bad-record-newer", version = version));
        }
        let set = Assignment::new(options.title.text(), options.tasks.text(), options.own.text())?;
        Ok(Assignment {
            was: read_id(options.was.text()).or((version == Some(1)).then(|| set.code())),
            is_cut: options.id.is_set() && !options.v.is_set(),
            ..set.with_id(options.id.text())
        })
    }

    pub(super) fn with_id(self, id: &str) -> Assignment {
        Assignment { id: read_id(id).unwrap_or(self.id), ..self }
    }

    /// The same, with an id that no other has.
    pub fn made_unique(self, random: u64) -> Assignment {
        self.with_id(&short_id(random))
    }

    /// Its title, tasks and problems, as [`Assignment::new`] takes them.
    pub fn fields(&self) -> [String; 3] {
        [self.title.clone(), self.tasks.join(","), self.own.join(".")]
    }

    pub fn options(&self) -> HomeworkOptions {
        let [title, tasks, own] = self.fields().map(|text| Param::typed(&text));
        let (id, was) = (Param::typed(&self.id), self.was.clone().into());
        let v = (!self.is_cut).then_some(Version(VERSION)).into();
        HomeworkOptions { id, was, tasks, own, title, v, ..Default::default() }
    }

    /// A hash of its title and tasks, whatever their capitals and order. It is the id of a link that has none.
    fn likeness(&self) -> String {
        let title = digest(&self.title.to_lowercase());
        short_id(self.keys().map(|key| digest(&key)).fold(title, u64::wrapping_add))
    }

    /// The hash under which version 1 stored the work on it.
    pub fn code(&self) -> String {
        self.was.clone().unwrap_or_else(|| format!("{:016x}", digest(&self.fields().join("\n"))))
    }

    /// Whether the other is this one, perhaps edited, or has been set again just like it.
    pub fn is(&self, other: &Assignment) -> bool {
        self.id == other.id || self.likeness() == other.likeness()
    }

    /// What a task is known by in any assignment. A problem's number changes as others come and go.
    pub fn key_of(&self, id: &str) -> String {
        self.problem(id).map_or(id.into(), |(_, text)| format!("{OWN}{:016x}", digest(text)))
    }

    fn keys(&self) -> impl Iterator<Item = String> {
        self.tasks.iter().map(|id| self.key_of(id))
    }

    /// A lesson and one of its steps count as shared.
    pub(super) fn shares_task_with(&self, other: &Assignment) -> bool {
        let is_within = |step: &str, whole: &str| {
            step.strip_prefix(whole).is_some_and(|ending| ending.is_empty() || is_step(ending))
        };
        let others: Vec<String> = other.keys().collect();
        self.keys().any(|own| others.iter().any(|key| is_within(&own, key) || is_within(key, &own)))
    }

    /// Adds what another edit of it has. One with no task in common has become another assignment.
    pub(super) fn with_tasks_of(mut self, other: Assignment) -> Assignment {
        if self != other && self.shares_task_with(&other) {
            for id in &other.tasks {
                if !self.is_full() && self.keys().all(|key| key != other.key_of(id)) {
                    self.append(id, &other);
                }
            }
        }
        self
    }

    fn append(&mut self, id: &str, from: &Assignment) {
        match from.problem(id) {
            Some((_, problem)) => self.append_problem(problem.into()),
            None => self.tasks.push(id.into()),
        }
    }

    fn append_problem(&mut self, problem: String) {
        self.own.push(problem);
        self.tasks.push(format!("{OWN}{}", self.own.len()));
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
            self.append_problem(problem);
        }
        self
    }

    /// A copy with the task removed if it was there, or else added.
    pub fn toggled(&self, id: &str) -> Assignment {
        let mut next = Assignment { tasks: Vec::new(), own: Vec::new(), ..self.clone() };
        self.tasks.iter().filter(|&kept| kept != id).for_each(|kept| next.append(kept, self));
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
