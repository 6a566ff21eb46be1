//! The tasks that a teacher can choose from.

use std::rc::Rc;

use yew::prelude::*;

use crate::choice::Choice;
use crate::homework::{Assignment, MOST_TASKS, Task};
use crate::learn::{Grade, Lesson, Topic};
use crate::model::Action;
use crate::model::pages::homework::Setter;
use crate::model::pages::learn::Syllabus;
use crate::rithmomachia::Rules;
use crate::route::{GameKind, Route};
use crate::text::{Phrase, learn, say};
use crate::ui::controls::button::Button;
use crate::ui::controls::field::{Group, fold};
use crate::ui::controls::link::button_link;
use crate::ui::panels::prose::{paragraph, styled};

pub(super) fn change(assignment: Assignment) -> Action {
    Action::SetOptions(Route::SetHomework(assignment.options()))
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setter: Rc<Setter>,
}

#[function_component]
pub fn Picker(Props { setter }: &Props) -> Html {
    let assignment = &setter.assignment;
    let lessons = Lesson::taught().map(|rules| {
        let each = |own: Lesson| chip(assignment, own.id(), learn::lesson(own.id()), None);
        chips(learn::rule_set(rules), Lesson::course(rules).map(each).collect())
    });
    let puzzles = setter.puzzles.iter().map(|(rules, syllabus)| {
        let topics = Topic::all().filter_map(|own| topic(assignment, syllabus, own));
        let topics = html! { <div class="stack close">{for topics}</div> };
        if *rules == Rules::default() { topics } else { fold("", learn::rule_set(*rules), topics) }
    });
    let sheets = GameKind::all().map(|game| {
        chip(assignment, &Task::worksheet(game).id, say!(format!("class-{}", game.id())), None)
    });
    let screens = Task::predictions().map(|task| chip(assignment, &task.id, task.name, None));
    let part = |summary, content: Html| {
        fold("course", summary, html! { <div class="stack close">{content}</div> })
    };
    html! {
        <div class="picker">
            if assignment.is_full() { {styled("forecast", say!("homework-too-many", most = MOST_TASKS))} }
            {part(say!("set-lessons"), lessons.collect())}
            {part(say!("set-puzzles"), puzzles.collect())}
            {part(say!("set-predictions"), html! { <>
                {paragraph(say!("set-predictions-about"))}
                <div class="chips">{for screens}</div>
            </> })}
            {part(say!("set-worksheets"), html! { <>
                {paragraph(say!("set-worksheets-about"))}
                <div class="chips">{for sheets}</div>
            </> })}
            {part(say!("set-own"), html! { <>
                {paragraph(say!("set-own-about"))}
                <div class="row">{button_link("secondary", say!("further-editor"), Route::setting_up(Default::default()))}</div>
            </> })}
        </div>
    }
}

fn chips(label: Phrase, chips: Html) -> Html {
    html! { <Group {label}><div class="chips">{chips}</div></Group> }
}

/// Adds a task, or takes it out again.
fn chip(assignment: &Assignment, id: &str, label: Phrase, name: Option<Phrase>) -> Html {
    let pressed = assignment.tasks.iter().any(|task| task == id);
    let action = (pressed || !assignment.is_full()).then(|| change(assignment.toggled(id)));
    html! { <Button class="toggle" {pressed} {action} {name}>{label}</Button> }
}

fn topic(assignment: &Assignment, syllabus: &Syllabus, topic: Topic) -> Option<Html> {
    let puzzles = syllabus.of_theme(topic.id());
    let rank = |grade: Grade| {
        let (of_grade, name) = (
            puzzles.iter().filter(|own| own.grade == grade.number()),
            learn::grade(grade.number()),
        );
        let each = of_grade.zip(1_usize..).map(|(puzzle, number)| {
            let name = learn::puzzle(puzzle, number, false);
            chip(assignment, &puzzle.id, Phrase::verbatim(number), Some(name))
        });
        let each: Vec<Html> = each.collect();
        html! { if !each.is_empty() { <div class="rank"><span class="caption">{name}</span><div class="chips">{for each}</div></div> } }
    };
    (!puzzles.is_empty()).then(
        || html! { <div><h3>{learn::topic(topic.id())}</h3>{for Grade::all().map(rank)}</div> },
    )
}
