//! What covers a page: its dialog, and a kiosk's curtains.

use std::rc::Rc;

use yew::html::{onclick, onclose};
use yew::{Event, MouseEvent};

use crate::browser::dom;
use crate::model::{Action, Model, Phase};
use crate::text::say;
use crate::ui::app::send;
use crate::ui::controls::icon_button;
use crate::ui::markup::{El, el};
use crate::ui::{announcer, panels};

pub(super) fn dialog(model: &Model) -> El {
    let backdrop = |event: MouseEvent| {
        if dom::closest(&event, ".sheet").is_none() {
            send(Action::Close);
        }
    };
    let dialog = el("dialog")
        .listen(Rc::new(onclose::Wrapper::new(
            (|_: Event| {
                if dom::find("dialog[open]").is_none() {
                    send(Action::Close)
                }
            })
            .into(),
        )))
        .listen(Rc::new(onclick::Wrapper::new(backdrop.into())));
    let Some((sheet, (title, content))) =
        model.cx.sheet.and_then(|sheet| Some((sheet, panels::sheet(model, sheet)?)))
    else {
        return dialog;
    };
    let close = icon_button("close", say!("close"), Some(Action::Close));
    let head =
        el("div.sheet-head").child(el("h2").attr("id", "sheet-title").child(title)).child(close);
    let body = el("div.sheet-body").attr("tabindex", "0").child(content);
    dialog
        .attr("aria-labelledby", "sheet-title")
        .child(
            el("div.sheet")
                .key((sheet as u8).to_string())
                .child(head)
                .child(body)
                .child(announcer::region()),
        )
        // Nothing outside a dialog can be drawn over it.
        .child(curtain(model))
}

/// `browser::events` hears the touch or key that lifts it.
pub(super) fn curtain(model: &Model) -> Option<El> {
    match model.phase()? {
        Phase::Visit => None,
        Phase::Warning(seconds) => {
            let card = el("div.card")
                .child(el("h2").child(say!("kiosk-still-there")))
                .child(el("p").child(say!("kiosk-warning", seconds = seconds)));
            Some(el("div.curtain.dim").attr("role", "alert").child(card))
        }
        Phase::Attract => {
            let plaque = el("button.primary").child(say!("kiosk-touch"));
            Some(
                el("main.curtain")
                    .attr("data-attract", "")
                    .child(el("h1.unseen").child(say!("product")))
                    .child(plaque),
            )
        }
    }
}
