//! A pupil's predictions, which a screen waits for before it shows anything.

use super::{LastRuns, Question};
use crate::model::Notices;
use crate::text::{Phrase, say};

#[derive(Clone, Default, PartialEq)]
pub struct Predictions {
    questions: Vec<Question>,
    /// The answers so far, in the order of the questions.
    answers: Vec<u64>,
    pub typed: String,
    pub refusal: Option<Phrase>,
}

impl Predictions {
    /// Restores earlier answers, so that no question is asked again once its result has been seen.
    pub(super) fn of(questions: Vec<Question>, last_runs: &LastRuns) -> Predictions {
        let answers = questions.iter().map_while(|own| last_runs.prediction(own)).collect();
        Predictions { questions, answers, ..Predictions::default() }
    }

    /// The question that waits for its answer.
    pub fn asked(&self) -> Option<&Question> {
        self.questions.get(self.answers.len())
    }

    /// Each question that has been answered, with the answer given.
    pub fn made(&self) -> impl Iterator<Item = (&Question, u64)> {
        self.questions.iter().zip(self.answers.iter().copied())
    }

    pub fn heading(&self) -> Phrase {
        match self.questions.len() {
            1 => say!("predict-first"),
            count => say!("predict-numbered", number = self.answers.len() + 1, count = count),
        }
    }

    pub(super) fn submit(&mut self, last_runs: &mut LastRuns, notices: &mut Notices) {
        self.answer(read_number(&self.typed), last_runs, notices)
    }

    pub(super) fn answer(
        &mut self,
        answer: Option<u64>,
        last_runs: &mut LastRuns,
        notices: &mut Notices,
    ) {
        let Some(question) = self.asked() else { return };
        let Some(answer) = answer.filter(|&answer| answer <= question.most) else {
            self.refusal = Some(say!("predict-bad-number", most = question.most));
            return;
        };
        last_runs.keep_prediction(question, answer);
        self.answers.push(answer);
        (self.typed, self.refusal) = Default::default();
        let next = self.asked().map(|question| question.asks.clone());
        notices.announce(next.unwrap_or_else(|| self.outcome()));
    }

    /// For a screen reader.
    fn outcome(&self) -> Phrase {
        let told = |(own, answer): (&Question, u64)| {
            say!("predict-outcome", yours = own.worded(answer), truth = own.worded(own.truth))
        };
        self.made().map(told).reduce(Phrase::then).unwrap_or(Phrase::verbatim(""))
    }
}

/// `1296`, with or without a mark before its hundreds, but not `1.5`.
fn read_number(typed: &str) -> Option<u64> {
    let is_mark = |letter: char| letter.is_whitespace() || matches!(letter, ',' | '.');
    let groups: Vec<&str> = typed.trim().trim_end_matches('.').split(is_mark).collect();
    groups.concat().parse().ok().filter(|_| groups[1..].iter().all(|group| group.len() == 3))
}
