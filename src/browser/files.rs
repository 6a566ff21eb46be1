//! Text going out to the clipboard or a file, and coming in from a file.

use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, HtmlAnchorElement, Url};

use super::{Send, later, when_settled};
use crate::model::Action;
use crate::record::LONGEST_RECORD;

pub(super) fn copy(text: &str, send: Send) {
    let clipboard = window().navigator().clipboard();
    // Plain http has no clipboard at all.
    if clipboard.is_undefined() {
        return send(Action::Copied(false));
    }
    when_settled(
        clipboard.write_text(text),
        Box::new(move |done| send(Action::Copied(done.is_some()))),
    );
}

pub(super) fn download(name: &str, text: &str) -> Result<(), JsValue> {
    let url = Url::create_object_url_with_blob(&Blob::new_with_str_sequence(
        &js_sys::Array::of1(&text.into()),
    )?)?;
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    later(60_000, Box::new(move || Url::revoke_object_url(&url).unwrap_or_default()));
    Ok(())
}

/// Opens a record. Of a huge file, only enough is read to refuse it.
pub fn open_record(file: &File, send: Send) {
    let Ok(head) = file.slice_with_i32_and_i32(0, LONGEST_RECORD as i32 + 4) else { return };
    let opened = move |text: Option<JsValue>| {
        send(Action::RecordFile(text.and_then(|text| text.as_string()).unwrap_or_default()))
    };
    when_settled(head.text(), Box::new(opened));
}
