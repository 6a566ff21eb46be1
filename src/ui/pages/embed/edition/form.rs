//! The form's texts, logo, colours and relay.

use yew::prelude::*;

use crate::browser::{Dispatch, edition_form};
use crate::choice::Choice;
use crate::model::edition::words::Translation;
use crate::model::edition::{Colour, Colours, Draft, Edit, Role, Upload, picture, texts};
use crate::text::{Arg, Phrase, say};
use crate::ui::controls::button::quiet;
use crate::ui::controls::field::{Group, TextInput, broad_field, on_value};
use crate::ui::controls::file::NamedFileButton;
use crate::ui::controls::form::input;
use crate::ui::panels::prose::note;
use crate::ui::words::{Plain, verbatim};

/// A callback that makes an edit of what it is given.
pub(super) fn editing<T>(dispatch: &Dispatch, edit: impl Fn(T) -> Edit + 'static) -> Callback<T> {
    dispatch.reform(move |value| edit(value).into())
}

pub(super) fn text_field(label: Phrase, value: &str, on_change: Callback<String>) -> Html {
    broad_field(label, input(value, &on_change, None, false))
}

/// What the files of messages say in place of the field above.
pub(super) fn translated(id: &str, translations: &[Translation]) -> Html {
    let told = translations.iter().filter(|own| own.id == id).map(|own| {
        let (language, file) = (own.language.name, Arg::quote(&own.path));
        note(say!("edition-translated", language = language, file = file, text = &*own.text))
    });
    html! { <>{for told}</> }
}

/// The live region is drawn even when empty, so that a screen reader announces new warnings.
pub fn warnings(warnings: Vec<Phrase>) -> Html {
    html! { <div class="warnings" aria-live="polite">for warning in warnings { <p class="problem">{warning}</p> }</div> }
}

pub(super) fn picture_button(label: Phrase, on_read: Callback<Upload>) -> Html {
    let on_read = move |upload| edition_form::vet(upload, on_read.clone());
    html! { <NamedFileButton {label} accept="image/*" longest={picture::LARGEST_PHOTO} {on_read} /> }
}

pub(super) fn picture_limit() -> Html {
    note(say!("edition-picture-limit", most = picture::LARGEST / 1000))
}

pub(super) fn naming(draft: &Draft, translations: &[Translation], dispatch: &Dispatch) -> Html {
    let file = &draft.file;
    let chosen = editing(dispatch, |logo| Edit::Logo(Some(logo)));
    let oninput = on_value(&editing(dispatch, Edit::Introduction));
    let introduction = html! { <textarea rows="3" value={file.introduction.clone()} {oninput} /> };
    html! {
        <div class="form">
            {text_field(say!("edition-field-title"), &file.title, editing(dispatch, Edit::Title))}
            {translated(texts::TITLE, translations)}
            {text_field(say!("edition-field-tagline"), &file.tagline, editing(dispatch, Edit::Tagline))}
            {translated(texts::TAGLINE, translations)}
            {broad_field(say!("edition-field-introduction"), introduction)}
            {translated(texts::INTRODUCTION, translations)}
            {text_field(say!("edition-field-credit"), &file.credit, editing(dispatch, Edit::Credit))}
            {translated(texts::CREDIT, translations)}
            {text_field(say!("edition-field-contact"), &file.contact, editing(dispatch, Edit::Contact))}
            {translated(texts::CONTACT, translations)}
            {text_field(say!("edition-field-address"), &file.address, editing(dispatch, Edit::Address))}
            <div class="row broad">
                {picture_button(say!("edition-choose-logo"), chosen)}
                if !file.logo.is_empty() {
                    {verbatim(&file.logo)}
                    {quiet(say!("edition-remove"), Edit::Logo(None))}
                }
            </div>
            {picture_limit()}
        </div>
    }
}

pub(super) fn relay(draft: &Draft, dispatch: &Dispatch) -> Html {
    let file = &draft.file;
    html! {
        <div class="form">
            {text_field(say!("edition-field-relay"), &file.relay, editing(dispatch, Edit::Relay))}
            {note(say!("edition-relay-about"))}
            {text_field(say!("edition-field-username"), &file.relay_username, editing(dispatch, Edit::RelayUsername))}
            {text_field(say!("edition-field-password"), &file.relay_password, editing(dispatch, Edit::RelayPassword))}
            {note(say!("edition-login-about"))}
        </div>
    }
}

pub(super) fn colours(draft: &Draft, dispatch: &Dispatch, plain: Plain) -> Html {
    let colours = Colours::read(&draft.file.colours).unwrap_or_default();
    let field = |role: Role| {
        let typed = draft.file.colours.iter().find(|(name, _)| Role::from_id(name) == Some(role));
        let typed = typed.map(|(_, text)| text.clone()).unwrap_or_default();
        let shown = Colour::read(&typed).unwrap_or(colours.shown(role)).to_string();
        let on_change = editing(dispatch, move |text| Edit::Colour(role, text));
        html! {
            <Group label={role.name()}>
                <div class="swatch">
                    <input
                        type="color"
                        aria-label={plain(say!("edition-pick", role = role.name()))}
                        value={shown.clone()}
                        oninput={on_value(&on_change)}
                    />
                    <TextInput value={typed} name={role.name()} placeholder={Phrase::verbatim(shown)} {on_change} />
                </div>
            </Group>
        }
    };
    html! { <><div class="swatches">{for Role::all().map(field)}</div>{warnings(draft.contrast_warnings())}</> }
}
