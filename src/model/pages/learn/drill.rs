//! A step of a lesson, or a puzzle, on the board.

use super::series::Dates;
use super::{Series, Syllabus};
use crate::choice::Choice;
use crate::learn::{Aim, Attempt, Exercise, Mistake, daily_id};
use crate::model::pages::battle::Selection;
use crate::model::pages::study::Editor;
use crate::model::saved::{Storage, practice, progress};
use crate::model::{Action, Context, DrillAction, Input, Notices, Sound, Timer};
use crate::rithmomachia::Turn;
use crate::route::{BattleOptions, DailyOptions, Day, Route};
use crate::scene::BattleScene;
use crate::text::{Arg, Phrase, battle, learn, say};

/// The enemy waits this long, in milliseconds, so that the solver's turn can be seen.
const PAUSE: u32 = 900;

#[derive(Clone, PartialEq)]
pub struct Drill {
    pub series: Series,
    pub attempt: Attempt,
    /// The counts of mistakes and hints so far.
    pub mistakes: u16,
    pub hints: u16,
    /// A day's puzzle had been solved before, so those counts say nothing.
    is_repeat: bool,
    selection: Selection,
    /// It stays on the board until the next touch.
    mistake: Option<Mistake>,
    /// The best turn, and whether all of it is shown or only its piece.
    hint: Option<(Turn, bool)>,
}

impl Drill {
    pub(in crate::model) fn new(
        series: Series,
        exercise: Exercise,
        notices: &mut Notices,
    ) -> Drill {
        let attempt = Attempt::new(exercise);
        let drill = Drill {
            series,
            attempt,
            mistakes: 0,
            hints: 0,
            is_repeat: false,
            selection: Selection::default(),
            mistake: None,
            hint: None,
        };
        notices.announce(drill.series.teaching(&drill.attempt).then(drill.status()));
        drill
    }

    /// The puzzle or the step that a route names, or else its lesson's first that is still to do.
    pub(in crate::model) fn open(
        syllabus: &Syllabus,
        route: &Route,
        today: u32,
        notices: &mut Notices,
    ) -> Option<Drill> {
        let (series, exercise) = match route {
            Route::Lesson(lesson, options) => {
                let steps = syllabus.of_theme(lesson.id());
                let named = options.step.get().map(|step| step.among(steps.len()));
                let named =
                    named.and_then(|step| step.map_err(|problem| notices.show(problem)).ok());
                let open = || steps.iter().position(|step| !syllabus.progress.has(&step.id));
                let step = named.or_else(open).unwrap_or_default();
                (Series::Lesson(syllabus.clone(), *lesson, step), *steps.get(step)?)
            }
            Route::Puzzle(id, options) => {
                (Series::Puzzles(syllabus.clone(), options.clone()), syllabus.find(id)?)
            }
            Route::Daily(options) => {
                let set = options.day.get().map_or(today, |day| day.0);
                if set > today {
                    notices.show(say!("daily-early", day = Arg::Day(set)));
                }
                let dates = Dates { set: set.min(today), today, is_late: set < today };
                let id = daily_id(dates.set, dates.is_late);
                let exercise = Exercise { id, ..syllabus.of_day(dates.set)?.clone() };
                let drill = Drill::new(Series::Daily(syllabus.clone(), dates), exercise, notices);
                return Some(Drill { is_repeat: syllabus.progress.has_day(dates.set), ..drill });
            }
            _ => return None,
        };
        Some(Drill::new(series, exercise.clone(), notices))
    }

    pub(in crate::model) fn own(options: &BattleOptions, notices: &mut Notices) -> Option<Drill> {
        let exercise = Editor::puzzle(options);
        if exercise.is_none() {
            notices.show(say!("editor-no-puzzle"));
        }
        Some(Drill::new(Series::Own(options.clone()), exercise?, notices))
    }

    /// The practice that has waited longest, if any is due.
    pub(in crate::model) fn practice(storage: &Storage, notices: &mut Notices) -> Option<Drill> {
        let due = practice::read(storage).due();
        Some(Drill::new(Series::Practice(due.len()), due.first()?.clone(), notices))
    }

    /// A puzzle comes back once it has been failed, until it is solved without a mistake or a hint.
    fn note_practice(&mut self, storage: &mut Storage) {
        let (exercise, is_clean) = (&self.attempt.exercise, self.mistakes == 0 && self.hints == 0);
        match self.series {
            Series::Lesson(..) | Series::Own(_) | Series::Homework(_) => return,
            _ if is_clean => practice::finish(storage, &exercise.id),
            Series::Puzzles(..) | Series::Daily(..) if self.mistakes == 0 => {}
            _ => practice::add(storage, exercise),
        }
        if let Series::Practice(due) = &mut self.series {
            *due = practice::read(storage).due().len();
        }
    }

    /// Whether this is an earlier day's puzzle that can no longer add to a streak, and so gives way to today's.
    pub(in crate::model) fn is_spent(&self, today: u32) -> bool {
        let Series::Daily(syllabus, dates) = &self.series else { return false };
        let is_wanted = dates.set + 1 == today && !syllabus.progress.has(&self.attempt.exercise.id);
        dates.today != today && !is_wanted && !dates.is_late
    }

    pub(in crate::model) fn set_date(&mut self, today: u32) {
        if let Series::Daily(_, dates) = &mut self.series {
            dates.today = today;
        }
    }

    /// Once a day's puzzle is solved: a line about it that spoils nothing, and the page that it is on.
    pub fn boast(&self) -> Option<(Phrase, Route)> {
        let Series::Daily(syllabus, dates) = &self.series else { return None };
        let streak = Some(syllabus.progress.streak(dates.today).days)
            .filter(|&days| days > 1 && !dates.is_late);
        let effort =
            say!("boast-effort", tries = self.mistakes.saturating_add(1), hints = self.hints);
        let more = [
            (!self.is_repeat).then_some(effort),
            streak.map(|days| say!("boast-streak", days = days)),
        ];
        let line =
            more.into_iter().flatten().fold(say!("boast", day = Arg::Day(dates.set)), Phrase::then);
        let page = Route::Daily(DailyOptions { day: Day(dates.set).into() });
        syllabus.progress.has_day(dates.set).then_some((line, page))
    }

    /// Whether the solver may make a turn now.
    pub fn is_open(&self) -> bool {
        self.mistake.is_none() && !self.attempt.is_solved() && !self.attempt.awaits_answer()
    }

    /// A lesson marks every capture, as a game does. A puzzle leaves them to be found.
    fn shows_captures(&self) -> bool {
        self.series.is_lesson() || self.selection.is_attacking()
    }

    pub(in crate::model) fn update(&mut self, action: DrillAction, cx: &mut Context) {
        self.set_date(cx.device.today());
        match action {
            DrillAction::Input(input) => self.input(input, cx),
            DrillAction::Retry => self.retry(),
            DrillAction::Hint => {
                self.retry();
                let in_full = |turn| self.hint.is_some() || self.attempt.actor(turn).is_none();
                let best = self.attempt.best().filter(|_| self.is_open());
                let hint = best.map(|turn| (turn, in_full(turn)));
                self.hints = self.hints.saturating_add((hint != self.hint).into());
                (self.selection, self.hint) = (Selection::default(), hint);
                cx.notices.announce(self.status());
            }
            DrillAction::Answer if self.attempt.awaits_answer() => {
                self.attempt.answer();
                self.played(cx);
            }
            DrillAction::Answer => {}
        }
    }

    fn retry(&mut self) {
        if self.mistake.take().is_some() {
            self.attempt.retry();
        }
    }

    fn input(&mut self, input: Input, cx: &mut Context) {
        if self.mistake.is_some() {
            return self.retry();
        }
        let hint = self.hint.and_then(|(turn, whole)| whole.then_some(turn));
        let input = self.selection.guided(&self.attempt.game, input, hint);
        let turn =
            self.is_open().then(|| self.selection.input(&self.attempt.game, input)).flatten();
        match turn.map(|turn| self.attempt.play(turn)) {
            Some(Ok(())) => self.played(cx),
            Some(Err(mistake)) => {
                (self.mistake, self.mistakes) = (Some(mistake), self.mistakes.saturating_add(1));
                self.note_practice(&mut cx.storage);
            }
            None => cx.notices.announcement = self.selection.announcement(&self.attempt.game),
        }
    }

    /// After a turn of either side that stands.
    fn played(&mut self, cx: &mut Context) {
        self.hint = None;
        cx.notices.announcement = learn::told(&self.attempt);
        if !self.attempt.is_solved() {
            cx.effects.sound(Sound::Move);
            if self.attempt.awaits_answer() {
                cx.effects.after(Timer::Page("answer"), PAUSE, DrillAction::Answer);
            }
            return;
        }
        self.note_practice(&mut cx.storage);
        if let Series::Lesson(syllabus, ..)
        | Series::Puzzles(syllabus, _)
        | Series::Daily(syllabus, _) = &mut self.series
        {
            syllabus.progress = progress::add(&mut cx.storage, &self.attempt.exercise.id);
        }
        cx.effects.sound(if self.series.next_step().is_some() {
            Sound::Gain
        } else {
            Sound::Victory
        });
    }

    pub fn scene(&self) -> BattleScene {
        let Attempt { game, shown, .. } = &self.attempt;
        let mut scene = BattleScene::after(shown, shown.turns().len());
        if self.is_open() && self.selection.is_idle() && shown != game {
            scene.grips = Some(self.attempt.solver());
        } else if self.is_open() {
            scene = self.selection.scene(game, self.series.is_lesson());
        }
        if let Aim::Reach(square) = self.attempt.exercise.aim {
            scene.pointed.push(square);
        }
        match self.hint.filter(|_| self.is_open() && !self.selection.is_attacking()) {
            Some((turn, true)) => scene.suggest(turn),
            Some((turn, false)) => scene.pointed.extend(self.attempt.actor(turn)),
            None => {}
        }
        scene
    }

    /// The line above the board.
    pub fn status(&self) -> Phrase {
        let (attempt, game) = (&self.attempt, &self.attempt.game);
        let is_walk = matches!(attempt.exercise.aim, Aim::Reach(_));
        if let Some(mistake) = self.mistake {
            return learn::mistake(attempt, mistake);
        }
        if !self.is_open() {
            let praise = if attempt.is_solved() { say!("right") } else { say!("right-so-far") };
            return learn::outcome(attempt).into_iter().fold(praise, Phrase::then);
        }
        match (&self.selection.refusal, self.hint) {
            (Some(refusal), _) => refusal.clone(),
            _ if !self.selection.is_idle() && self.shows_captures() => {
                self.selection.prompt(game, true)
            }
            (_, Some((turn @ (Turn::Pay | Turn::Yield | Turn::Triumph), _))) => {
                battle::suggestion(turn)
            }
            (_, Some((turn @ Turn::Move(_), true))) if is_walk || attempt.shown != *game => {
                battle::suggestion(turn)
            }
            // The board already shows the arithmetic.
            (_, Some((Turn::Attack { step: None, victim, ransom: None }, true))) => {
                say!("hint-touch", number = game.position().number_at(victim), square = victim)
            }
            (_, Some((turn, true))) => learn::advice(game, turn),
            (_, Some((turn, false))) => {
                let square = attempt.actor(turn);
                let number = square.map_or(0, |square| game.position().number_at(square));
                say!(
                    "hint-piece",
                    number = number,
                    square = square.map_or(String::new(), |s| s.to_string())
                )
            }
            _ => learn::task(attempt),
        }
    }

    /// The buttons that lead on, the primary one first.
    pub fn choices(&self) -> Vec<(Phrase, Action)> {
        if self.mistake.is_some() {
            return vec![(say!("button-retry"), DrillAction::Retry.into())];
        }
        if self.attempt.is_solved() {
            return vec![self.series.onward(&self.attempt)];
        }
        // With nothing in hand, a button to take one piece would make the choice for the solver.
        let marks = self.series.is_lesson() && !self.selection.is_idle();
        let offered = self.selection.choices(&self.attempt.game, marks).into_iter();
        let offered = offered.filter(|_| self.is_open());
        let mut choices: Vec<_> =
            offered.map(|(label, input)| (label, DrillAction::Input(input).into())).collect();
        if choices.is_empty()
            && matches!(self.series, Series::Daily(_, dates) if dates.is_past() && !dates.is_late)
        {
            choices.push(self.series.onward(&self.attempt));
        }
        choices
    }
}
