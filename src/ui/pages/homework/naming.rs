//! The pupil's name.

use std::rc::Rc;

use yew::prelude::*;

use crate::model::HomeworkAction;
use crate::model::pages::homework::Homework;
use crate::model::saved::WorkStore;
use crate::text::say;
use crate::ui::context::use_action;
use crate::ui::controls::button::{Button, secondary};
use crate::ui::controls::field::{TextInput, field};
use crate::ui::panels::prose::note;
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Rc<Homework>,
}

#[function_component]
pub fn Naming(Props { page }: &Props) -> Html {
    let on_change = use_action(|name| HomeworkAction::TypeName(name).into());
    let on_enter = use_action(|()| HomeworkAction::ConfirmName.into());
    let Some(typed) = page.naming.clone() else {
        return html! {
            <p class="centred pupil">
                <b>{verbatim(page.pupil.name())}</b>
                if page.store == WorkStore::Browser {
                    <Button class="quiet" action={Some(HomeworkAction::ChangeName.into())}>{say!("name-change")}</Button>
                }
            </p>
        };
    };
    html! {
        <div class="stack close">
            <div class="naming">
                {field(say!("name-yours"), html! { <TextInput value={typed} {on_change} {on_enter} /> })}
                {secondary(say!("name-confirm"), HomeworkAction::ConfirmName)}
            </div>
            {note(if page.pupil.is_named() { say!("name-other") } else { say!("name-about") })}
        </div>
    }
}
