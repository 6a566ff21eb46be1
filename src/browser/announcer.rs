//! What a screen reader is told, beside the status line.

use super::{dom, later};

/// Screen readers miss a live region that has only just appeared, or over which a dialog is closing.
const SETTLING_MS: u32 = 100;

pub(super) fn announce(mut text: String) {
    later(SETTLING_MS, move || {
        if let Some(region) = dom::find("dialog[open] .spoken").or_else(|| dom::find(".spoken")) {
            // The same words again would be no change, and so would not be heard.
            if region.text_content().as_ref() == Some(&text) {
                text.push('\u{a0}');
            }
            region.set_text_content(Some(&text));
        }
    });
}
