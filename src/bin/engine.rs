//! The engine's wasm binary. The loader runs it in a worker, or failing that on the page's thread.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one JSON request with JSON. `cramped` means that it runs on the page's thread, so must be quick.
#[wasm_bindgen]
pub fn answer(request: &str, cramped: bool) -> String {
    cloister::engine::answer_json(request, cramped, &js_sys::Date::now)
}

fn main() {}
