//! A step of a lesson, or a puzzle, on the board.

use super::{Editor, SchoolAction, Syllabus};
use crate::course::{Aim, Attempt, Exercise, LESSONS, Mistake};
use crate::model::battle::{Hand, Input, Scene};
use crate::model::values::whole;
use crate::model::{Action, Address, Context, Sound};
use crate::rithmomachia::Turn;
use crate::text::{Phrase, battle, course, say};

/// The enemy waits this long, in milliseconds, so that the solver's turn can be seen.
const PAUSE: u32 = 900;

/// What an exercise belongs to.
pub enum Series {
    /// A lesson, and the step in it from 0.
    Lesson(Syllabus, usize),
    Puzzles(Syllabus),
    /// It was set in the editor.
    Own,
}

pub struct Drill {
    pub series: Series,
    pub attempt: Attempt,
    hand: Hand,
    /// It stays on the board until the next touch.
    mistake: Option<Mistake>,
    /// The best turn, and whether all of it is shown or only its piece.
    hint: Option<(Turn, bool)>,
}

impl Drill {
    fn new(series: Series, exercise: Exercise) -> Drill {
        let attempt = Attempt::new(exercise);
        Drill { series, attempt, hand: Hand::default(), mistake: None, hint: None }
    }

    /// At the step that the address names, or else at the first that is still to do.
    pub(super) fn lesson(
        syllabus: &Syllabus,
        address: &Address,
        cx: &mut Context,
    ) -> Option<Drill> {
        let steps = syllabus.of_theme(address.rest());
        let named = address.get("step").filter(|_| !steps.is_empty()).and_then(|text| {
            let step = whole(text, 1..=steps.len() as u32);
            let step = step.map_err(|cause| cx.notice(Phrase::bad_option("step", cause))).ok()?;
            Some(step as usize - 1)
        });
        let open = || steps.iter().position(|step| !syllabus.progress.has(&step.id));
        let step = named.or_else(open).unwrap_or_default();
        Some(Drill::new(Series::Lesson(syllabus.clone(), step), (*steps.get(step)?).clone()))
    }

    pub(super) fn puzzle(syllabus: &Syllabus, address: &Address) -> Option<Drill> {
        Some(Drill::new(Series::Puzzles(syllabus.clone()), syllabus.find(address.rest())?.clone()))
    }

    pub(super) fn own(address: &Address, cx: &mut Context) -> Option<Drill> {
        let exercise = Editor::puzzle(address);
        if exercise.is_none() {
            cx.notice(say!("editor-no-puzzle"));
        }
        Some(Drill::new(Series::Own, exercise?))
    }

    /// Whether the solver may make a turn now.
    pub fn is_open(&self) -> bool {
        self.mistake.is_none() && !self.attempt.is_solved() && !self.attempt.awaits_answer()
    }

    /// A lesson marks every capture, as a game does. A puzzle leaves them to be found.
    fn shows_captures(&self) -> bool {
        matches!(self.series, Series::Lesson(..)) || self.hand.is_attacking()
    }

    pub(super) fn update(&mut self, action: SchoolAction, address: &mut Address, cx: &mut Context) {
        match (action, &self.series) {
            (SchoolAction::Board(input), _) => self.input(input, cx),
            (SchoolAction::Retry, _) => self.retry(),
            (SchoolAction::Hint, _) => {
                self.retry();
                let in_full = |turn| self.hint.is_some() || self.attempt.actor(turn).is_none();
                let best = self.attempt.best().filter(|_| self.is_open());
                (self.hand, self.hint) = (Hand::default(), best.map(|turn| (turn, in_full(turn))));
                cx.announce(self.status());
            }
            (SchoolAction::Answer, _) if self.attempt.awaits_answer() => {
                self.attempt.answer();
                self.played(cx);
            }
            (SchoolAction::Show(step), Series::Lesson(syllabus, _)) => {
                cx.cancel();
                address.set("step", &(step + 1).to_string());
                if let Some(drill) = Drill::lesson(syllabus, address, cx) {
                    *self = drill;
                    cx.announce(self.teaching());
                }
            }
            _ => {}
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
        let turn = self.is_open().then(|| self.hand.input(&self.attempt.game, input)).flatten();
        match turn.map(|turn| self.attempt.play(turn)) {
            Some(Ok(())) => self.played(cx),
            Some(Err(mistake)) => self.mistake = Some(mistake),
            None => cx.announcement = self.hand.announcement(&self.attempt.game),
        }
    }

    /// After a turn of either side that stands.
    fn played(&mut self, cx: &mut Context) {
        self.hint = None;
        cx.announcement = course::told(&self.attempt);
        if !self.attempt.is_solved() {
            cx.sound(Sound::Move);
            if self.attempt.awaits_answer() {
                cx.after(PAUSE, SchoolAction::Answer.into());
            }
            return;
        }
        if let Series::Lesson(syllabus, _) | Series::Puzzles(syllabus) = &mut self.series {
            syllabus.progress = cx.note_solved(&self.attempt.exercise.id);
        }
        cx.sound(if self.next_step().is_some() { Sound::Gain } else { Sound::Victory });
    }

    fn next_step(&self) -> Option<usize> {
        let Series::Lesson(syllabus, step) = &self.series else { return None };
        Some(step + 1).filter(|&next| next < syllabus.of_theme(&self.attempt.exercise.theme).len())
    }

    pub fn scene(&self) -> Scene {
        let Attempt { game, shown, .. } = &self.attempt;
        let mut scene = Scene::after(shown, shown.turns().len());
        if self.is_open() && self.hand.is_idle() && shown != game {
            scene.grips = Some(self.attempt.solver());
        } else if self.is_open() {
            scene = self.hand.scene(game);
        }
        if self.is_open() && !self.shows_captures() {
            scene.victims.clear();
            scene.targets.iter_mut().for_each(|target| target.attacks = false);
            scene.proof = scene.proof.filter(|_| self.hand.is_idle());
        }
        if let Aim::Reach(square) = self.attempt.exercise.aim {
            scene.pointed.push(square);
        }
        match self.hint.filter(|_| self.is_open() && !self.hand.is_attacking()) {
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
            return course::mistake(attempt, mistake);
        }
        if !self.is_open() {
            let praise = if attempt.is_solved() { say!("right") } else { say!("right-so-far") };
            return course::outcome(attempt).into_iter().fold(praise, Phrase::then);
        }
        match (&self.hand.refusal, self.hint) {
            (Some(refusal), _) => refusal.clone(),
            _ if !self.hand.is_idle() && self.shows_captures() => self.hand.prompt(game),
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
            (_, Some((turn, true))) => course::advice(game, turn),
            (_, Some((turn, false))) => {
                let square = attempt.actor(turn);
                let number = square.map_or(0, |square| game.position().number_at(square));
                say!(
                    "hint-piece",
                    number = number,
                    square = square.map_or(String::new(), |s| s.to_string())
                )
            }
            _ => course::task(attempt),
        }
    }

    /// What this step teaches, or what this puzzle is about.
    pub fn teaching(&self) -> Phrase {
        let exercise = &self.attempt.exercise;
        let side = say!("puzzle-side", side = self.attempt.solver().id());
        match self.series {
            Series::Lesson(..) => say!(format!("teach-{}", exercise.id)),
            Series::Puzzles(_) => side.then(say!(format!("tip-{}", exercise.theme))),
            Series::Own => side,
        }
    }

    /// The buttons that lead on, the primary one first.
    pub fn choices(&self, address: &Address) -> Vec<(Phrase, Action)> {
        if self.mistake.is_some() {
            return vec![(say!("button-retry"), SchoolAction::Retry.into())];
        }
        if self.attempt.is_solved() {
            return vec![self.onward(address)];
        }
        // With nothing in hand, a button to take one piece would make the choice for the solver.
        let (mut choices, may_take) = (Vec::new(), self.shows_captures() && !self.hand.is_idle());
        for (label, input) in self.hand.choices(&self.attempt.game) {
            if self.is_open() && (may_take || input == Input::Play(Turn::Triumph)) {
                choices.push((label, SchoolAction::Board(input).into()));
            }
        }
        choices
    }

    fn onward(&self, address: &Address) -> (Phrase, Action) {
        let go = |label, route: &str| (label, Action::Go(Address::parse(route)));
        let lesson = LESSONS.iter().position(|&lesson| lesson == address.rest());
        match (&self.series, self.next_step(), lesson.and_then(|place| LESSONS.get(place + 1))) {
            (_, Some(step), _) => (say!("button-next"), SchoolAction::Show(step).into()),
            (Series::Lesson(..), _, Some(next)) => {
                go(say!("button-next-lesson"), &format!("learn/{next}"))
            }
            (Series::Lesson(..), ..) => go(say!("button-to-skirmishes"), "learn"),
            (Series::Puzzles(syllabus), ..) => match syllabus.next_puzzle(address) {
                Some(next) => (say!("button-next-puzzle"), Action::Go(next)),
                None => go(say!("all-puzzles"), "puzzles"),
            },
            (Series::Own, ..) => (say!("button-play-again"), Action::Go(address.clone())),
        }
    }
}
