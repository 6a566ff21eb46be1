//! The browser: what the model asks for is done here, and what happens is reported from here.

mod device;
pub mod dom;
mod effects;
pub mod events;
pub mod files;
pub mod history;
pub mod host;
pub mod intl;
pub mod loader;
pub mod screen;
mod sound;

pub use device::Browser;
pub use effects::Runtime;

use wasm_bindgen::prelude::*;

use crate::model::Action;

/// Hands an action to the model.
pub type Send = fn(Action);

/// Calls back with a promise's value, or with `None` if it is rejected.
fn when_settled(promise: js_sys::Promise, then: Box<dyn FnOnce(Option<JsValue>)>) {
    wasm_bindgen_futures::spawn_local(async {
        then(wasm_bindgen_futures::JsFuture::from(promise).await.ok())
    });
}

/// Calls back after a while, and cannot be cancelled. A gloo timer that is forgotten is never freed.
pub fn later(milliseconds: i32, then: Box<dyn FnOnce()>) {
    let callback = Closure::once_into_js(then);
    gloo::utils::window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(
            callback.unchecked_ref(),
            milliseconds,
        )
        .ok();
}

/// A plain object with these fields.
fn object(fields: &[(&str, JsValue)]) -> js_sys::Object {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        js_sys::Reflect::set(&object, &(*name).into(), value).ok();
    }
    object
}
