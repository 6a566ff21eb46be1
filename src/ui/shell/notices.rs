//! Notices, and the offer of a new version.

use crate::model::{Action, Model};
use crate::text::say;
use crate::ui::controls::icon_button;
use crate::ui::markup::{El, el};
use crate::ui::panels::menu::update_offer;

/// Play is never disturbed for an update, nor is someone else's page: there the menu makes the offer.
fn may_offer_update(model: &Model) -> bool {
    let at_rest = match model.page.record() {
        Some(record) => record.played.length() == 0 || record.played.result() != "open",
        None => !model.page.fills_window(),
    };
    at_rest && !model.cx.settings.embed && model.phase().is_none()
}

pub(super) fn notices(model: &Model) -> El {
    let update = (model.update_ready && may_offer_update(model)).then(update_offer);
    let notices = (!model.notices().is_empty()).then(|| {
        let lines = el("div")
            .attr("tabindex", "0")
            .children(model.notices().iter().map(|notice| el("p").child(notice.clone())));
        el("div.notice").child(lines).child(icon_button(
            "close",
            say!("dismiss"),
            Some(Action::DismissNotices),
        ))
    });
    el("div.notices").attr("role", "alert").child(notices).child(update)
}
