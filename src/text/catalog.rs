//! The messages that have been loaded, and the language in use.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::{Arg, Language, Phrase};

// A message's <b> and <i> become these marks. Arguments never do, so users' text stays text.
pub(super) const PLAIN: char = '\u{1}';
pub(super) const BOLD: char = '\u{2}';
pub(super) const ITALIC: char = '\u{3}';

/// What the platform does for the catalog.
#[derive(Clone, Copy)]
pub struct Services {
    /// Writes a number with so many decimals. Fluent itself does not localise numbers.
    pub number: fn(Language, f64, u8) -> String,
    /// Is told the id of a message that is missing or lacks an argument.
    pub fault: fn(&str),
}

thread_local! {
    static BUNDLES: RefCell<Vec<(Language, FluentBundle<FluentResource>)>> = RefCell::default();
    static LANGUAGE: Cell<Language> = const { Cell::new(Language::ENGLISH) };
    static SERVICES: Cell<Option<Services>> = const { Cell::new(None) };
}

pub fn serve(services: Services) {
    SERVICES.set(Some(services));
}

pub fn language() -> Language {
    LANGUAGE.get()
}

pub fn select(language: Language) {
    LANGUAGE.set(language);
}

/// Adds one file of messages. `false` if it is not Fluent, as when a host answers with a web page.
pub fn add(language: Language, source: String) -> bool {
    let Ok(resource) = FluentResource::try_new(source) else { return false };
    BUNDLES.with_borrow_mut(|bundles| {
        let place = bundles.iter().position(|(known, _)| *known == language).unwrap_or_else(|| {
            let mut bundle = FluentBundle::new(vec![language.code.parse().unwrap_or_default()]);
            bundle.set_use_isolating(false);
            bundle.set_transform(Some(mark_emphasis));
            bundle.set_formatter(Some(|value, _| write_number(value)));
            bundles.push((language, bundle));
            bundles.len() - 1
        });
        bundles[place].1.add_resource_overriding(resource);
    });
    true
}

fn mark_emphasis(text: &str) -> Cow<'_, str> {
    if !text.contains('<') {
        return text.into();
    }
    let tags = [("<b>", BOLD), ("<i>", ITALIC), ("</b>", PLAIN), ("</i>", PLAIN)];
    let mark =
        |text: String, (tag, mark): (&str, char)| text.replace(tag, mark.encode_utf8(&mut [0; 4]));
    tags.into_iter().fold(text.to_owned(), mark).into()
}

fn write_number(value: &FluentValue) -> Option<String> {
    let FluentValue::Number(FluentNumber { value, options }) = value else { return None };
    match options.minimum_fraction_digits.unwrap_or(0) {
        // Every language writes these alike, and a board has hundreds of them.
        0 if (0.0..1000.0).contains(value) => Some((value.round() as u16).to_string()),
        decimals => Some((SERVICES.get()?.number)(language(), *value, decimals as u8)),
    }
}

pub(super) fn format(phrase: &Phrase) -> String {
    let mut args = FluentArgs::new();
    for (name, arg) in &phrase.args {
        let value: FluentValue = match arg {
            Arg::Text(text) => text.replace([PLAIN, BOLD, ITALIC], "").into(),
            Arg::Phrase(inner) => format(inner).into(),
            Arg::Number(value, decimals) => {
                let minimum_fraction_digits = (*decimals > 0).then_some(usize::from(*decimals));
                let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
                FluentValue::Number(FluentNumber::new(*value, options))
            }
        };
        args.set(*name, value);
    }
    let written = BUNDLES.with_borrow(|bundles| {
        let (_, bundle) = bundles.iter().find(|(known, _)| *known == language())?;
        let mut errors = Vec::new();
        let text = bundle.format_pattern(
            bundle.get_message(&phrase.id)?.value()?,
            Some(&args),
            &mut errors,
        );
        errors.is_empty().then(|| text.into_owned())
    });
    written.unwrap_or_else(|| {
        SERVICES.get().inspect(|services| (services.fault)(&phrase.id));
        phrase.id.to_string()
    })
}
