//! Text going out to the clipboard or a file, and coming in from a file.

use gloo::file::{Blob, ObjectUrl};
use gloo::utils::{document, window};
use js_sys::Uint8Array;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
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
    download_url(name, &url)?;
    later(60_000, move || drop(url));
    Ok(())
}

pub(super) fn download_url(name: &str, url: &str) -> Result<(), JsValue> {
    let anchor: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
    Ok(())
}

/// Reads each file with its name, but no more than so many bytes in all, so that too much is refused quickly.
pub fn read(files: Vec<File>, mut most: usize, then: Callback<Vec<(String, Vec<u8>)>>) {
    let head = |file: &File| {
        let length = most.min(file.size() as usize);
        most -= length;
        file.slice_with_i32_and_i32(0, length as i32).map(|head| head.array_buffer())
    };
    let heads: Vec<_> = files.iter().map(head).collect();
    spawn_local(async move {
        let mut read = Vec::new();
        for (file, head) in files.iter().zip(heads) {
            let bytes = async { JsFuture::from(head?).await }.await;
            read.push((
                file.name(),
                bytes.map_or(Vec::new(), |own| Uint8Array::new(&own).to_vec()),
            ));
        }
        then.emit(read)
    });
}
