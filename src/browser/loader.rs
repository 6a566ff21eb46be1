//! The loader in `static/js`, which fetches every asset and runs the engine.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = cloister)]
extern "C" {
    /// An asset, by its path under `static/`.
    pub(super) fn text(path: &str) -> Promise;
    pub(super) fn ask(request: &str) -> Promise;
    pub(super) fn cancel();
    #[wasm_bindgen(js_name = onUpdate)]
    pub(super) fn on_update(callback: &JsValue);
    #[wasm_bindgen(js_name = applyUpdate)]
    pub(super) fn apply_update();
    #[wasm_bindgen(js_name = applyStyles)]
    pub(super) fn apply_styles(styles: &str);
    #[wasm_bindgen(js_name = markTone)]
    pub fn mark_tone(picture: &web_sys::HtmlElement);
    #[wasm_bindgen(js_name = saveFigure)]
    pub fn save_figure(paper: &web_sys::Element, caption: &str, name: &str, format: &str);
    /// The text of `cloister.html`.
    #[wasm_bindgen(js_name = wholePage)]
    pub(super) fn whole_page() -> Promise;
    #[wasm_bindgen(js_name = isKeptOffline)]
    pub(super) fn is_kept_offline() -> bool;
    #[wasm_bindgen(js_name = isCompressed)]
    pub(super) fn is_compressed() -> Promise;
    pub(super) fn missing(path: &str);
    pub fn started();
    pub fn fail(message: &str);
    #[wasm_bindgen(thread_local_v2, js_name = singleFile)]
    static SINGLE_FILE: JsValue;
}

pub(super) fn is_single_file() -> bool {
    SINGLE_FILE.with(JsValue::is_truthy)
}

/// The two files of a SCORM package: the whole page, and the script that goes before it.
pub async fn package_parts() -> Option<(String, String)> {
    let read = async |text: Promise| JsFuture::from(text).await.ok()?.as_string();
    Some((read(whole_page()).await?, read(text("js/scorm.js")).await?))
}
