//! The browser: what the model asks for is done here, and what happens is reported from here.

mod device;
mod effects;
pub mod files;
pub mod host;
pub mod intl;
pub mod loader;
mod sound;
pub mod window;

pub use device::Browser;
pub use effects::Runtime;

use wasm_bindgen::JsValue;

use crate::model::Action;

/// Hands an action to the model.
pub type Send = fn(Action);

/// Calls back with a promise's value, or with `None` if it is rejected.
fn when_settled(promise: js_sys::Promise, then: Box<dyn FnOnce(Option<JsValue>)>) {
    wasm_bindgen_futures::spawn_local(async {
        then(wasm_bindgen_futures::JsFuture::from(promise).await.ok())
    });
}

/// A plain object with these fields.
fn object(fields: &[(&str, JsValue)]) -> js_sys::Object {
    let object = js_sys::Object::new();
    for (name, value) in fields {
        js_sys::Reflect::set(&object, &(*name).into(), value).ok();
    }
    object
}
