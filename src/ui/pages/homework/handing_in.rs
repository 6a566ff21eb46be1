//! How a pupil's work reaches the teacher: by the platform, or as a receipt.

use std::rc::Rc;

use yew::prelude::*;

use super::naming::Naming;
use crate::model::pages::homework::Homework;
use crate::model::saved::WorkStore;
use crate::model::{Action, HomeworkAction};
use crate::text::say;
use crate::ui::controls::button::secondary;
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::panels::prose::{Section, note, paragraph, styled};

pub(super) fn platform_warning(page: &Homework) -> Html {
    html! {
        if page.store == WorkStore::FailingPlatform {
            <div class="problem row" role="alert">
                {paragraph(say!("platform-failed"))}
                {secondary(say!("platform-again"), HomeworkAction::SendAgain)}
            </div>
        }
    }
}

pub(super) fn handing_in(page: &Rc<Homework>) -> Html {
    match page.store {
        WorkStore::Platform if page.is_over() => styled("centred", say!("platform-done")),
        WorkStore::Platform => styled("centred soft", say!("platform-keeps")),
        WorkStore::Browser if !page.is_begun() => Html::default(),
        WorkStore::Browser if !page.is_over() => {
            secondary(say!("hand-in-early"), HomeworkAction::HandIn)
        }
        _ => html! {
            <Section class="stack close" heading={say!("hand-in")}>
                if page.is_over() { <Naming {page} /> }
                {page.receipt().filter(|_| page.naming.is_none()).map(|text| receipt(page, text))}
            </Section>
        },
    }
}

fn receipt(page: &Homework, text: String) -> Html {
    let name = page.pupil.name().replace(|letter: char| !letter.is_alphanumeric(), "-");
    html! {
        <>
            {paragraph(say!("hand-in-about"))}
            {copy_field(say!("receipt"), &text, "4")}
            <div class="row">
                {secondary(say!("receipt-copy"), Action::Copy(text.clone()))}
                {secondary(say!("download"), Action::Download(format!("cloister-{name}.txt"), text))}
                <CopyReport />
            </div>
            {note(say!("receipt-holds"))}
        </>
    }
}
