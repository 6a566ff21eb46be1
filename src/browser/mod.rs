//! The browser: what the model asks for is done here, and what happens is reported from here.

mod announcer;
mod device;
pub mod dom;
pub mod edition;
pub mod edition_form;
mod effects;
pub mod events;
pub mod files;
pub mod focus;
pub mod history;
pub mod host;
pub mod intl;
pub mod keepsake;
pub mod loader;
mod platform;
mod presses;
mod relay;
pub mod screen;
mod sound;

pub use device::Browser;
pub use effects::Runtime;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, spawn_local};

use crate::model::Action;

/// Hands an action to the model.
pub type Dispatch = yew::Callback<Action>;

/// Calls back with a promise's value, or with `None` if it is rejected.
fn when_settled(promise: js_sys::Promise, then: impl FnOnce(Option<JsValue>) + 'static) {
    let then: Box<dyn FnOnce(_)> = Box::new(then);
    spawn_local(async { then(JsFuture::from(promise).await.ok()) });
}

/// Calls back after a while, and cannot be cancelled. A gloo timer that is forgotten is never freed.
fn later(milliseconds: u32, then: impl FnOnce() + 'static) {
    let then: Box<dyn FnOnce()> = Box::new(then);
    spawn_local(async move {
        gloo::timers::future::TimeoutFuture::new(milliseconds).await;
        then()
    });
}

/// A plain object with the fields of a Rust value.
fn object(value: &impl serde::Serialize) -> js_sys::Object {
    use gloo::utils::format::JsValueSerdeExt;
    <JsValue as JsValueSerdeExt>::from_serde(value).unwrap_or_default().unchecked_into()
}
