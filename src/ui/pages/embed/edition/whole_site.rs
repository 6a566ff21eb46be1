//! The download of the whole site, ready to upload.

use yew::prelude::*;

use crate::model::EditionAction;
use crate::model::pages::edition_form::{EditionForm, Packing};
use crate::text::{Arg, say};
use crate::ui::controls::button::{Button, quiet};
use crate::ui::controls::field::problem;
use crate::ui::panels::prose::{Section, paragraph};

pub(super) fn whole_site(state: &EditionForm) -> Html {
    let (report, cause) = match &state.site {
        Some(Packing::Busy) => (Some(say!("site-packing")), None),
        Some(Packing::Done) => (Some(say!("site-packed")), None),
        Some(Packing::Failed(detail)) => {
            (None, Some(say!("site-failed", detail = Arg::quote(detail))))
        }
        None => (None, None),
    };
    let action = state.can_pack_edition().then(|| EditionAction::DownloadSite.into());
    // Whoever asks may not be this site's host.
    let has_hosts = state.draft.is_none()
        && state.report().is_some_and(|present| {
            present.fault.is_some() || present.draft.as_ref().is_some_and(|own| !own.is_empty())
        });
    html! {
        <Section id="own-site" class="stack close" heading={say!("site-heading")}>
            {paragraph(say!("site-about"))}
            if has_hosts { {paragraph(say!("site-has-edition"))} }
            <div class="row">
                <Button class={if state.draft.is_some() { "primary" } else { "secondary" }} {action}>{say!("site-download")}</Button>
                if has_hosts { {quiet(say!("site-download-plain"), EditionAction::DownloadPlainSite)} }
                <p class="report" aria-live="polite">{report}</p>
            </div>
            {problem(cause)}
        </Section>
    }
}
