//! The engine's wasm binary. The loader runs it in a worker, or failing that on the page's thread.

use wasm_bindgen::prelude::wasm_bindgen;

/// Answers one JSON request with JSON. On the main thread the search is kept short.
#[wasm_bindgen]
pub fn answer(request: &str, on_main_thread: bool) -> String {
    cloister::engine::answer_json(request, on_main_thread, &js_sys::Date::now)
}

fn main() {}
