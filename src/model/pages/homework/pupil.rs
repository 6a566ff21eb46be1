//! An assignment as its pupil sees it: the list of tasks, or one of them.

use std::rc::Rc;

use super::Answering;
use super::tasks::{find_tasks, read_assignment};
use crate::homework::{
    Assignment, Content, Effort, LONGEST_PUPIL, Pupil, Receipt, Standing, Task, Work,
};
use crate::model::pages::learn::{Drill, Series, SetExercise};
use crate::model::pages::odds::{LastRuns, OddsPage};
use crate::model::saved::{WorkStore, homework};
use crate::model::{
    Context, DrillAction, Effect, Effects, ExerciseFile, Exercises, HomeworkAction, HostMessage,
    Notices, OddsAction,
};
use crate::route::{HomeworkOptions, OddsOptions, Route, Step, Whole};
use crate::text::{Arg, Phrase, say};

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
    pub pupil: Pupil,
    /// What the field for the name holds, while it is shown.
    pub naming: Option<String>,
    pub store: WorkStore,
    pub opened: Opened,
    /// The receipt has been asked for before all was solved.
    is_handed_in: bool,
    work: Work,
}

fn read_work(assignment: &Assignment, pupil: &Pupil, cx: &mut Context) -> Work {
    homework::work(&mut cx.storage, assignment, pupil).unwrap_or_else(|| {
        cx.notices.show(say!("homework-unreadable"));
        Work::default()
    })
}

impl Homework {
    pub(in crate::model) fn open(
        options: &HomeworkOptions,
        exercises: &mut Exercises,
        last_runs: &mut LastRuns,
        cx: &mut Context,
    ) -> Result<Homework, ExerciseFile> {
        let assignment = read_assignment(options, &mut cx.notices);
        let tasks = find_tasks(&assignment, exercises, &mut cx.notices)?;
        let (pupil, store) = homework::pupil(&cx.storage, &assignment);
        let mut page = Homework {
            naming: (!pupil.is_named() && store == WorkStore::Browser).then(String::new),
            work: read_work(&assignment, &pupil, cx),
            standings: Vec::new(),
            opened: Opened::List,
            is_handed_in: false,
            assignment,
            tasks,
            pupil,
            store,
        };
        page.take_stock();
        // A platform may still lack what was done on the last screen.
        if store == WorkStore::Platform && !page.work.is_empty() {
            page.keep(cx);
        }
        if let Some(number) =
            options.task.number().filter(|&number| number as usize <= page.tasks.len())
        {
            page.opened = page.open_task(number as usize - 1, options.step.get(), last_runs, cx);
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
        let task = &self.tasks[place];
        match task.content {
            Content::Worksheet(game) => {
                Opened::Sheet(place, Answering::new(game, task, &self.pupil, &self.work).into())
            }
            Content::Prediction(chapter) => {
                let made = self.work.on(&task.part(0)).answer;
                let made = made.split(' ').map_while(|answer| answer.parse().ok());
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
        let open = || steps.iter().position(|step| self.work.on(&step.id).answer.is_empty());
        let step = named.or_else(open).unwrap_or_default();
        let rubric = say!("homework-place", number = place + 1, count = self.tasks.len());
        let set = SetExercise {
            is_lesson: matches!(task.content, Content::Lesson(_)),
            rubric: match steps.len() {
                1 => rubric,
                count => {
                    say!("homework-place-step", task = rubric, number = step + 1, count = count)
                }
            },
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

    pub fn is_begun(&self) -> bool {
        !self.work.is_empty()
    }

    /// Whether the pupil has finished, or has asked to hand in what there is.
    pub fn is_over(&self) -> bool {
        self.is_handed_in || self.next_task(0).is_none()
    }

    /// The receipt's text. `None` until the pupil has given a name.
    pub fn receipt(&self) -> Option<String> {
        let (pupil, assignment, work) =
            (self.pupil.clone(), self.assignment.clone(), self.work.clone());
        self.pupil.is_named().then(|| Receipt { pupil, assignment, work }.to_string())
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
            answer: drill.attempt.solution().unwrap_or_default(),
        };
        let part = drill.attempt.exercise.id.clone();
        // Solving it again, for practice, changes nothing.
        if effort != Effort::default() && self.work.on(&part).answer.is_empty() {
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
            let effort = Effort { answer: made.join(" "), ..Effort::default() };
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
            (HomeworkAction::TypeName(name), _) => {
                // Many will type their name and go straight on to a task.
                if !self.pupil.is_named() {
                    homework::name_pupil(&mut cx.storage, &self.assignment, &Pupil::new(&name));
                }
                self.naming = Some(name);
            }
            (HomeworkAction::ChangeName, _) => self.naming = Some(self.pupil.name().into()),
            (HomeworkAction::ConfirmName, _) => self.confirm_name(cx),
            (HomeworkAction::Type(question, blank, typed), Opened::Sheet(_, sheet)) => {
                sheet.type_in(question, blank, &typed)
            }
            (HomeworkAction::Check(question), Opened::Sheet(place, sheet))
                if !sheet.is_right(question) =>
            {
                let (place, effort) = (*place, sheet.check(question));
                cx.notices.announce(sheet.verdict(question));
                self.note(place, &self.tasks[place].part(question), effort, cx);
            }
            (HomeworkAction::HandIn, _) => {
                self.is_handed_in = true;
                self.tell_done(cx);
            }
            (HomeworkAction::SendAgain, _) => self.keep(cx),
            // That question is right already.
            (HomeworkAction::Check(_), Opened::Sheet(..)) => {}
            (HomeworkAction::Type(..) | HomeworkAction::Check(_), _) => {
                cx.effects.push(Effect::Misrouted)
            }
        }
    }

    fn confirm_name(&mut self, cx: &mut Context) {
        let typed = self.naming.clone().unwrap_or_default();
        let pupil = Pupil::new(&typed);
        if typed.trim().chars().count() > LONGEST_PUPIL {
            return cx.notices.show(say!(
                "bad-name",
                text = Arg::quote(&typed),
                most = LONGEST_PUPIL
            ));
        }
        if pupil.is_named() {
            homework::name_pupil(&mut cx.storage, &self.assignment, &pupil);
            (self.work, self.pupil, self.naming) =
                (read_work(&self.assignment, &pupil, cx), pupil, None);
            self.take_stock();
            // A worksheet's figures are drawn from the pupil's name.
            if let Opened::Sheet(place, sheet) = &mut self.opened
                && let task @ Task { content: Content::Worksheet(game), .. } = &self.tasks[*place]
            {
                **sheet = Answering::new(*game, task, &self.pupil, &self.work);
            }
        }
    }

    /// Records an effort. It re-reads the stored work first, so that two tabs do not overwrite each other.
    fn note(&mut self, place: usize, part: &str, effort: Effort, cx: &mut Context) {
        let was_solved = self.standings[place].is_solved();
        self.work = read_work(&self.assignment, &self.pupil, cx);
        self.work.add(part, effort);
        self.take_stock();
        self.keep(cx);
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

    /// Recomputes `standings`. The turns were proved as they were played, so they are not proved again.
    fn take_stock(&mut self) {
        let standing = |task: &Task| task.standing(&self.pupil, &self.work, &mut |_, _| true);
        self.standings = self.tasks.iter().map(standing).collect();
    }

    fn keep(&mut self, cx: &mut Context) {
        self.store = homework::keep_work(
            &mut cx.storage,
            &self.assignment,
            &self.pupil,
            &self.work,
            &self.standings,
        );
        // A board has no other place for the warning.
        if self.store == WorkStore::FailingPlatform && matches!(self.opened, Opened::Drill(..)) {
            cx.notices.show(say!("platform-failed"));
        }
    }
}
