//! The edition's part of the Embed page: a report on the present one, the form, and the downloads.

use std::rc::Rc;

use yew::prelude::*;

use super::form::{colours, naming, relay, warnings};
use super::languages::languages;
use super::objects::objects;
use super::preview::Preview;
use super::single_file::single_file;
use super::whole_site::whole_site;
use crate::browser::{Dispatch, files};
use crate::model::edition::{Draft, FILE_NAME};
use crate::model::pages::edition_form::{EditionForm, Present};
use crate::model::{Action, EditionAction};
use crate::text::say;
use crate::ui::context::{use_dispatch, use_environment};
use crate::ui::controls::button::{quiet, secondary};
use crate::ui::controls::field::{fold, problem};
use crate::ui::panels::prose::{Section, paragraph, styled};
use crate::ui::words::{Plain, use_plain};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<EditionForm>,
}

#[function_component]
pub fn EditionSections(Props { state }: &Props) -> Html {
    let (environment, plain, dispatch) = (use_environment(), use_plain(), use_dispatch());
    let site = &environment.base_url;
    let fault = state.present.as_ref().and_then(|present| present.fault.clone());
    html! {
        <>
            <Section id="own-edition" class="stack close edition" heading={say!("edition-heading")}>
                {paragraph(say!("edition-about"))}
                {problem(fault.map(|fault| say!("edition-refused").then(fault)))}
                if let Some(draft) = &state.draft {
                    {form(state, draft, site, &dispatch, plain)}
                } else if let Some(present) = state.report() {
                    {report(state, present, site)}
                }
            </Section>
            if !environment.is_single_file { {whole_site(state)} }
            {single_file(state, environment.is_single_file)}
        </>
    }
}

/// What is amiss with the present edition, and the button that opens the form.
fn report(state: &EditionForm, Present { draft, .. }: &Present, site: &str) -> Html {
    let english = state.english.as_deref();
    let amiss =
        draft.as_ref().map(|own| [own.contrast_warnings(), own.warnings(english, site)].concat());
    let label = if draft.is_some() { say!("edition-change") } else { say!("edition-make") };
    html! {
        <>
            {warnings(amiss.unwrap_or_default())}
            <div class="row">
                {secondary(label, EditionAction::Begin)}
                if state.discarded.is_some() { {quiet(say!("edition-undo-discard"), EditionAction::UndoDiscard)} }
            </div>
        </>
    }
}

fn form(
    state: &Rc<EditionForm>,
    draft: &Rc<Draft>,
    site: &str,
    dispatch: &Dispatch,
    plain: Plain,
) -> Html {
    let (fault, amiss) = (draft.fault(None), draft.warnings(state.english.as_deref(), site));
    let translations = draft.translations();
    html! {
        <>
            {naming(draft, &translations, dispatch)}
            {colours(draft, dispatch, plain)}
            <div>
                {fold("", say!("edition-objects"), objects(draft, &translations, dispatch))}
                {fold("", say!("edition-languages"), languages(state, draft, dispatch))}
                {fold("", say!("edition-live"), relay(draft, dispatch))}
            </div>
            {problem(fault.clone())}
            {warnings(amiss)}
            <h3>{say!("edition-preview")}</h3>
            <Preview {state} />
            if fault.is_none() {
                {paragraph(say!("edition-upload", files = draft.paths().join(", ")))}
            } else {
                {styled("soft", say!("edition-no-download"))}
            }
            <div class="row">
                if fault.is_none() { {downloads(draft, dispatch)} }
                {quiet(say!("edition-discard"), EditionAction::Discard)}
            </div>
        </>
    }
}

/// A file may have been given another name than it has on the curator's disk, so the whole set comes first.
fn downloads(draft: &Rc<Draft>, dispatch: &Dispatch) -> Html {
    let json = Action::Download(FILE_NAME.into(), draft.file.write());
    if draft.files.is_empty() {
        return secondary(say!("edition-download"), json);
    }
    let (draft, dispatch) = (draft.clone(), dispatch.clone());
    let onclick = move |_| {
        if draft.zip().is_some_and(|zip| files::download("edition.zip", &zip).is_ok()) {
            dispatch.emit(Action::Downloaded)
        }
    };
    html! {
        <>
            <button class="secondary" {onclick}>{say!("edition-download-all")}</button>
            {secondary(say!("edition-download"), json)}
        </>
    }
}
