//! One task of an assignment, and how a pupil stands with it.

use std::array::from_fn;

use super::worksheet::{QUESTIONS, Worksheet};
use super::{Answer, Effort, Figures, Pupil, Work};
use crate::choice::Choice;
use crate::learn::{Exercise, Lesson, SKIRMISH};
use crate::route::{Chapter, GameKind};
use crate::text::{Phrase, learn, say};

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// All its steps, or one of them.
    Lesson(Vec<Exercise>),
    Puzzle(Box<Exercise>),
    Worksheet(GameKind),
    /// A screen of the odds. Its predictions are not marked, so any will do.
    Prediction(Chapter),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub id: String,
    pub name: Phrase,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The steps or questions that are solved, of `parts`.
    pub solved: usize,
    pub parts: usize,
    /// The wrong answers, and one more once the whole task is solved.
    pub tries: u32,
    pub hints: u32,
}

impl Standing {
    pub fn is_solved(&self) -> bool {
        self.solved == self.parts
    }

    pub fn count_solved(all: &[Standing]) -> usize {
        all.iter().filter(|standing| standing.is_solved()).count()
    }

    /// The score out of 100, rounded down. Every task weighs the same, and each of its parts an equal share.
    pub fn score(all: &[Standing]) -> u32 {
        // Divisible by any number of parts up to six.
        const WHOLE: usize = 6000;
        let sum: usize = all.iter().map(|own| WHOLE * own.solved / own.parts).sum();
        (100 * sum / (WHOLE * all.len().max(1))) as u32
    }
}

impl Task {
    /// The screens that ask a question of their own, and need no saved game.
    pub fn predictions() -> [Task; 4] {
        [Chapter::Throws, Chapter::Sampling, Chapter::Points, Chapter::Simulate].map(|chapter| {
            Task {
                id: format!("predict-{}", chapter.id()),
                name: say!("homework-prediction", name = say!(format!("odds-{}", chapter.id()))),
                content: Content::Prediction(chapter),
            }
        })
    }

    pub fn worksheet(game: GameKind) -> Task {
        Task {
            id: format!("worksheet-{}", game.id()),
            name: say!("homework-worksheet", name = say!(format!("class-{}", game.id()))),
            content: Content::Worksheet(game),
        }
    }

    /// The work on it is kept under `key`.
    pub fn own(id: &str, number: usize, key: String, problem: Exercise) -> Task {
        let content = Content::Puzzle(Exercise { id: key, ..problem }.into());
        Task { id: id.into(), name: say!("homework-own", number = number), content }
    }

    /// The lesson, the step or the puzzle that an id names in a file of exercises.
    pub fn find(id: &str, file: &[Exercise]) -> Option<Task> {
        let is_lesson = Lesson::from_id(id).is_some();
        let is_step_of = |own: &Exercise| own.id.strip_prefix(&own.theme).is_some_and(is_step);
        let found = file.iter().filter(|own| own.theme != SKIRMISH);
        let found = found.filter(|own| own.id == id || own.theme == id && is_step_of(own));
        let found: Vec<Exercise> = found.cloned().collect();
        let first = found.first()?;
        let (name, content) = if is_step_of(first) {
            let (name, rules) = (learn::lesson(&first.theme), first.game.rules());
            let name = say!("homework-lesson", name = learn::under(name, rules));
            let step = id.rsplit('-').next().filter(|_| !is_lesson);
            let name = step
                .into_iter()
                .fold(name, |name, step| say!("homework-step", name = name, number = step));
            (name, Content::Lesson(found))
        } else {
            let alike =
                file.iter().filter(|own| (&own.theme, own.grade) == (&first.theme, first.grade));
            let name =
                learn::puzzle(first, alike.take_while(|own| own.id != id).count() + 1, false);
            let name = say!("homework-puzzle", name = learn::under(name, first.game.rules()));
            (name, Content::Puzzle(first.clone().into()))
        };
        Some(Task { id: id.into(), name, content })
    }

    pub fn exercises(&self) -> &[Exercise] {
        match &self.content {
            Content::Lesson(steps) => steps,
            Content::Puzzle(puzzle) => std::slice::from_ref(puzzle),
            Content::Worksheet(_) | Content::Prediction(_) => &[],
        }
    }

    /// The id under which the work on a step or a question is kept.
    pub fn part(&self, index: usize) -> String {
        let exercise = self.exercises().get(index);
        exercise.map_or_else(|| format!("{}-{}", self.id, index + 1), |own| own.id.clone())
    }

    fn parts(&self) -> Vec<String> {
        let is_sheet = matches!(self.content, Content::Worksheet(_));
        let count = if is_sheet { QUESTIONS } else { self.exercises().len().max(1) };
        (0..count).map(|index| self.part(index)).collect()
    }

    pub fn standing(&self, work: &Work) -> Standing {
        let mut standing = Standing::default();
        for effort in self.parts().iter().map(|part| work.on(part)) {
            standing.parts += 1;
            standing.solved += usize::from(effort.is_solved());
            standing.tries += u32::from(effort.wrong);
            standing.hints += u32::from(effort.hints);
        }
        standing.tries += u32::from(standing.is_solved());
        standing
    }

    /// The figures of each question: those that it was answered with, or else that the sheet was begun with.
    pub fn figures(&self, work: &Work) -> [Figures; QUESTIONS] {
        let answered: [_; QUESTIONS] =
            from_fn(|index| work.on(&self.part(index)).answer.as_ref().map(|own| &own.figures));
        let begun = answered.into_iter().flatten().next().cloned();
        let begun = begun.unwrap_or_else(|| work.pupil.figures());
        answered.map(|own| own.unwrap_or(&begun).clone())
    }

    /// The names that a worksheet's figures were drawn from.
    pub(super) fn owners(&self, work: &Work) -> impl Iterator<Item = Pupil> {
        let figures = matches!(self.content, Content::Worksheet(_)).then(|| self.figures(work));
        let mut figures = figures.map_or(Vec::new(), Vec::from);
        figures.dedup();
        figures.into_iter().map(|own| own.owner())
    }

    /// Judges each answer afresh, and notes the verdicts in `proved`. `false` if one is wrongly claimed to be right.
    pub(super) fn prove(
        &self,
        work: &Work,
        proved: &mut Work,
        solves: &mut dyn FnMut(&Exercise, &str) -> bool,
    ) -> bool {
        let (mut sheet, mut is_true) = (None, true);
        for (index, part) in self.parts().into_iter().enumerate() {
            let Some(effort) = work.parts.get(&part) else { continue };
            let is_right =
                effort.answer.as_ref().is_some_and(|Answer { text, .. }| match self.content {
                    Content::Worksheet(game) => {
                        let draw = || Worksheet::composed(game, &self.figures(work));
                        sheet.get_or_insert_with(draw).questions[index].accepts(text)
                    }
                    _ => self.exercises().get(index).is_none_or(|own| solves(own, text)),
                });
            is_true &= is_right || !effort.is_solved();
            let answer = is_right.then(|| Answer::right(String::new()));
            proved.parts.insert(part, Effort { answer, ..*effort });
        }
        is_true
    }
}

/// A step's id ends in its number, and a puzzle's in five figures of a hash.
pub(super) fn is_step(ending: &str) -> bool {
    ending.len() == "-1".len()
}
