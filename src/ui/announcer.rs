//! What a screen reader is told, beside the status line.

use super::markup::{El, el};
use crate::browser::{dom, later};
use crate::model::Model;
use crate::text::Phrase;

/// A region is not heard until it has stood a moment, nor while a dialog is closing over it.
const SETTLING_MS: i32 = 100;

/// The page has one, and so has a dialog, which makes the page inert.
pub(super) fn region() -> El {
    el("p.unseen.spoken").attr("aria-live", "polite")
}

#[derive(Default)]
pub(super) struct Announcer {
    /// The visit last drawn, and its status line if it had one.
    last: (u32, Option<Phrase>),
}

impl Announcer {
    /// After each drawing. What the status line has just said is not said again.
    pub(super) fn speak(&mut self, model: &mut Model, status: Option<Phrase>) {
        let (visit, before) = std::mem::replace(&mut self.last, (model.visits, status.clone()));
        let is_live = visit == model.visits && before.is_some() && model.cx.sheet.is_none();
        let told = match (model.take_announcement(), &status) {
            (Some(told), Some(said)) if is_live && before != status => told.beyond(said),
            (told, _) => told,
        };
        if let Some(text) = told.map(|told| told.plain()) {
            later(SETTLING_MS, Box::new(move || write(text)));
        }
    }
}

fn write(mut text: String) {
    let Some(region) = dom::find("dialog[open] .spoken").or_else(|| dom::find(".spoken")) else {
        return;
    };
    // The same words again would be no change, and so would not be heard.
    if region.text_content().as_ref() == Some(&text) {
        text.push('\u{a0}');
    }
    region.set_text_content(Some(&text));
}
