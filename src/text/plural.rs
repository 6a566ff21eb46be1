//! The plural category of a number shown with so many decimals: `one`, `other` and so on.

use super::Language;

/// A browser has the rules already, so the page need not carry them.
#[cfg(target_arch = "wasm32")]
pub(super) fn category(language: Language, number: f64, decimals: u8) -> String {
    use std::cell::RefCell;

    use js_sys::{Array, Intl::PluralRules, Object, Reflect};

    thread_local! {
        static RULES: RefCell<Vec<((Language, u8), PluralRules)>> = RefCell::default();
    }
    RULES.with_borrow_mut(|known| {
        let place = known.iter().position(|(key, _)| *key == (language, decimals));
        let place = place.unwrap_or_else(|| {
            let options = Object::new();
            for name in ["minimumFractionDigits", "maximumFractionDigits"] {
                Reflect::set(&options, &name.into(), &decimals.into()).ok();
            }
            let rules = PluralRules::new(&Array::of1(&language.code.into()), &options);
            known.push(((language, decimals), rules));
            known.len() - 1
        });
        known[place].1.select(number).into()
    })
}

#[cfg(not(target_arch = "wasm32"))]
pub(super) fn category(language: Language, number: f64, decimals: u8) -> String {
    use intl_pluralrules::{PluralRuleType, PluralRules};

    let code = language.code.split('-').next().unwrap_or_default();
    let known = PluralRules::get_locales(PluralRuleType::CARDINAL);
    let locale = known.into_iter().find(|locale| *locale == code);
    let rules =
        locale.and_then(|locale| PluralRules::create(locale, PluralRuleType::CARDINAL).ok());
    let shown = format!("{number:.0$}", usize::from(decimals));
    let category = rules.and_then(|rules| rules.select(shown.as_str()).ok());
    category.map_or("other".into(), |category| format!("{category:?}").to_lowercase())
}
