//! What the form for an edition needs of the browser: a verdict on its pictures, and room for its files.

use js_sys::{Map, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::edition;
use crate::model::edition::{Draft, Files, Found, Upload, picture};

#[wasm_bindgen(js_namespace = cloister)]
extern "C" {
    #[wasm_bindgen(js_name = isPicture)]
    fn is_picture(bytes: Uint8Array, media_type: &str) -> Promise;
    #[wasm_bindgen(js_name = keepDraftFiles)]
    fn keep_draft_files(files: Map);
    #[wasm_bindgen(js_name = draftFiles)]
    fn draft_files() -> Promise;
}

/// Whether it begins as a picture does, and yet this browser cannot show it.
async fn is_damaged(bytes: &[u8]) -> bool {
    match picture::media_type(bytes).filter(|_| bytes.len() <= picture::LARGEST) {
        Some(kind) => JsFuture::from(is_picture(bytes.into(), kind)).await == Ok(JsValue::FALSE),
        None => false,
    }
}

/// Passes on a picture. A damaged one is emptied, so that the model sees that it is none.
pub fn vet((name, bytes): Upload, then: Callback<Upload>) {
    spawn_local(async move {
        then.emit((name, if is_damaged(&bytes).await { Vec::new() } else { bytes }))
    })
}

/// The site's edition, with its pictures vetted likewise.
pub(super) async fn present() -> Option<Found> {
    let mut found = edition::present(true).await?;
    if let Ok((Draft { file, files }, _)) = &mut found {
        for path in file.picture_paths() {
            if let Some(Some(bytes)) = files.get_mut(path)
                && is_damaged(bytes).await
            {
                *bytes = Default::default();
            }
        }
    }
    Some(found)
}

pub(super) fn keep_files(files: &Files) {
    let map = Map::new();
    for (path, bytes) in files.iter().filter_map(|(path, bytes)| Some((path, bytes.as_deref()?))) {
        map.set(&path.into(), &Uint8Array::from(bytes));
    }
    keep_draft_files(map)
}

pub(super) async fn kept_files() -> Files {
    let mut files = Files::new();
    if let Ok(map) = JsFuture::from(draft_files()).await.and_then(JsCast::dyn_into::<Map>) {
        map.for_each(&mut |bytes, path| {
            let bytes = Uint8Array::new(&bytes).to_vec().into();
            files.insert(path.as_string().unwrap_or_default(), Some(bytes));
        });
    }
    files
}
