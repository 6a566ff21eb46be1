//! What an exercise belongs to, and what follows it.

use std::rc::Rc;

use super::Syllabus;
use crate::choice::Choice;
use crate::learn::{Attempt, Lesson};
use crate::model::{Action, skirmish_route};
use crate::route::{BattleOptions, DailyOptions, Day, LessonOptions, PuzzleOptions, Route, Step};
use crate::text::{Phrase, help, learn, say};

#[derive(Clone, PartialEq)]
pub enum Series {
    /// A lesson, and the step in it from 0.
    Lesson(Syllabus, Lesson, usize),
    Puzzles(Syllabus, PuzzleOptions),
    Daily(Syllabus, Dates),
    /// A capture that was missed, or a puzzle that was failed. So many are still due.
    Practice(usize),
    /// It was set up on the study board.
    Own(BattleOptions),
    Homework(Rc<SetExercise>),
}

/// In days since 1970. A daily puzzle counts for the date that it was set on, even after midnight.
#[derive(Clone, Copy, PartialEq)]
pub struct Dates {
    pub set: u32,
    pub today: u32,
    /// It was opened on a later day.
    pub is_late: bool,
}

impl Dates {
    pub const fn is_past(self) -> bool {
        self.set < self.today
    }

    /// The puzzle so many days later, if it is out.
    pub fn neighbour(self, days: i32) -> Option<Route> {
        let day = self.set.checked_add_signed(days).filter(|&day| day <= self.today)?;
        Some(Route::Daily(DailyOptions { day: (day < self.today).then_some(Day(day)).into() }))
    }
}

/// An exercise's place in an assignment.
#[derive(PartialEq)]
pub struct SetExercise {
    pub is_lesson: bool,
    pub rubric: Phrase,
    /// Whose work it is, as a device may be shared.
    pub pupil: String,
    pub title: Phrase,
    /// The assignment's list of tasks.
    pub list: Route,
    pub onward: Route,
}

impl Series {
    /// The action that turns to a step of the lesson that is open.
    pub fn turn_to(lesson: Lesson, step: usize) -> Action {
        Action::SetOptions(Route::Lesson(lesson, LessonOptions { step: Step::at(step).into() }))
    }

    pub fn is_lesson(&self) -> bool {
        matches!(self, Series::Lesson(..)) || matches!(self, Series::Homework(set) if set.is_lesson)
    }

    pub(super) fn next_step(&self) -> Option<usize> {
        let Series::Lesson(syllabus, lesson, step) = self else { return None };
        Some(step + 1).filter(|&next| next < syllabus.of_theme(lesson.id()).len())
    }

    /// What a step teaches, or what a puzzle is about.
    pub fn teaching(&self, attempt: &Attempt) -> Phrase {
        let exercise = &attempt.exercise;
        let side = say!("puzzle-side", side = attempt.solver().id());
        match self {
            _ if self.is_lesson() => say!(format!("teach-{}", exercise.id)),
            // It has no tip, as the method is what there is to find.
            Series::Daily(syllabus, dates) if dates.is_late => {
                side.then(say!("daily-late", solved = syllabus.progress.has_day(dates.set)))
            }
            Series::Daily(syllabus, dates) => {
                let streak = learn::streak(syllabus.progress.streak(dates.today));
                if attempt.is_solved() { streak } else { side.then(streak) }
            }
            Series::Practice(_) => {
                side.then(say!("practice-about", missed = exercise.theme.is_empty()))
            }
            // A problem that someone has set up has no topic.
            _ if exercise.theme.is_empty() => side,
            _ => side.then(help::tip(&exercise.theme, exercise.game.rules())),
        }
    }

    /// The button that leads on from an exercise that is solved.
    pub(super) fn onward(&self, attempt: &Attempt) -> (Phrase, Action) {
        let (label, route) = match self {
            Series::Lesson(syllabus, lesson, _) => match (self.next_step(), lesson.next()) {
                (Some(step), _) => return (say!("button-next"), Series::turn_to(*lesson, step)),
                (_, Some(next)) => {
                    (say!("button-next-lesson"), Route::Lesson(next, Default::default()))
                }
                _ => match syllabus.skirmishes(lesson.rules()).collect::<Vec<_>>()[..] {
                    [only] => (say!("button-to-skirmish"), skirmish_route(only)),
                    _ => (say!("button-to-skirmishes"), Route::Lessons),
                },
            },
            Series::Puzzles(syllabus, options) => {
                match syllabus.next_puzzle(options, Some(&attempt.exercise.id)) {
                    Some(next) => (say!("button-next-puzzle"), next),
                    None => {
                        let rules = options.rules.clone();
                        (
                            say!("all-puzzles"),
                            Route::Puzzles(PuzzleOptions { rules, ..Default::default() }),
                        )
                    }
                }
            }
            Series::Homework(set) => (say!("button-next"), set.onward.clone()),
            Series::Daily(_, dates) if dates.is_past() => {
                (say!("daily-title"), Route::Daily(Default::default()))
            }
            Series::Daily(..) => (say!("daily-more"), Route::Puzzles(Default::default())),
            Series::Practice(0) => (say!("all-puzzles"), Route::Puzzles(Default::default())),
            Series::Practice(_) => (say!("button-next"), Route::Practice),
            Series::Own(options) => (say!("button-play-again"), Route::OwnPuzzle(options.clone())),
        };
        (label, Action::Go(route))
    }
}
