//! The puzzles, by topic and grade.

use yew::prelude::*;

use crate::choice::Choice;
use crate::learn::{Exercise, Grade, Topic};
use crate::model::Action;
use crate::model::pages::learn::{Syllabus, lessons_on};
use crate::rithmomachia::Rules;
use crate::route::{PuzzleOptions, Route};
use crate::text::{help, learn, say};
use crate::ui::context::use_action;
use crate::ui::controls::field::{Group, field};
use crate::ui::controls::form::Form;
use crate::ui::controls::link::{Link, button_link, text_link};
use crate::ui::panels::prose::styled;
use crate::ui::shell::document::document;
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub syllabus: Syllabus,
    pub options: PuzzleOptions,
}

#[function_component]
pub fn PuzzlesPage(props @ Props { syllabus, options }: &Props) -> Html {
    let form =
        Form::new(options, &use_action(|options| Action::SetOptions(Route::Puzzles(options))));
    let chosen = syllabus.puzzles(options);
    let content = html! {
        <>
            {styled("lead", say!("puzzles-lead"))}
            <>{syllabus.next_puzzle(options, None).map(|next| button_link("primary", say!("puzzles-begin"), next))}</>
            <p class="centred">
                {text_link(say!("daily-title"), Route::Daily(Default::default()))}
                if syllabus.due > 0 { {text_link(say!("practice-begin", count = syllabus.due), Route::Practice)} }
            </p>
            {filters(&form, syllabus)}
            {other_rules(options.rule_set())}
            <p class="centred" role="status">
                {say!("puzzles-solved", done = syllabus.solved(&chosen), count = chosen.len())}
            </p>
            if syllabus.is_partial { {styled("problem", say!("progress-unreadable"))} }
            <div>{for Topic::all().filter_map(|own| topic(own, &chosen, props))}</div>
            <p class="centred">
                {text_link(say!("all-lessons"), Route::Lessons)}
                {text_link(say!("further-editor"), Route::setting_up(Default::default()))}
            </p>
        </>
    };
    document(say!("further-puzzles"), "", content)
}

/// Where to learn a rule set that is not the default.
fn other_rules(rules: Rules) -> Option<Html> {
    (rules != Rules::default()).then(|| {
        html! {
            <p class="centred">
                {lessons_on(rules).map(|first| text_link(say!("learn-these-rules"), first))}
                {text_link(say!("rules-and-sources"), Route::RuleSet(rules))}
            </p>
        }
    })
}

fn filters(form: &Form<PuzzleOptions>, syllabus: &Syllabus) -> Html {
    let is_offered = |&topic: &Topic| {
        form.options.topic.get() == Some(topic) || !syllabus.of_theme(topic.id()).is_empty()
    };
    let topics =
        Topic::all().filter(is_offered).map(|topic| (Some(topic), learn::topic(topic.id())));
    let topics = [(None, say!("puzzles-any"))].into_iter().chain(topics);
    let grade = form.bind(|options| &mut options.grade);
    html! {
        <div class="form filters">
            {form.bind(|options| &mut options.rules).choose("rules", form.options.rule_set())}
            {field(say!("puzzles-topic"), form.bind(|options| &mut options.topic).select(topics))}
            <Group label={say!("puzzles-grade")}>
                <div class="segments">
                    {grade.toggle(say!("puzzles-any"), None)}
                    {for Grade::all().map(|own| grade.toggle(learn::grade(own.number()), Some(own)))}
                </div>
            </Group>
        </div>
    }
}

/// Those of the chosen puzzles that are on one topic, in a row for each grade.
fn topic(topic: Topic, chosen: &[&Exercise], Props { syllabus, options }: &Props) -> Option<Html> {
    let puzzles: Vec<&Exercise> =
        chosen.iter().copied().filter(|puzzle| puzzle.theme == topic.id()).collect();
    let token = |(number, puzzle): (usize, &&Exercise)| {
        let done = syllabus.progress.has(&puzzle.id);
        let name = learn::puzzle(puzzle, number, done);
        let to = Route::Puzzle(puzzle.id.clone(), options.clone());
        html! { <Link class={classes!(done.then_some("done"))} {name} {to}>{verbatim(number)}</Link> }
    };
    (!puzzles.is_empty()).then(|| {
        html! {
            <section class="topic">
                <div><h2>{learn::topic(topic.id())}</h2>{styled("soft", help::tip(topic.id(), options.rule_set()))}</div>
                <div>
                    for rank in puzzles.chunk_by(|a, b| a.grade == b.grade) {
                        <div class="rank">
                            <span class="caption">{learn::grade(rank[0].grade)}</span>
                            <div class="tokens">{for (1..).zip(rank).map(token)}</div>
                        </div>
                    }
                </div>
            </section>
        }
    })
}
