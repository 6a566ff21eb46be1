//! Numbers and dates as each language writes them.

use std::cell::RefCell;

use js_sys::{Array, Date, Function, Intl};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use super::object;
use crate::text::Language;
use crate::text::catalog::{self, Services};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn console_error(what: &str, which: &str);
}

pub const SERVICES: Services =
    Services { number, fault: |id| console_error("Missing message or argument:", id) };

thread_local! {
    /// Making a formatter costs far more than using one.
    static FORMATS: RefCell<Vec<(Language, u8, Function)>> = RefCell::default();
}

fn number(language: Language, value: f64, decimals: u8) -> String {
    let format = FORMATS.with_borrow_mut(|formats| {
        let known = formats.iter().find(|known| (known.0, known.1) == (language, decimals));
        known.map(|known| known.2.clone()).unwrap_or_else(|| {
            let options = object(&[
                ("minimumFractionDigits", decimals.into()),
                ("maximumFractionDigits", decimals.into()),
            ]);
            let format =
                Intl::NumberFormat::new(&Array::of1(&language.code.into()), &options).format();
            formats.push((language, decimals, format.clone()));
            format
        })
    });
    format
        .call1(&JsValue::NULL, &value.into())
        .ok()
        .and_then(|text| text.as_string())
        .unwrap_or_default()
}

/// A moment, given in milliseconds since 1970.
pub fn moment(milliseconds: u64) -> String {
    let options = object(&[("dateStyle", "medium".into()), ("timeStyle", "short".into())]);
    Date::new(&(milliseconds as f64).into())
        .to_locale_string(catalog::language().code, &options)
        .into()
}
