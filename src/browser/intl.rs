//! Numbers and dates as each language writes them.

use std::cell::RefCell;

use js_sys::{Array, Date, Function, Intl};
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::object;
use crate::model::DAY;
use crate::text::Language;
use crate::text::locale::Services;

pub const SERVICES: Services = Services {
    number,
    moment,
    day,
    fault: |id| gloo::console::error!("Missing message or argument:", id),
};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NumberStyle {
    minimum_fraction_digits: u8,
    maximum_fraction_digits: u8,
    /// The boards and the sums have these digits in every language, so no figure has others.
    numbering_system: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct MomentStyle {
    date_style: &'static str,
    time_style: &'static str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct DayStyle {
    date_style: &'static str,
    time_zone: &'static str,
}

thread_local! {
    /// Making a formatter costs far more than using one.
    static FORMATS: RefCell<Vec<(Language, u8, Function)>> = RefCell::default();
}

fn number(language: Language, value: f64, decimals: u8) -> String {
    let format = FORMATS.with_borrow_mut(|formats| {
        let known = formats.iter().find(|known| (known.0, known.1) == (language, decimals));
        known.map(|known| known.2.clone()).unwrap_or_else(|| {
            let options = object(&NumberStyle {
                minimum_fraction_digits: decimals,
                maximum_fraction_digits: decimals,
                numbering_system: "latn",
            });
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

fn moment(language: Language, milliseconds: u64) -> String {
    let options = object(&MomentStyle { date_style: "medium", time_style: "short" });
    Date::new(&(milliseconds as f64).into()).to_locale_string(language.code, &options).into()
}

fn day(language: Language, day: u32) -> String {
    let options = object(&DayStyle { date_style: "medium", time_zone: "UTC" });
    Date::new(&(f64::from(day) * DAY as f64).into())
        .to_locale_string(language.code, &options)
        .into()
}
