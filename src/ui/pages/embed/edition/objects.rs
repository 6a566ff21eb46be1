//! The form's list of the museum's objects.

use yew::prelude::*;

use super::form::{editing, picture_button, picture_limit, text_field, translated};
use crate::browser::Dispatch;
use crate::model::edition::words::Translation;
use crate::model::edition::{Draft, Edit, MOST_OBJECTS, ObjectEntry, texts};
use crate::text::{Phrase, say};
use crate::ui::controls::button::quiet;
use crate::ui::panels::prose::paragraph;
use crate::ui::words::verbatim;

pub(super) fn objects(draft: &Draft, translations: &[Translation], dispatch: &Dispatch) -> Html {
    let objects = &draft.file.objects;
    let added = editing(dispatch, Edit::AddObject);
    html! {
        <div class="stack close">
            {paragraph(say!("edition-objects-about", most = MOST_OBJECTS))}
            <>{for draft.file.numbered_objects().enumerate().map(|(place, own)| object(place, own, translations, dispatch))}</>
            if objects.len() < MOST_OBJECTS { <div class="row">{picture_button(say!("edition-add-object"), added)}</div> }
            {picture_limit()}
        </div>
    }
}

fn object(
    place: usize,
    (number, entry): (u16, &ObjectEntry),
    translations: &[Translation],
    dispatch: &Dispatch,
) -> Html {
    let field = |label: Phrase, value: &str, edit: fn(usize, String) -> Edit| {
        text_field(label, value, editing(dispatch, move |text| edit(place, text)))
    };
    let replaced = editing(dispatch, move |picture| Edit::Picture(place, picture));
    html! {
        <fieldset class="form">
            <legend>{verbatim(format!("{}. {}", place + 1, entry.picture))}</legend>
            {field(say!("edition-field-caption"), &entry.caption, Edit::Caption)}
            {translated(&texts::caption(number), translations)}
            {field(say!("edition-field-shelfmark"), &entry.shelfmark, Edit::Shelfmark)}
            {field(say!("edition-field-description"), &entry.description, Edit::Description)}
            {translated(&texts::description(number), translations)}
            <div class="row broad">
                {picture_button(say!("edition-change-picture"), replaced)}
                {quiet(say!("edition-remove"), Edit::RemoveObject(place))}
            </div>
        </fieldset>
    }
}
