//! A worksheet to answer on screen.

use std::rc::Rc;

use yew::prelude::*;

use super::handing_in::platform_warning;
use super::naming::Naming;
use crate::homework::worksheet::{Blank, Mark, Wanted};
use crate::model::pages::homework::{Entry, Homework, Opened};
use crate::model::{Action, HomeworkAction};
use crate::text::{Phrase, say};
use crate::ui::art::icon;
use crate::ui::context::{sends, use_dispatch};
use crate::ui::controls::button::{Button, primary, tool};
use crate::ui::controls::field::{Select, TextInput, field};
use crate::ui::pages::learn::lessons::done;
use crate::ui::pages::teach::worksheet::primer;
use crate::ui::panels::prose::{paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Rc<Homework>,
}

#[function_component]
pub fn SheetPage(Props { page }: &Props) -> Html {
    let plain = use_plain();
    let Opened::Sheet(place, answering) = &page.opened else { return Html::default() };
    let question = |(number, entries): (usize, &Vec<Entry>)| {
        let (question, is_right) = (&answering.sheet.questions[number], answering.is_right(number));
        let check = (!is_right).then(|| HomeworkAction::Check(number).into());
        html! {
            <li>
                {paragraph(question.asked.clone())}
                <div class="blanks">
                    for (index, (blank, entry)) in question.blanks.iter().zip(entries).enumerate() {
                        <Filling place={(number, index)} blank={blank.clone()} entry={entry.clone()} />
                    }
                </div>
                // It keeps its place, and so the focus, once the answer is right.
                <Button class="secondary" action={check}>
                    if is_right { {done(say!("mark-right"))} } else { {say!("mark-check")} }
                </Button>
            </li>
        }
    };
    let content = html! {
        <>
            {tool("list", say!("homework-list"), Action::Go(page.route(None)))}
            <Naming {page} />
            if page.naming.is_none() {
                {primer(answering.sheet.diagram.clone(), plain)}
                <ol class="exercises">{for answering.entries.iter().enumerate().map(question)}</ol>
                {platform_warning(page)}
                {primary(say!("button-next"), Action::Go(page.route(page.next_task(place + 1))))}
            }
        </>
    };
    document(page.tasks[*place].name.clone(), "homework", content)
}

#[derive(Properties, PartialEq)]
struct FillingProps {
    /// Its question, and its place in that.
    place: (usize, usize),
    blank: Blank,
    entry: Entry,
}

#[function_component]
fn Filling(
    &FillingProps { place: (question, index), ref blank, ref entry }: &FillingProps,
) -> Html {
    let (dispatch, value) = (use_dispatch(), entry.typed.clone());
    let on_change =
        dispatch.reform(move |typed| HomeworkAction::Type(question, index, typed).into());
    let control = match &blank.wanted {
        Wanted::Choice(names, _) => {
            let names =
                names.iter().enumerate().map(|(place, name)| (place.to_string(), name.clone()));
            let options: Vec<_> =
                [(String::new(), Phrase::verbatim("…"))].into_iter().chain(names).collect();
            html! { <Select {options} current={value} {on_change} /> }
        }
        wanted => {
            let on_enter = sends(&dispatch, HomeworkAction::Check(question));
            let numeric = matches!(wanted, Wanted::Count(_) | Wanted::About(_));
            html! { <TextInput {value} {on_change} {on_enter} {numeric} /> }
        }
    };
    html! {
        <div class="filling">
            {field(blank.label.clone(), control)}
            {entry.mark.clone().map(|mark| match mark {
                Mark::Right => html! { <span class="won">{icon("check")}</span> },
                Mark::Wrong(why) | Mark::Unread(why) => styled("problem", why),
            })}
        </div>
    }
}
