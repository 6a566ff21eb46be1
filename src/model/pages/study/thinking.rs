//! Sharing one engine between a study's lines, its review and a second try.

use std::rc::Rc;

use super::{Mode, Reviewer, StudyState};
use crate::engine::{Reply, Task};
use crate::model::{Context, EditorAction, StudyAction};
use crate::review::{Review, analysis};
use crate::rithmomachia::Game;
use crate::text::Language;

/// The page is drawn anew this often at most during a review, however long the game.
const MOST_DRAWINGS: usize = 50;

/// A search of up to so many nodes ends sooner than the engine could be started again.
const BRIEF: u64 = 50_000;

/// A question to the engine. Each names its position by its turns and its hash.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    Trial((usize, u64)),
    Review((usize, u64)),
    Lines((usize, u64), u64),
}

fn mark(game: &Game) -> (usize, u64) {
    (game.turns().len(), game.position().hash())
}

/// A review's progress is kept apart from what is drawn, which it would otherwise copy at each reply.
pub struct Study {
    pub state: Rc<StudyState>,
    progress: Option<Review>,
    asked: Option<Job>,
}

impl Study {
    pub(super) fn new(state: StudyState, reviews: bool, cx: &mut Context) -> Study {
        let mut study = Study { state: state.into(), progress: None, asked: None };
        if reviews {
            study.begin_review();
        }
        study.ask(cx);
        study
    }

    pub(in crate::model) fn update(&mut self, action: StudyAction, cx: &mut Context) {
        match action {
            StudyAction::Answered(reply) => self.hear(reply, cx),
            StudyAction::Review => {
                cx.dialog = None;
                self.begin_review()
            }
            action => Rc::make_mut(&mut self.state).update(action, cx),
        }
        self.ask(cx);
    }

    pub(in crate::model) fn set_up(&mut self, action: EditorAction, cx: &mut Context) {
        Rc::make_mut(&mut self.state).set_up(action, cx);
        self.ask(cx);
    }

    /// Gives an example its comments, in the language on the screen.
    pub(in crate::model) fn speak(&mut self, language: Language) {
        if self.state.lacks_words_in(language) {
            Rc::make_mut(&mut self.state).word_example(language);
        }
    }

    fn begin_review(&mut self) {
        let state = Rc::make_mut(&mut self.state);
        state.show(state.at);
        let reviewer = Reviewer::of(&state.record, state.line());
        self.progress = reviewer.as_ref().map(|reviewer| reviewer.review.clone());
        state.reviewer = reviewer.map(Rc::new);
    }

    /// What someone is waiting to see comes first, and deeper lines last.
    fn wanted(&self) -> Option<(Job, &Game)> {
        let state = Some(&*self.state).filter(|state| !state.is_stalled)?;
        let trial = match &state.mode {
            Mode::Retrying { trial, .. } => trial.as_ref().and_then(|trial| trial.wanted()),
            Mode::Moving | Mode::Drawing(_) | Mode::SettingUp => None,
        };
        let review = self.progress.as_ref().filter(|_| state.reviewer.is_some());
        let review = review.and_then(Review::wanted).map(|game| (Job::Review(mark(game)), game));
        let nodes = state.shown_analysis().and_then(|analysis| analysis.wanted());
        let lines = nodes.map(|nodes| (Job::Lines(mark(&state.game), nodes), &state.game));
        let first_lines = lines.filter(|_| nodes <= Some(BRIEF));
        trial.map(|game| (Job::Trial(mark(game)), game)).or(first_lines).or(review).or(lines)
    }

    fn ask(&mut self, cx: &mut Context) {
        let wanted = self.wanted();
        match self.asked {
            Some(asked @ Job::Lines(_, nodes))
                if nodes > BRIEF && wanted.is_none_or(|(job, _)| job != asked) =>
            {
                cx.effects.stop_engine()
            }
            Some(_) => return,
            None => {}
        }
        if let Some((job, game)) = wanted {
            let task = if let Job::Lines(_, nodes) = job {
                Task::Lines { nodes }
            } else {
                analysis(game.rules())
            };
            cx.effects.ask(game, task, |reply| StudyAction::Answered(reply).into());
        }
        self.asked = wanted.map(|(job, _)| job);
    }

    /// An answer to a question that is no longer the first is dropped, and asked for again in its turn.
    fn hear(&mut self, reply: Option<Reply>, cx: &mut Context) {
        let job = self.asked.take().filter(|&job| self.wanted().is_some_and(|own| own.0 == job));
        match (job, reply) {
            (None, _) => {}
            (_, None) => Rc::make_mut(&mut self.state).is_stalled = true,
            (Some(Job::Trial(_)), Some(reply)) => Rc::make_mut(&mut self.state).weigh(reply, cx),
            (Some(Job::Review(_)), Some(reply)) => self.advance_review(reply, cx),
            (Some(Job::Lines(..)), Some(reply)) => {
                let StudyState { analysis, game, .. } = Rc::make_mut(&mut self.state);
                analysis.iter_mut().for_each(|analysis| analysis.hear(reply.clone(), game));
            }
        }
    }

    fn advance_review(&mut self, reply: Reply, cx: &mut Context) {
        let Some(progress) = &mut self.progress else { return };
        progress.hear(reply);
        let stride = progress.game.turns().len().div_ceil(MOST_DRAWINGS);
        if progress.analysed().is_multiple_of(stride) || progress.wanted().is_none() {
            Rc::make_mut(&mut self.state).adopt(progress.clone(), cx);
        }
    }
}
