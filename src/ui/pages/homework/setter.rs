//! Setting an assignment.

use std::rc::Rc;

use yew::prelude::*;

use super::outlets::Outlets;
use super::picker::{Picker, change};
use crate::homework::{Assignment, LONGEST_TITLE, Task};
use crate::model::Action;
use crate::model::pages::homework::Setter;
use crate::route::{HomeworkOptions, Route, Whole};
use crate::text::say;
use crate::ui::context::use_action;
use crate::ui::controls::button::{Tool, icon_button};
use crate::ui::controls::field::field;
use crate::ui::controls::form::Form;
use crate::ui::controls::link::{Link, button_link};
use crate::ui::panels::prose::{Section, paragraph, styled};
use crate::ui::shell::document::document;
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setter: Rc<Setter>,
}

#[function_component]
pub fn SetterPage(Props { setter }: &Props) -> Html {
    let on_change = use_action(|options| Action::SetOptions(Route::SetHomework(options)));
    let (form, assignment) = (Form::new(&setter.options, &on_change), &setter.assignment);
    let content = html! {
        <>
            <Outlets {setter} />
            {field(say!("set-title"), form.bind(|options| &mut options.title).text(Some(say!("homework"))))}
            if setter.options.title.text().chars().count() > LONGEST_TITLE {
                {styled("problem", say!("set-title-long", most = LONGEST_TITLE))}
            }
            <Section class="stack close" heading={say!("homework-list")}>
                if setter.tasks.is_empty() {
                    {styled("soft", say!("set-none"))}
                } else {
                    <ol class="chosen">{for setter.tasks.iter().zip(1..).map(|(task, number)| chosen(assignment, task, number))}</ol>
                }
                <Picker {setter} />
            </Section>
            if !setter.tasks.is_empty() {
                <Section class="stack close" heading={say!("receipts-title")}>
                    {paragraph(say!("set-receipts"))}
                    <div class="row">{button_link("secondary", say!("receipts-title"), Route::Receipts(assignment.options()))}</div>
                </Section>
                <div class="row">{button_link("quiet", say!("set-new"), Setter::blank())}</div>
            }
        </>
    };
    document(say!("set-heading"), "prose setter", content)
}

fn chosen(assignment: &Assignment, task: &Task, number: u32) -> Html {
    let options = HomeworkOptions { task: Whole(number).into(), ..assignment.options() };
    let name = || task.name.clone();
    html! {
        <li key={task.id.as_str()}>
            <span class="folio">{verbatim(number)}</span>
            <Link to={Route::Homework(options)} or_text=true>{name()}</Link>
            <Tool
                class="raise"
                icon="back"
                label={say!("set-raise", task = name())}
                action={assignment.raised(&task.id).map(change)}
                wordless=true
            />
            {icon_button("close", say!("set-remove", task = name()), change(assignment.toggled(&task.id)))}
        </li>
    }
}
