//! The learning platform that has launched a package, as `static/js/scorm.js` presents it.

use wasm_bindgen::prelude::*;

use crate::model::{Enrolment, Report};

#[wasm_bindgen]
extern "C" {
    type Platform;
    #[wasm_bindgen(js_namespace = cloister)]
    fn platform() -> Option<Platform>;
    #[wasm_bindgen(method, js_name = enrolment)]
    fn read(this: &Platform) -> String;
    #[wasm_bindgen(method, js_name = report)]
    fn take(this: &Platform, report: &str) -> bool;
}

pub(super) fn enrolment() -> Option<Enrolment> {
    serde_json::from_str(&platform()?.read()).ok()
}

pub(super) fn report(report: &Report) -> bool {
    let report = serde_json::to_string(report).expect("texts and numbers are JSON");
    platform().is_some_and(|platform| platform.take(&report))
}
