//! An assignment as its pupil sees it: the list of tasks, or one of them.

use std::rc::Rc;

use super::tasks::{find_tasks, read_assignment};
use super::{Answering, Naming};
use crate::homework::worksheet::QUESTIONS;
use crate::homework::{
    Answer, Assignment, Content, Effort, LONGEST_TITLE, Pupil, Receipt, Standing, Task, Work,
};
use crate::model::pages::learn::{Drill, Series, SetExercise};
use crate::model::pages::odds::{LastRuns, OddsPage};
use crate::model::saved::{Delivery, Platform, Storage, homework, platform};
use crate::model::{
    Context, DrillAction, Effect, Effects, ExerciseFile, Exercises, HomeworkAction, HostMessage,
    Notices, OddsAction, Timer,
};
use crate::route::{HomeworkOptions, OddsOptions, Route, Step, Whole};
use crate::text::{Phrase, say};

const RETRY: Timer = Timer::Page("platform");
const RETRY_MILLISECONDS: u32 = 15_000;

#[derive(Clone, PartialEq)]
pub enum Opened {
    List,
    /// The place of a task, and its board.
    Drill(usize, Rc<Drill>),
    Sheet(usize, Box<Answering>),
    Odds(usize, Rc<OddsPage>),
}

#[derive(Clone, PartialEq)]
pub struct Homework {
    pub assignment: Assignment,
    pub tasks: Vec<Task>,
    /// One for each task.
    pub standings: Vec<Standing>,
    /// The field for the name, while it is shown.
    pub naming: Option<Naming>,
    /// The learning platform that has launched the page.
    pub platform: Option<Platform>,
    pub opened: Opened,
    /// The receipt has been asked for before all was solved.
    is_handed_in: bool,
    work: Work,
}

impl Homework {
    pub(in crate::model) fn open(
        options: &HomeworkOptions,
        exercises: &mut Exercises,
        last_runs: &mut LastRuns,
        cx: &mut Context,
    ) -> Result<Homework, ExerciseFile> {
        let assignment = read_assignment(options, &mut cx.notices).unwrap_or_default();
        let tasks = find_tasks(&assignment, exercises, &mut cx.notices)?;
        if options.title.text().chars().nth(LONGEST_TITLE).is_some() {
            cx.notices.show(say!("set-title-long", most = LONGEST_TITLE));
        }
        let mut page = Homework {
            naming: Naming::form(&assignment).read(&cx.storage),
            work: Work::default(),
            standings: Vec::new(),
            platform: None,
            opened: Opened::List,
            is_handed_in: false,
            assignment,
            tasks,
        };
        if !page.sync(cx) && !page.is_begun() {
            cx.notices.show(say!("homework-unreadable"));
        }
        page.ask_for_name(cx);
        match options.task.number().filter(|&number| number as usize <= page.tasks.len()) {
            Some(number) => {
                page.opened = page.open_task(number as usize - 1, options.step.get(), last_runs, cx)
            }
            None => page.check_all(cx),
        }
        Ok(page)
    }

    fn open_task(
        &self,
        place: usize,
        step: Option<Step>,
        last_runs: &mut LastRuns,
        cx: &mut Context,
    ) -> Opened {
        if let Some(sheet) = self.sheet(place, &cx.storage) {
            return Opened::Sheet(place, sheet);
        }
        let task = &self.tasks[place];
        match task.content {
            Content::Prediction(chapter) => {
                let made = self.work.on(&task.part(0)).answer.iter();
                let made = made
                    .flat_map(|own| own.text.split(' '))
                    .map_while(|answer| answer.parse().ok());
                Opened::Odds(place, OddsPage::predicted(chapter, made, last_runs, cx).into())
            }
            _ => Opened::Drill(place, self.drill(place, step, &mut cx.notices).into()),
        }
    }

    fn drill(&self, place: usize, step: Option<Step>, notices: &mut Notices) -> Drill {
        let task = &self.tasks[place];
        let steps = task.exercises();
        let named =
            step.and_then(|step| step.among(steps.len()).map_err(|bad| notices.show(bad)).ok());
        let open = || steps.iter().position(|step| !self.work.on(&step.id).is_solved());
        let step = named.or_else(open).unwrap_or_default();
        let rubric = say!("homework-place", number = place + 1, count = self.tasks.len());
        let rubric = match steps.len() {
            1 => rubric,
            count => say!("homework-place-step", task = rubric, number = step + 1, count = count),
        };
        let set = SetExercise {
            is_lesson: matches!(task.content, Content::Lesson(_)),
            rubric,
            pupil: self.pupil().name().into(),
            title: task.name.clone(),
            list: self.route(None),
            onward: match step + 1 {
                next if next < steps.len() => {
                    let step = Step::at(next).into();
                    Route::Homework(HomeworkOptions { step, ..self.options(Some(place)) })
                }
                _ => self.route(self.next_task(place + 1)),
            },
        };
        Drill::new(Series::Homework(set.into()), steps[step].clone(), notices)
    }

    fn options(&self, task: Option<usize>) -> HomeworkOptions {
        let task = task.map(|place| Whole(place as u32 + 1)).into();
        HomeworkOptions { task, ..self.assignment.options() }
    }

    /// The route of a task, or of the list for `None`.
    pub fn route(&self, task: Option<usize>) -> Route {
        Route::Homework(self.options(task))
    }

    /// The first unsolved task, starting at index `from`.
    pub fn next_task(&self, from: usize) -> Option<usize> {
        (from..self.tasks.len()).find(|&place| !self.standings[place].is_solved())
    }

    pub fn pupil(&self) -> &Pupil {
        &self.work.pupil
    }

    pub fn is_begun(&self) -> bool {
        !self.work.is_empty()
    }

    /// Whether the pupil has finished, or has asked to hand in what there is.
    pub fn is_over(&self) -> bool {
        self.is_handed_in || self.next_task(0).is_none()
    }

    /// The receipt's text. `None` until the pupil has given a name.
    pub fn receipt(&self) -> Option<String> {
        let (assignment, work) = (self.assignment.clone(), self.work.clone());
        self.pupil().is_named().then(|| Receipt { assignment, work }.to_string())
    }

    pub(in crate::model) fn status(&self) -> Option<Phrase> {
        let Opened::Drill(_, drill) = &self.opened else { return None };
        Some(drill.status())
    }

    pub(in crate::model) fn play(&mut self, action: DrillAction, cx: &mut Context) {
        let Opened::Drill(place, drill) = &mut self.opened else {
            return cx.effects.push(Effect::Misrouted);
        };
        let (place, drill) = (*place, Rc::make_mut(drill));
        let (wrong, hints) = (drill.mistakes, drill.hints);
        drill.update(action, cx);
        let effort = Effort {
            wrong: drill.mistakes - wrong,
            hints: drill.hints - hints,
            answer: drill.attempt.solution().map(Answer::right),
        };
        let part = drill.attempt.exercise.id.clone();
        if effort != Effort::default() {
            self.note(place, &part, effort, cx);
        }
    }

    pub(in crate::model) fn predict(
        &mut self,
        action: OddsAction,
        last_runs: &mut LastRuns,
        cx: &mut Context,
    ) {
        let Opened::Odds(place, screen) = &mut self.opened else {
            return cx.effects.push(Effect::Misrouted);
        };
        let (place, screen) = (*place, Rc::make_mut(screen));
        screen.update(action, last_runs, cx);
        if screen.predictions.asked().is_none() && !self.standings[place].is_solved() {
            let made: Vec<String> =
                screen.predictions.made().map(|made| made.1.to_string()).collect();
            let effort =
                Effort { answer: Some(Answer::right(made.join(" "))), ..Effort::default() };
            self.note(place, &self.tasks[place].part(0), effort, cx);
        }
    }

    /// Follows a control on a screen of the odds. The address stays that of the task.
    pub(in crate::model) fn set_odds(&mut self, options: OddsOptions, effects: &mut Effects) {
        if let Opened::Odds(_, screen) = &mut self.opened {
            Rc::make_mut(screen).set_options(options, effects);
        }
    }

    pub(in crate::model) fn update(&mut self, action: HomeworkAction, cx: &mut Context) {
        match (action, &mut self.opened) {
            (HomeworkAction::ChangeName, _) => self.naming = Some(Naming::of(self.pupil())),
            (HomeworkAction::TypeName(name), _) => {
                let naming = self.naming.get_or_insert_with(|| Naming::of(&self.work.pupil));
                naming.type_in(name, &self.work.pupil, &self.assignment, &cx.storage);
                Naming::form(&self.assignment).keep(&mut cx.storage, naming);
            }
            (HomeworkAction::IsCorrection(is_correction), _) => {
                let naming = self.naming.get_or_insert_with(|| Naming::of(&self.work.pupil));
                naming.choose(is_correction);
                Naming::form(&self.assignment).keep(&mut cx.storage, naming);
            }
            (HomeworkAction::ConfirmName, _) => self.settle(cx),
            (HomeworkAction::Type(question, blank, typed), Opened::Sheet(_, sheet)) => {
                sheet.type_in(question, blank, &typed);
                sheet.keep(&mut cx.storage);
            }
            (HomeworkAction::Check(question), Opened::Sheet(place, sheet)) => {
                let (place, mut sheet) = (*place, sheet.clone());
                let verdict = self.check(place, &mut sheet, question, cx);
                verdict.into_iter().for_each(|told| cx.notices.announce(told));
                self.opened = Opened::Sheet(place, sheet);
            }
            (HomeworkAction::HandIn, _) => {
                self.settle(cx);
                self.is_handed_in = true;
                self.tell_done(cx);
            }
            (HomeworkAction::Sync, _) => {
                let untouched = Naming::of(self.pupil());
                self.sync(cx);
                // Another tab may have been given the name meanwhile.
                self.naming.take_if(|own| *own == untouched && own.typed != self.work.pupil.name());
                self.ask_for_name(cx);
            }
            (HomeworkAction::Type(..) | HomeworkAction::Check(_), _) => {
                cx.effects.push(Effect::Misrouted)
            }
        }
    }

    /// Marks a question of a worksheet, unless it is right already. Returns the verdict.
    fn check(
        &mut self,
        place: usize,
        sheet: &mut Answering,
        question: usize,
        cx: &mut Context,
    ) -> Option<Phrase> {
        let effort = (!sheet.is_right(question)).then(|| sheet.check(question))?;
        sheet.keep(&mut cx.storage);
        self.note(place, &self.tasks[place].part(question), effort, cx);
        Some(sheet.verdict(question))
    }

    /// Marks whatever has been typed into any worksheet, if only in a tab that has closed since.
    fn check_all(&mut self, cx: &mut Context) {
        for place in 0..self.tasks.len() {
            let sheet = match &self.opened {
                // Its figures may be those of a name that another tab has changed since.
                Opened::Sheet(open, sheet) if *open == place => Some(sheet.clone()),
                _ => self.sheet(place, &cx.storage),
            };
            let Some(mut sheet) = sheet else { continue };
            for question in 0..QUESTIONS {
                if sheet.is_unchecked(question) {
                    self.check(place, &mut sheet, question, cx);
                }
            }
        }
    }

    /// A worksheet, with all that has been answered or typed.
    fn sheet(&self, place: usize, storage: &Storage) -> Option<Box<Answering>> {
        let task @ &Task { content: Content::Worksheet(game), .. } = &self.tasks[place] else {
            return None;
        };
        Some(Answering::new(game, task, &self.assignment, &self.work, storage).into())
    }

    /// Uses all that has been typed, as pupils go on without pressing Check or Save.
    pub(in crate::model) fn settle(&mut self, cx: &mut Context) {
        self.sync(cx);
        self.check_all(cx);
        self.take_name(cx);
        if let Opened::Sheet(place, _) = self.opened
            && let Some(sheet) = self.sheet(place, &cx.storage)
        {
            self.opened = Opened::Sheet(place, sheet);
        }
    }

    fn take_name(&mut self, cx: &mut Context) {
        let Some(naming) = self.naming.take() else { return };
        Naming::form(&self.assignment).discard(&mut cx.storage);
        let (pupil, is_first) = (Pupil::new(&naming.typed), !self.pupil().is_named());
        if !is_first && !naming.is_correction {
            homework::change_pupil(&mut cx.storage, &self.assignment, &pupil);
            (self.work, self.is_handed_in) = (Work::default(), false);
        } else if pupil.is_named() {
            self.work.rename(pupil);
        }
        self.sync(cx);
        self.ask_for_name(cx);
    }

    /// A platform gives the name, and a gallery's visitors need none.
    fn ask_for_name(&mut self, cx: &Context) {
        if self.platform.is_some() || cx.settings.kiosk {
            self.naming = None;
        } else if !self.pupil().is_named() {
            self.naming.get_or_insert_with(|| Naming::of(&self.work.pupil));
        }
    }

    /// Records an effort, on top of whatever another tab has recorded.
    fn note(&mut self, place: usize, part: &str, effort: Effort, cx: &mut Context) {
        let was_solved = self.standings[place].is_solved();
        self.sync(cx);
        self.work.add(part, effort);
        self.sync(cx);
        let standing @ Standing { tries, hints, .. } = self.standings[place];
        if standing.is_solved() && !was_solved {
            cx.effects.tell(HostMessage::Task { id: self.tasks[place].id.clone(), tries, hints });
            if self.next_task(0).is_none() {
                self.tell_done(cx);
            }
        }
    }

    fn tell_done(&self, cx: &mut Context) {
        let solved = Standing::count_solved(&self.standings);
        cx.effects.tell(HostMessage::Done { solved, of: self.tasks.len() });
    }

    /// Joins the page's work to what is stored, and stores the whole. `false` if some could not be read.
    fn sync(&mut self, cx: &mut Context) -> bool {
        let Homework { assignment, tasks, work, .. } = self;
        let is_whole = match cx.device.enrolment() {
            _ if tasks.is_empty() => true,
            None => homework::sync(&mut cx.storage, assignment, work),
            Some(enrolment) => {
                let (platform, is_whole) =
                    platform::sync(&mut cx.storage, enrolment, assignment, tasks, work);
                self.platform = Some(platform);
                is_whole
            }
        };
        self.standings = self.tasks.iter().map(|task| task.standing(&self.work)).collect();
        if self.platform.is_some_and(|platform| platform.delivery == Delivery::Failed) {
            cx.effects.after(RETRY, RETRY_MILLISECONDS, HomeworkAction::Sync);
            // A board has no other place for the warning.
            if matches!(self.opened, Opened::Drill(..)) {
                cx.notices.show(say!("platform-failed"));
            }
        }
        is_whole
    }
}
