//! Text going out to the clipboard or a file, and coming in from a file.

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, HtmlAnchorElement};
use yew::Callback;

use super::{Dispatch, later, when_settled};
use crate::model::Action;

pub(super) fn copy(text: &str, dispatch: Dispatch) {
    let clipboard = window().navigator().clipboard();
    // Plain http has no clipboard at all.
    if clipboard.is_undefined() {
        return dispatch.emit(Action::Copied(false));
    }
    when_settled(clipboard.write_text(text), move |done| {
        dispatch.emit(Action::Copied(done.is_some()))
    });
}

pub fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    let url = ObjectUrl::from(Blob::new(bytes));
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(&url);
    anchor.set_download(name);
    anchor.click();
    later(60_000, move || drop(url));
    Ok(())
}

/// Reads no more than so many bytes, so that a huge file is refused quickly.
pub fn read(file: &File, most: usize, then: Callback<Vec<u8>>) {
    let Ok(head) = file.slice_with_i32_and_i32(0, most as i32) else { return };
    when_settled(head.array_buffer(), move |bytes| {
        then.emit(bytes.map(|bytes| js_sys::Uint8Array::new(&bytes).to_vec()).unwrap_or_default())
    });
}
