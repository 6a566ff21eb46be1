//! The form's languages, corrections and translations.

use yew::prelude::*;

use super::form::editing;
use crate::browser::Dispatch;
use crate::model::EditionAction;
use crate::model::edition::{Draft, Edit, words};
use crate::model::pages::edition_form::EditionForm;
use crate::text::{Language, Phrase, say};
use crate::ui::controls::button::{quiet, secondary, toggle};
use crate::ui::controls::field::{Group, field};
use crate::ui::controls::file::NamedFileButton;
use crate::ui::controls::form::input;
use crate::ui::panels::prose::paragraph;
use crate::ui::words::verbatim;

pub(super) fn languages(state: &EditionForm, draft: &Draft, dispatch: &Dispatch) -> Html {
    let on_code = dispatch.reform(|code| EditionAction::TypeCode(code).into());
    let added = dispatch.reform(|file| EditionAction::AddMessages(file).into());
    let offer = |(language, is_offered): (Language, bool)| {
        let toggled = editing(dispatch, move |()| Edit::ToggleLanguage(language.code.into()));
        toggle(Phrase::verbatim(language.name), is_offered, toggled)
    };
    let file = |(code, path): (&String, &String)| {
        let remove = quiet(say!("edition-remove"), Edit::RemoveMessages(code.clone()));
        html! { <li class="row">{verbatim(format!("{code}: {path}"))}{remove}</li> }
    };
    html! {
        <div class="stack close">
            <Group label={say!("edition-offered")}>
                <div class="chips">{for draft.languages().into_iter().map(offer)}</div>
            </Group>
            {paragraph(say!("edition-translate-about"))}
            <div class="row">if state.english.is_some() { {secondary(say!("edition-download-english"), EditionAction::DownloadEnglish)} }</div>
            <ul>{for draft.file.messages.iter().map(file)}</ul>
            <div class="row level">
                {field(say!("edition-field-code"), input(&state.code, &on_code, None, false))}
                <NamedFileButton label={say!("edition-add-messages")} longest={words::LARGEST} on_read={added} />
            </div>
        </div>
    }
}
