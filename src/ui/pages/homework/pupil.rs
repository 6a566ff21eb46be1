//! An assignment as its pupil sees it.

use std::rc::Rc;

use yew::prelude::*;

use super::handing_in::{handing_in, platform_warning};
use super::naming::Naming;
use super::sheet::SheetPage;
use crate::homework::Standing;
use crate::model::Action;
use crate::model::pages::homework::{Homework, Opened};
use crate::model::pages::odds::OddsPage;
use crate::route::Section;
use crate::text::say;
use crate::ui::context::{Environment, use_environment};
use crate::ui::controls::button::{Button, primary, tool};
use crate::ui::controls::field::problem;
use crate::ui::pages::learn::drill::DrillPage;
use crate::ui::pages::learn::lessons::done;
use crate::ui::pages::odds::chapter::ChapterContent;
use crate::ui::shell::document::document;
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Rc<Homework>,
}

/// It is drawn as in a frame, so that no link leads to the teachers' answers.
#[function_component]
pub fn HomeworkPage(Props { page }: &Props) -> Html {
    let outer = use_environment();
    let settings = outer.settings.confined_to(Section::Homework);
    let enclosed = Environment { settings, ..(*outer).clone() };
    html! {
        <ContextProvider<Rc<Environment>> context={Rc::new(enclosed)}>
            {match &page.opened {
                Opened::List => list(page),
                Opened::Drill(_, drill) => html! { <DrillPage {drill} /> },
                Opened::Sheet(..) => html! { <SheetPage {page} /> },
                Opened::Odds(place, screen) => prediction(page, *place, screen),
            }}
        </ContextProvider<Rc<Environment>>>
    }
}

fn prediction(page: &Homework, place: usize, screen: &Rc<OddsPage>) -> Html {
    let content = html! {
        <>
            {tool("list", say!("homework-list"), Action::Go(page.route(None)))}
            if page.pupil().is_named() { <p class="centred pupil"><b>{verbatim(page.pupil().name())}</b></p> }
            {platform_warning(page)}
            <ChapterContent page={screen} />
            if screen.predictions.asked().is_none() {
                {primary(say!("button-next"), Action::Go(page.route(page.next_task(place + 1))))}
            }
        </>
    };
    document(page.tasks[place].name.clone(), "prose homework", content)
}

fn list(page: &Rc<Homework>) -> Html {
    if page.tasks.is_empty() {
        return document(page.assignment.name(), "", problem(Some(say!("homework-empty"))));
    }
    let (solved, count) = (Standing::count_solved(&page.standings), page.tasks.len());
    let onward = page.next_task(0).map(|next| {
        let label = if page.is_begun() { say!("homework-resume") } else { say!("homework-begin") };
        primary(label, Action::Go(page.route(Some(next))))
    });
    let content = html! {
        <>
            <p class="lead">{say!("puzzles-solved", done = solved, count = count)}</p>
            {problem(page.assignment.is_cut.then(|| say!("homework-cut")))}
            {platform_warning(page)}
            if !page.is_over() { <Naming {page} /> }
            <ol class="lessons">{for (0..count).map(|place| task(page, place))}</ol>
            {onward}
            {handing_in(page)}
        </>
    };
    document(page.assignment.name(), "homework", content)
}

fn task(page: &Homework, place: usize) -> Html {
    let standing = page.standings[place];
    let class = classes!((page.next_task(0) == Some(place)).then_some("next"));
    html! {
        <li>
            <Button {class} action={Action::Go(page.route(Some(place)))}>
                <span class="folio">{verbatim(place + 1)}</span>
                <span class="about">
                    <b>{page.tasks[place].name.clone()}</b>
                    if standing.is_solved() {
                        {done(say!("lesson-done"))}
                    } else if standing.parts > 1 {
                        <span class="soft">{say!("lesson-progress", done = standing.solved, count = standing.parts)}</span>
                    }
                </span>
            </Button>
        </li>
    }
}
