//! The clock, chance, preferences and storage of the browser.

use gloo::utils::window;
use web_sys::Storage;

use super::screen::matches_media;
use crate::model::Device;

pub struct Browser;

/// In a sandbox, even asking for it throws.
fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

impl Device for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn random(&self) -> u64 {
        getrandom::u64().expect("every browser with wasm has a source of chance")
    }

    fn languages(&self) -> Vec<String> {
        window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
    }

    fn reduced_motion(&self) -> bool {
        matches_media("(prefers-reduced-motion: reduce)")
    }

    fn base_url(&self) -> String {
        let url = window().location().href().unwrap_or_default();
        url.split('#').next().unwrap_or_default().into()
    }

    fn is_single_file(&self) -> bool {
        super::loader::is_single_file()
    }

    fn read(&self, key: &str) -> Option<String> {
        storage()?.get_item(key).ok()?
    }

    fn write(&self, key: &str, text: &str) -> bool {
        storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn erase(&self, key: &str) {
        storage().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Some(storage) = storage() else { return Vec::new() };
        (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?).collect()
    }
}
