//! The edition's part of the Embed page: a report on the present one, the form, and the downloads.

use std::rc::Rc;

use yew::platform::spawn_local;
use yew::prelude::*;

use super::form::{colours, naming, relay};
use super::languages::Languages;
use super::objects::objects;
use super::preview::Preview;
use super::single_file::SingleFile;
use super::work::{Editor, Work, button, warnings};
use crate::browser::edition::{self, Found};
use crate::browser::loader;
use crate::model::Action;
use crate::model::edition::{Draft, FILE_NAME};
use crate::text::Language;
use crate::text::{Phrase, say};
use crate::ui::controls::button::primary;
use crate::ui::controls::field::{fold, problem};
use crate::ui::panels::prose::{Section, paragraph, styled};
use crate::ui::words::{Plain, use_plain};

/// What this copy of the product has.
#[derive(Default)]
struct Present {
    draft: Option<Rc<Draft>>,
    fault: Option<Phrase>,
}

impl Present {
    fn of(found: Option<Found>) -> Present {
        match found {
            Some(Ok((draft, json))) => {
                Present { fault: draft.fault(Some(&json)), draft: Some(draft.into()) }
            }
            Some(Err(fault)) => Present { draft: None, fault: Some(fault.told(None)) },
            None => Present::default(),
        }
    }
}

#[function_component]
pub fn EditionSections() -> Html {
    let (plain, work) = (use_plain(), use_reducer(|| Work(edition::kept_draft())));
    let (present, english) = (use_state(|| None::<Present>), use_state(|| None::<Rc<str>>));
    let on_present = present.setter();
    use_effect_with((), |()| {
        spawn_local(async move { on_present.set(Some(Present::of(edition::present().await))) })
    });
    let (found, fault) =
        present.as_ref().map_or((None, None), |own| (own.draft.clone(), own.fault.clone()));
    let draft = work.0.clone().or(found.clone());
    let on_english = english.setter();
    use_effect_with(draft.is_some(), |&is_needed| {
        if is_needed {
            spawn_local(async move {
                on_english.set(loader::asset(&Language::ENGLISH.path()).await.map(Rc::from))
            })
        }
    });
    let editor = Editor(work.dispatcher());
    let label = if found.is_some() { say!("edition-change") } else { say!("edition-make") };
    let begun = found.clone().unwrap_or_default();
    let begin = editor.on(move |draft, ()| *draft = Draft::clone(&begun));
    let report =
        found.map(|own| [own.contrast_warnings(), own.warnings(english.as_deref())].concat());
    html! {
        <>
            <Section class="stack close edition" heading={say!("edition-heading")}>
                {paragraph(say!("edition-about"))}
                {problem(fault.map(|fault| say!("edition-refused").then(fault)))}
                if let Some(draft) = &work.0 {
                    {form(draft, &editor, (*english).clone(), plain)}
                } else if present.is_some() {
                    {warnings(report.unwrap_or_default())}
                    <div class="row">{button("secondary", label, begin)}</div>
                }
            </Section>
            <SingleFile draft={draft.filter(|draft| !draft.is_empty() && draft.fault(None).is_none())} />
        </>
    }
}

fn form(draft: &Rc<Draft>, editor: &Editor, english: Option<Rc<str>>, plain: Plain) -> Html {
    let (fault, amiss) = (draft.fault(None), draft.warnings(english.as_deref()));
    html! {
        <>
            {naming(draft, editor)}
            {colours(draft, editor, plain)}
            <div>
                {fold("", say!("edition-objects"), objects(draft, editor))}
                {fold("", say!("edition-languages"), html! { <Languages {draft} editor={editor.clone()} {english} /> })}
                {fold("", say!("edition-live"), relay(draft, editor))}
            </div>
            {problem(fault.clone())}
            {warnings(amiss)}
            <h3>{say!("edition-preview")}</h3>
            <Preview {draft} />
            if fault.is_none() {
                {paragraph(say!("edition-upload", files = draft.paths().join(", ")))}
                <div class="row">
                    {primary(say!("edition-download"), Action::Download(FILE_NAME.into(), draft.file.write()))}
                </div>
            } else {
                {styled("soft", say!("edition-no-download"))}
            }
        </>
    }
}
