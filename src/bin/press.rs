//! The wasm binary that finishes a site. It is apart from the page's, so that no visitor downloads it.

use cloister::ui::site::{self, Folder, Kit};
use js_sys::{Array, Map, Uint8Array};
use wasm_bindgen::prelude::*;

fn folder(map: &Map) -> Folder {
    let mut folder = Folder::new();
    map.for_each(&mut |bytes, path| {
        folder.insert(path.as_string().unwrap_or_default(), Uint8Array::new(&bytes).to_vec());
    });
    folder
}

/// Gives the files that it has written, and as JSON the emblem and the warnings.
#[wasm_bindgen]
pub async fn publish(
    kit: Map,
    assets: String,
    edition: Map,
    address: String,
) -> Result<Array, JsError> {
    let kit = Kit { files: folder(&kit), assets };
    let published = site::publish(&kit, &folder(&edition), &address).await;
    let site::Published { files, emblem, warnings } =
        published.map_err(|cause| JsError::new(&cause))?;
    let written = Map::new();
    for (path, bytes) in files {
        written.set(&path.into(), &Uint8Array::from(&*bytes));
    }
    Ok(Array::of2(&written, &serde_json::to_string(&(emblem, warnings))?.into()))
}

fn main() {
    cloister::ui::serve_intl();
}
