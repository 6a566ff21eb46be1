//! What the form for an edition needs of the browser: a verdict on its pictures, room for its files, and the whole site.

use js_sys::{Map, Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use yew::Callback;

use super::{edition, files};
use crate::model::edition::{Draft, Files, Found, Upload, picture};

#[wasm_bindgen(js_namespace = cloister)]
extern "C" {
    #[wasm_bindgen(js_name = isPicture)]
    fn is_picture(bytes: Uint8Array, media_type: &str) -> Promise;
    fn shrink(bytes: Uint8Array, media_type: &str, most: usize) -> Promise;
    #[wasm_bindgen(js_name = keepDraftFiles)]
    fn keep_draft_files(files: Map);
    #[wasm_bindgen(js_name = draftFiles)]
    fn draft_files() -> Promise;
    #[wasm_bindgen(js_name = packSite)]
    fn pack_site(edition: Map, hosted_logo: Option<&str>) -> Promise;
}

/// Whether it begins as a picture does, and yet this browser cannot show it.
async fn is_damaged(bytes: &[u8]) -> bool {
    match picture::media_type(bytes).filter(|_| bytes.len() <= picture::LARGEST) {
        Some(kind) => JsFuture::from(is_picture(bytes.into(), kind)).await == Ok(JsValue::FALSE),
        None => false,
    }
}

/// A JPEG or a PNG that is too large, scaled down to fit.
async fn shrunk(bytes: &[u8]) -> Option<Vec<u8>> {
    let kind =
        picture::media_type(bytes).filter(|kind| matches!(*kind, "image/jpeg" | "image/png"))?;
    if !(picture::LARGEST + 1..=picture::LARGEST_PHOTO).contains(&bytes.len()) {
        return None;
    }
    let small = JsFuture::from(shrink(bytes.into(), kind, picture::LARGEST)).await.ok()?;
    Some(Uint8Array::new(&small).to_vec())
}

/// Passes on a picture. A damaged one is emptied, so that the model sees that it is none.
pub fn vet((name, bytes): Upload, then: Callback<Upload>) {
    spawn_local(async move {
        let mut bytes = shrunk(&bytes).await.unwrap_or(bytes);
        // So much shows that it is too large, and the form need not keep the rest.
        bytes.truncate(picture::LARGEST + 1);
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

fn map_of<'a>(files: impl Iterator<Item = (&'a str, impl AsRef<[u8]>)>) -> Map {
    let map = Map::new();
    for (path, bytes) in files {
        map.set(&path.into(), &Uint8Array::from(bytes.as_ref()));
    }
    map
}

pub(super) async fn download_site(draft: &Draft, is_logo_hosted: bool) -> Result<(), String> {
    let edition = map_of(draft.contents().into_iter().filter(|_| !draft.is_empty()));
    let packed =
        JsFuture::from(pack_site(edition, is_logo_hosted.then_some(draft.file.logo.trim()))).await;
    let saved = packed
        .and_then(|zip| files::download("cloister-site.zip", &Uint8Array::new(&zip).to_vec()));
    saved.map_err(|error| error.unchecked_into::<js_sys::Error>().message().into())
}

pub(super) fn keep_files(files: &Files) {
    keep_draft_files(map_of(
        files.iter().filter_map(|(path, bytes)| Some((&**path, bytes.as_deref()?))),
    ))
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
