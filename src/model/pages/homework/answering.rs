//! A worksheet that is being answered on screen.

use std::collections::BTreeMap;

use crate::homework::worksheet::{BETWEEN, Mark, QUESTIONS, Question, Worksheet};
use crate::homework::{Answer, Assignment, Effort, Figures, Task, Work};
use crate::model::saved::{Storage, Typed};
use crate::route::GameKind;
use crate::text::{Phrase, say};

/// The blanks of each question that has changed since it was checked, by its place.
type Unchecked = BTreeMap<usize, Vec<String>>;

/// What a blank holds, and its mark if it has been checked since it last changed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub typed: String,
    pub mark: Option<Mark>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Answering {
    pub sheet: Worksheet,
    /// By question, and then by blank.
    pub entries: Vec<Vec<Entry>>,
    figures: [Figures; QUESTIONS],
    /// Tells this pupil's sheet from the others that the device holds.
    owner: String,
}

fn entries(question: &Question, answer: &str) -> Vec<Entry> {
    let typed = answer.split(BETWEEN).chain(std::iter::repeat(""));
    let entry = |(mark, typed): (Mark, &str)| Entry {
        typed: typed.into(),
        mark: (!typed.is_empty()).then_some(mark),
    };
    question.marks(answer).into_iter().zip(typed).map(entry).collect()
}

impl Answering {
    pub(super) fn new(
        game: GameKind,
        task: &Task,
        assignment: &Assignment,
        work: &Work,
        storage: &Storage,
    ) -> Answering {
        let figures = task.figures(work);
        let sheet = Worksheet::composed(game, &figures);
        let of_question = |(index, question)| {
            entries(
                question,
                work.on(&task.part(index)).answer.as_ref().map_or("", |own| &own.text),
            )
        };
        let entries = sheet.questions.iter().enumerate().map(of_question).collect();
        let owner = format!("{}:{}:{:016x}", assignment.id, task.id, figures[0].seed());
        let mut answering = Answering { sheet, entries, figures, owner };
        for (question, blanks) in answering.form().read(storage).unwrap_or_default() {
            blanks
                .iter()
                .enumerate()
                .for_each(|(blank, typed)| answering.type_in(question, blank, typed));
        }
        answering
    }

    fn form(&self) -> Typed<Unchecked> {
        Typed::new("worksheet").of(&self.owner)
    }

    /// Keeps what the work does not hold: whatever is unchecked, or could not be read.
    pub(super) fn keep(&self, storage: &mut Storage) {
        let is_loose = |entry: &Entry| {
            !entry.typed.is_empty() && matches!(entry.mark, None | Some(Mark::Unread(_)))
        };
        let loose = self.entries.iter().enumerate().filter(|(_, own)| own.iter().any(is_loose));
        let typed = |entries: &[Entry]| entries.iter().map(|entry| entry.typed.clone()).collect();
        let unchecked: Unchecked = loose.map(|(question, own)| (question, typed(own))).collect();
        match unchecked.is_empty() {
            true => self.form().discard(storage),
            false => self.form().keep(storage, &unchecked),
        }
    }

    pub fn is_right(&self, question: usize) -> bool {
        self.entries[question].iter().all(|entry| entry.mark == Some(Mark::Right))
    }

    pub(super) fn is_unchecked(&self, question: usize) -> bool {
        self.entries[question].iter().any(|entry| !entry.typed.is_empty() && entry.mark.is_none())
    }

    pub(super) fn type_in(&mut self, question: usize, blank: usize, typed: &str) {
        let typed = typed.replace(BETWEEN, " ");
        if question < QUESTIONS
            && !self.is_right(question)
            && let Some(entry) =
                self.entries[question].get_mut(blank).filter(|own| own.typed != typed)
        {
            *entry = Entry { typed, mark: None };
        }
    }

    /// Marks a question. It costs a try if something is wrong that had not been marked so before.
    pub(super) fn check(&mut self, question: usize) -> Effort {
        let (mut is_wrong, mut read) = (false, Vec::new());
        for (blank, entry) in
            self.sheet.questions[question].blanks.iter().zip(&mut self.entries[question])
        {
            let mark = blank.mark(&entry.typed);
            is_wrong |= matches!(mark, Mark::Wrong(_)) && entry.mark.is_none();
            read.push(if matches!(mark, Mark::Unread(_)) { "" } else { entry.typed.trim() });
            entry.mark = Some(mark);
        }
        let (text, figures) = (read.join(BETWEEN), self.figures[question].clone());
        let answer = Answer { is_right: self.is_right(question), count: 0, text, figures };
        Effort { wrong: is_wrong.into(), hints: 0, answer: Some(answer) }
    }

    /// What a screen reader is told of a question that has been checked.
    pub(super) fn verdict(&self, question: usize) -> Phrase {
        let blanks = self.sheet.questions[question].blanks.iter().zip(&self.entries[question]);
        let faults = blanks.filter_map(|(blank, entry)| match entry.mark.clone()? {
            Mark::Right => None,
            Mark::Wrong(why) | Mark::Unread(why) => Some(blank.label.clone().then(why)),
        });
        faults.reduce(Phrase::then).unwrap_or(say!("right"))
    }
}
