//! A step of a lesson, or a puzzle.

use std::rc::Rc;

use yew::prelude::*;

use crate::choice::Choice;
use crate::engine::proof::Goal;
use crate::learn::{Aim, Attempt, Exercise, Lesson};
use crate::model::pages::learn::{Dates, Drill, Series, Syllabus};
use crate::model::{Action, Dialog, DrillAction, Input, Layout};
use crate::rithmomachia::{Rules, Side, Victory};
use crate::route::Route;
use crate::text::{Arg, Phrase, learn, say};
use crate::ui::context::{use_action, use_environment, use_shell};
use crate::ui::controls::button::{Button, Choices, primary, tool, tool_if};
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::link::{Link, tool_link_if};
use crate::ui::panels::prose::styled;
use crate::ui::panels::side_panel::{shared_dialog, stakes};
use crate::ui::panels::stage::Stage;
use crate::ui::shell::board_layout::BoardLayout;
use crate::ui::words::{space, use_plain};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub drill: Rc<Drill>,
}

#[function_component]
pub fn DrillPage(Props { drill }: &Props) -> Html {
    let (environment, shell, plain) = (use_environment(), use_shell(), use_plain());
    let layout = environment.viewport.layout();
    let on_touch = use_action(|touch| DrillAction::Input(Input::Board(touch)).into());
    let on_answer = use_action(|turn| DrillAction::Input(Input::Play(turn)).into());
    let (attempt, choices) = (&drill.attempt, drill.choices());
    let Exercise { id, theme, grade, .. } = &attempt.exercise;
    let list = |label, route| tool_link_if("list", label, route, layout != Layout::Wide);
    let (rubric, title, beads, tools) = match &drill.series {
        Series::Lesson(syllabus, lesson, step) => (
            say!(
                "lesson-number",
                number = lesson.number(),
                count = Lesson::course(lesson.rules()).count()
            ),
            learn::lesson(theme),
            Some(steps(syllabus, *lesson, *step)),
            list(say!("all-lessons"), Route::Lessons),
        ),
        Series::Puzzles(_, options) => (
            learn::grade(*grade),
            learn::topic(theme),
            None,
            list(say!("all-puzzles"), Route::Puzzles(options.clone())),
        ),
        Series::Daily(_, dates) => (
            learn::grade(*grade),
            if dates.is_past() { say!("daily-past") } else { say!("daily-title") },
            Some(days(*dates)),
            list(say!("all-puzzles"), Route::Puzzles(Default::default())),
        ),
        Series::Homework(set) => (
            set.rubric.clone(),
            set.title.clone(),
            None,
            tool_if(
                "list",
                say!("homework-list"),
                Some(Action::Go(set.list.clone())),
                layout != Layout::Wide,
            ),
        ),
        Series::Practice(due) => (
            say!("practice-due", count = *due),
            say!("practice"),
            None,
            list(say!("all-puzzles"), Route::Puzzles(Default::default())),
        ),
        Series::Own(_) => (say!("rithmomachia"), say!("puzzle-own"), None, Html::default()),
    };
    let pupil = match &drill.series {
        Series::Homework(set) if !set.pupil.is_empty() => {
            Some(styled("pupil", Phrase::verbatim(&*set.pupil)))
        }
        _ => None,
    };
    let boast = drill.boast().filter(|_| !environment.settings.kiosk);
    let dialog = match (shell.dialog, boast.clone()) {
        (Some(Dialog::Share), Some((line, page))) => Some((
            say!("boast-share"),
            sharing(format!("{} {}", plain(line), environment.url_of(&page.into()))),
        )),
        (dialog, _) => dialog.and_then(|dialog| shared_dialog(attempt.game.rules(), dialog)),
    };
    let teaching = drill.series.teaching(attempt);
    // On a phone the prisoners stand beside the board, where there is room to spare.
    let mut stakes = stakes_of(attempt);
    let beside = stakes.take_if(|_| layout == Layout::Tall);
    let hint = (!attempt.is_solved() && !attempt.awaits_answer()).then(|| DrillAction::Hint.into());
    html! {
        <BoardLayout title={title.clone()} class="with-side-panel" {tools} {dialog}>
            // A new board for each step starts the keyboard on one of its pieces.
            <key={id.as_str()}>
                <Stage
                    scene={Rc::new(drill.scene())}
                    facing={attempt.solver()}
                    {on_touch}
                    on_answer={drill.is_open().then_some(on_answer)}
                />
                <div class="side-panel">
                    <div class="head"><div>{styled("caps", rubric)}<h2>{title}</h2>{pupil}</div>{beads}</div>
                    <div class="words scrolls" tabindex="0">{styled("teaching", teaching)}<>{other_rules(drill)}{stakes}</></div>
                    <div class="actions">
                        if boast.is_none() || !attempt.is_solved() { {tool_if("hint", say!("hint"), hint, !choices.is_empty())} }
                        if boast.is_some() { {tool("share", say!("boast-share"), Dialog::Share)} }
                        <Choices {choices} takes_focus={attempt.is_solved()} />
                    </div>
                </div>
                {beside}
            </>
        </BoardLayout>
    }
}

/// A puzzle's date, between the ways to the day before and the day after.
fn days(dates: Dates) -> Html {
    let step =
        |icon, label, days| tool_if(icon, label, dates.neighbour(days).map(Action::Go), true);
    html! {
        <div class="days">
            {step("back", say!("daily-before"), -1)}
            {Phrase::verbatim(Arg::Day(dates.set))}
            {step("forward", say!("daily-after"), 1)}
        </div>
    }
}

fn sharing(line: String) -> Html {
    html! {
        <div class="stack close">
            {copy_field(say!("boast-about"), &line, "4")}
            <div class="row">{primary(say!("boast-copy"), Action::Copy(line))}<CopyReport /></div>
        </div>
    }
}

/// Names a rule set that is not the default, and tells a puzzle's solver what most differs.
fn other_rules(drill: &Drill) -> Option<Html> {
    let rules = Some(drill.attempt.game.rules()).filter(|&rules| rules != Rules::default())?;
    let is_taught = drill.series.is_lesson();
    Some(html! {
        <p class="other-rules">
            <Link to={Route::RuleSet(rules)}>{say!("under-rules", rules = learn::rule_set(rules))}</Link>
            if !is_taught { {space()}{say!(format!("puzzle-{rules}"))} }
        </p>
    })
}

/// A button for each step of the lesson.
fn steps(syllabus: &Syllabus, lesson: Lesson, current: usize) -> Html {
    let steps =
        syllabus.of_theme(lesson.id()).into_iter().map(|step| syllabus.progress.has(&step.id));
    html! {
        <div class="stations">
            for (place, done) in steps.enumerate() {
                <Button
                    class={classes!(done.then_some("done"))}
                    name={say!("lesson-step", number = place + 1, done = done)}
                    action={Series::turn_to(lesson, place)}
                    current={place == current}
                >
                    <span class="bead" />
                </Button>
            }
        </div>
    }
}

/// The victory and the prisoners, unless the task is just to take a piece.
fn stakes_of(attempt: &Attempt) -> Option<Html> {
    let (position, victory) = (attempt.shown.position(), attempt.game.victory());
    let defends = attempt.exercise.aim == Aim::Prove(Goal::Hold);
    let contender = if defends { !attempt.solver() } else { attempt.solver() };
    let matters = |&side: &Side| {
        side == contender || attempt.exercise.game.position().spoils(side).next().is_some()
    };
    let sides = [attempt.solver(), !attempt.solver()].into_iter().filter(matters).collect();
    let is_plain = victory == Victory::Corpore { count: 1 } || attempt.exercise.aim == Aim::Take;
    (!is_plain).then(|| stakes(position, victory, sides))
}
