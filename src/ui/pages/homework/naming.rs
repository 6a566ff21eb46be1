//! The pupil's name.

use std::rc::Rc;

use yew::prelude::*;

use crate::browser::focus;
use crate::model::HomeworkAction;
use crate::model::pages::homework::Homework;
use crate::text::say;
use crate::ui::context::use_action;
use crate::ui::controls::button::{Button, secondary, toggle};
use crate::ui::controls::field::{TextInput, field, problem};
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
    let on_choose = use_action(|is_same| HomeworkAction::IsCorrection(is_same).into());
    let pupil = page.pupil();
    // The field takes the place of the button that was pressed, and typing replaces the name.
    use_effect_with(page.naming.is_some() && pupil.is_named(), |&is_changing| {
        if is_changing {
            focus::select(".naming input")
        }
    });
    let Some(naming) = &page.naming else {
        return html! {
            if pupil.is_named() {
                <p class="centred pupil">
                    <b>{verbatim(pupil.name())}</b>
                    if page.platform.is_none() {
                        <Button class="quiet" action={Some(HomeworkAction::ChangeName.into())}>{say!("name-change")}</Button>
                    }
                </p>
            }
        };
    };
    let choice = |label, is_same: bool| {
        toggle(label, naming.is_correction == is_same, on_choose.reform(move |()| is_same))
    };
    html! {
        <div class="stack close">
            <div class="naming">
                {field(say!("name-yours"), html! { <TextInput value={naming.typed.clone()} {on_change} {on_enter} /> })}
                {secondary(say!("name-confirm"), HomeworkAction::ConfirmName)}
            </div>
            {problem(naming.problem())}
            if pupil.is_named() && page.is_begun() {
                <div class="segments">{choice(say!("name-same"), true)}{choice(say!("name-another"), false)}</div>
                {note(say!(if naming.is_correction { "name-kept" } else { "name-apart" }, name = pupil.name()))}
            } else {
                {note(say!("name-about"))}
            }
        </div>
    }
}
