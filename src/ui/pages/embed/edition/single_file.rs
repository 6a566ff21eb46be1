//! The download of `cloister.html`.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::work::button;
use crate::browser::loader::single_file;
use crate::model::Action;
use crate::model::edition::Draft;
use crate::text::say;
use crate::ui::context::{use_dispatch, use_environment};
use crate::ui::controls::field::problem;
use crate::ui::controls::link::OutwardLink;
use crate::ui::panels::prose::{Section, paragraph};

const NAME: &str = "cloister.html";

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    /// The edition to put inside.
    pub draft: Option<Rc<Draft>>,
}

#[function_component]
pub(super) fn SingleFile(Props { draft }: &Props) -> Html {
    let (dispatch, is_this_one) = (use_dispatch(), use_environment().is_single_file);
    let has_failed = use_state_eq(|| false);
    let download = draft.clone().map(|draft| {
        let has_failed = has_failed.setter();
        Callback::from(move |()| {
            let (draft, dispatch, has_failed) =
                (draft.clone(), dispatch.clone(), has_failed.clone());
            spawn_local(async move {
                let page = single_file().await.and_then(|page| draft.inside(&page));
                has_failed.set(page.is_none());
                page.into_iter()
                    .for_each(|page| dispatch.emit(Action::Download(NAME.into(), page)));
            })
        })
    });
    html! {
        <Section class="stack close" heading={say!("embed-single")}>
            {paragraph(if is_this_one { say!("embed-single-this") } else { say!("embed-single-about") })}
            <div class="row">
                if let Some(download) = download {
                    {button("secondary", say!("edition-download-single"), download)}
                } else if !is_this_one {
                    <OutwardLink class="secondary" url={NAME} download={NAME}>{say!("embed-download")}</OutwardLink>
                }
            </div>
            {problem(has_failed.then(|| say!("edition-single-failed")))}
        </Section>
    }
}
