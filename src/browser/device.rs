//! The clock, chance, preferences and storage of the browser.

use std::sync::Once;

use gloo::utils::window;
use web_sys::Storage;

use super::screen::matches_media;
use super::{host, platform, when_settled};
use crate::model::{DAY, Device, Enrolment, Eviction, IN_TAB, Report};
use crate::route::Address;

pub struct Browser;

// Cached: every render asks for these, and they never change while the page is open.
thread_local! {
    static BASE_URL: String = Address::base_of(&window().location().href().unwrap_or_default());
    static EVICTION: Eviction = eviction();
}

fn eviction() -> Eviction {
    // No API reports eviction. Go by the vendor, as every browser on an iPad has Safari's engine.
    let vendor = js_sys::Reflect::get(&window().navigator(), &"vendor".into());
    match vendor.is_ok_and(|vendor| vendor == "Apple Computer, Inc.") {
        true if host::is_on_another_site() => Eviction::OnQuitting,
        true => Eviction::AfterAWeek,
        false => Eviction::Rare,
    }
}

/// In a sandbox, even reading `localStorage` throws.
fn storage(key: &str) -> Option<Storage> {
    if key.starts_with(IN_TAB) { window().session_storage() } else { window().local_storage() }
        .ok()?
}

impl Device for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn today(&self) -> u32 {
        let now = js_sys::Date::new_0();
        ((now.get_time() - now.get_timezone_offset() * 60_000.0) / DAY as f64) as u32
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
        BASE_URL.with(String::clone)
    }

    fn is_single_file(&self) -> bool {
        super::loader::is_single_file()
    }

    fn read(&self, key: &str) -> Option<String> {
        storage(key)?.get_item(key).ok()?
    }

    fn write(&self, key: &str, text: &str) -> bool {
        storage(key).is_some_and(|storage| storage.set_item(key, text).is_ok())
    }

    fn erase(&self, key: &str) {
        storage(key).map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let keys = |storage: Storage| {
            (0..storage.length().unwrap_or(0)).filter_map(move |index| storage.key(index).ok()?)
        };
        ["", IN_TAB].into_iter().filter_map(storage).flat_map(keys).collect()
    }

    /// Firefox prompts the user for this, so it is asked once, and never over a host's page.
    fn ask_to_keep_storage(&self) {
        static ASKED: Once = Once::new();
        ASKED.call_once(|| {
            // Plain http has no `navigator.storage`.
            let manager = window().navigator().storage();
            if !host::is_framed() && !manager.is_undefined() {
                manager.persist().into_iter().for_each(|answer| when_settled(answer, drop));
            }
        });
    }

    fn eviction(&self) -> Eviction {
        EVICTION.with(|eviction| *eviction)
    }

    fn enrolment(&self) -> Option<Enrolment> {
        platform::enrolment()
    }

    fn report(&self, report: &Report) -> bool {
        platform::report(report)
    }
}
