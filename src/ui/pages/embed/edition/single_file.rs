//! The download of `cloister.html`.

use yew::prelude::*;

use crate::model::EditionAction;
use crate::model::pages::edition_form::{EditionForm, SINGLE_FILE};
use crate::text::say;
use crate::ui::controls::button::secondary;
use crate::ui::controls::field::problem;
use crate::ui::controls::link::OutwardLink;
use crate::ui::panels::prose::{Section, paragraph};

/// `is_this_one` if the page that is open is that file.
pub(super) fn single_file(state: &EditionForm, is_this_one: bool) -> Html {
    html! {
        <Section id="one-file" class="stack close" heading={say!("embed-single")}>
            {paragraph(if is_this_one { say!("embed-single-this") } else { say!("embed-single-about") })}
            <div class="row">
                if state.for_download().is_some() {
                    {secondary(say!("edition-download-single"), EditionAction::DownloadSingleFile)}
                } else if !is_this_one {
                    <OutwardLink class="secondary" url={SINGLE_FILE} download={SINGLE_FILE}>{say!("embed-download")}</OutwardLink>
                }
            </div>
            {problem(state.has_single_file_failed.then(|| say!("edition-single-failed")))}
        </Section>
    }
}
