//! A host's own edition: which copy of it is shown, and when. `static/js/folders.js` fetches and keeps its files.

use std::pin::pin;
use std::rc::Rc;

use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::{Browser, loader};
use crate::model::Device;
use crate::model::edition::{Draft, Edition, EditionFile, FILE_NAME, Files, Found, Relay};

/// How long the first screen waits for a host that does not say whether it has an edition.
const TIMEOUT_MS: u32 = 5_000;
/// A later visit that found no edition before heeds only an answer that has already arrived.
const RETURNING_TIMEOUT_MS: u32 = 10;
/// How often to re-read the edition, since a gallery screen is never reloaded.
const RENEW_EVERY_MS: u32 = 15 * 60 * 1000;

#[wasm_bindgen]
extern "C" {
    /// A place that may hold an edition's files.
    type Folder;
    /// The host's folder, then the cache.
    #[wasm_bindgen(js_namespace = cloister, js_name = editionFolders)]
    fn edition_folders() -> Vec<Folder>;
    #[wasm_bindgen(method)]
    fn read(this: &Folder, path: &str) -> Promise;
    #[wasm_bindgen(method)]
    fn address(this: &Folder, path: &str) -> String;
    #[wasm_bindgen(method)]
    fn keep(this: &Folder);
}

/// Gives the first screen's edition, which is the ordinary one if the host has none, and then each later one.
pub async fn follow(mut show: impl FnMut(Rc<Edition>)) {
    let mut show = |edition: Option<Edition>| {
        let edition = edition.unwrap_or_default();
        loader::apply_styles(&edition.styles);
        show(edition.into())
    };
    let mut folders = edition_folders();
    let first = first(&folders).await;
    let mut has_had_one = first.is_some();
    show(first);
    loop {
        // Without a network, what is shown stays.
        if let Ok(present) = read(&folders[0], true).await {
            has_had_one |= present.is_some();
            if has_had_one {
                show(present);
                folders[0].keep();
            }
        }
        TimeoutFuture::new(RENEW_EVERY_MS).await;
        folders = edition_folders();
    }
}

/// The edition for the first screen: the cached one, or else the host's without its pictures.
async fn first(folders: &[Folder]) -> Option<Edition> {
    if let Some(cache) = folders.get(1) {
        if let Ok(Some(edition)) = read(cache, true).await {
            return Some(edition);
        }
        if loader::is_kept_offline() {
            within(RETURNING_TIMEOUT_MS, bytes(&folders[0], FILE_NAME)).await?;
        }
    }
    within(TIMEOUT_MS, read(&folders[0], false)).await
}

/// What is found in time. A failure counts as nothing.
async fn within<T>(
    milliseconds: u32,
    finding: impl Future<Output = Result<Option<T>, JsValue>>,
) -> Option<T> {
    match select(pin!(finding), TimeoutFuture::new(milliseconds)).await {
        Either::Left((found, _)) => found.ok()?,
        Either::Right(_) => None,
    }
}

async fn read(folder: &Folder, with_pictures: bool) -> Result<Option<Edition>, JsValue> {
    let found = find(folder, with_pictures).await?;
    Ok(found.map(|found| edition(found, &|path| folder.address(path))))
}

/// A faulty edition is read as the ordinary one.
fn edition(found: Found, address: &dyn Fn(&str) -> String) -> Edition {
    let edition = found.and_then(|(own, _)| Edition::of(&own.file, &own.files, address));
    edition.unwrap_or_default().on_site(&Browser.base_url())
}

async fn bytes(folder: &Folder, path: &str) -> Result<Option<Rc<[u8]>>, JsValue> {
    let bytes = JsFuture::from(folder.read(path)).await?;
    Ok(bytes.dyn_ref::<Uint8Array>().map(|bytes| bytes.to_vec().into()))
}

/// Fails if the host cannot be asked.
async fn find(folder: &Folder, with_pictures: bool) -> Result<Option<Found>, JsValue> {
    let (file, json) = match bytes(folder, FILE_NAME).await?.map(|own| EditionFile::read(&own)) {
        Some(Ok(read)) => read,
        Some(Err(fault)) => return Ok(Some(Err(fault))),
        None => return Ok(None),
    };
    let mut files = Files::new();
    for path in file.message_paths() {
        files.insert(path.into(), bytes(folder, path).await?);
    }
    for path in file.picture_paths().into_iter().filter(|_| with_pictures) {
        // A picture that cannot be fetched just now may still be in the cache.
        files.extend(bytes(folder, path).await.map(|bytes| (path.into(), bytes)));
    }
    Ok(Some(Ok((Draft { file, files }, json))))
}

/// The host's current edition or, without a network, the cached one.
pub(super) async fn present(with_pictures: bool) -> Option<Found> {
    for folder in edition_folders() {
        if let Ok(found) = find(&folder, with_pictures).await {
            return found;
        }
    }
    None
}

pub(super) async fn relay() -> Option<Relay> {
    edition(present(false).await?, &str::to_owned).relay
}
