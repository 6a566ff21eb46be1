//! One language's messages, ours and a host's, as `fluent-bundle` fills them in.

use std::borrow::Cow;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentValue, builtins};

use super::marks::{BOLD, ISOLATE, ITALIC, MARKS, PLAIN};
use super::sources::{LONGEST_MESSAGE, MOST_DIGITS};
use super::{Arg, Language, Phrase, Resource, Sources, bidi, locale, order};

type Bundle = FluentBundle<Resource>;

pub(super) struct Bundles {
    ours: Bundle,
    hosted: Option<Hosted>,
}

/// Both bundles hold the host's messages over ours. The host's use its language's plural rules,
/// and our fallbacks use the rules of the language that they are written in.
struct Hosted {
    sources: Sources,
    in_its_language: Bundle,
    in_ours: Bundle,
}

impl Hosted {
    fn fill(&self, id: &str, args: &FluentArgs) -> Option<String> {
        self.sources.expand(id).ok()?;
        let bundle =
            if self.sources.is_in_last(id) { &self.in_its_language } else { &self.in_ours };
        // Phrases nest, so a message that repeated a long argument would grow at each level.
        let given = args.iter().map(|(_, arg)| match arg {
            FluentValue::String(text) => text.len(),
            _ => 0,
        });
        let longest = LONGEST_MESSAGE + given.sum::<usize>();
        fill(bundle, id, args).filter(|text| text.len() <= longest)
    }
}

fn fill(bundle: &Bundle, id: &str, args: &FluentArgs) -> Option<String> {
    let mut errors = Vec::new();
    let text = bundle.format_pattern(bundle.get_message(id)?.value()?, Some(args), &mut errors);
    errors.is_empty().then(|| text.into_owned())
}

impl Bundles {
    pub(super) fn new(language: Language, ours: &Resource, hosted: Option<&Resource>) -> Bundles {
        let hosted = hosted.map(|hosted| Hosted {
            sources: Sources::of(&[ours, hosted]),
            in_its_language: bundle(language, &[ours, hosted]),
            in_ours: bundle(language.base(), &[ours, hosted]),
        });
        Bundles { ours: bundle(language.base(), &[ours]), hosted }
    }

    /// `ordered` is one of the functions of `order`. A message is ordered before it goes into another.
    pub(super) fn format(
        &self,
        Phrase { id, args }: &Phrase,
        ordered: fn(String) -> String,
    ) -> String {
        let args: FluentArgs = args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        // A host's message that cannot be filled in gives way to ours.
        let hosted = self.hosted.as_ref().and_then(|hosted| hosted.fill(id, &args));
        let text = hosted.or_else(|| fill(&self.ours, id, &args));
        text.map_or_else(|| locale::unwritten(id), ordered)
    }

    fn value(&self, arg: &Arg) -> FluentValue<'static> {
        match *arg {
            Arg::Text(ref text) => match bidi::without_controls(&text.replace(MARKS, "")) {
                text if bidi::needs_isolating(&text) => {
                    format!("{ISOLATE}{}{ISOLATE}", order::on_page(text)).into()
                }
                text => text.into(),
            },
            Arg::Moment(milliseconds) => order::apart(locale::write_moment(milliseconds)).into(),
            Arg::Day(day) => order::apart(locale::write_day(day)).into(),
            // A list of numbers runs as its sentence does, and must not be taken for a row.
            Arg::Phrase(ref inner) if inner.id == "list-comma" => {
                self.format(inner, order::as_list).into()
            }
            Arg::Phrase(ref inner) => self.format(inner, order::apart).into(),
            Arg::Capitalised(ref inner) => {
                let words = self.format(inner, order::apart);
                let rest = words.trim_start_matches(order::ISOLATES);
                let mut letters = rest.chars();
                let first = letters.next().into_iter().flat_map(char::to_uppercase);
                let isolates = words[..words.len() - rest.len()].chars();
                isolates.chain(first).chain(letters).collect::<String>().into()
            }
            Arg::Number(number, decimals) => {
                // A plural goes by the number as it is shown, and `[1]` matches only one with no decimals.
                let scale = 10f64.powi(decimals.into());
                let minimum_fraction_digits = (decimals > 0).then_some(decimals.into());
                let options = FluentNumberOptions { minimum_fraction_digits, ..Default::default() };
                FluentNumber::new((number * scale).round() / scale, options).into()
            }
        }
    }
}

fn bundle(language: Language, resources: &[&Resource]) -> Bundle {
    let mut bundle = Bundle::new(vec![language.without_extensions().parse().unwrap_or_default()]);
    // `bidi` isolates arguments instead.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(mark_emphasis));
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(write_number(number)),
        _ => None,
    }));
    for name in ["NUMBER", "DATETIME"] {
        bundle.add_function(name, with_options).expect("a new bundle has no functions");
    }
    resources.iter().for_each(|&resource| bundle.add_resource_overriding(resource.clone()));
    bundle
}

/// Dates and some figures are written before they reach a message. Those are passed on as they are.
fn with_options<'a>(given: &[FluentValue<'a>], options: &FluentArgs) -> FluentValue<'a> {
    match given.first() {
        Some(written @ FluentValue::String(_)) => written.clone(),
        _ => builtins::NUMBER(given, options),
    }
}

fn write_number(FluentNumber { value, options }: &FluentNumber) -> String {
    let most = options.maximum_fraction_digits.unwrap_or(usize::MAX).min(MOST_DIGITS.into());
    locale::write_number(*value, options.minimum_fraction_digits.unwrap_or(0).min(most) as u8)
}

fn mark_emphasis(text: &str) -> Cow<'_, str> {
    if !text.contains('<') {
        return text.into();
    }
    let tags = [("<b>", BOLD), ("<i>", ITALIC), ("</b>", PLAIN), ("</i>", PLAIN)];
    let mark = |text: String, (tag, mark): (&str, char)| text.replace(tag, &mark.to_string());
    tags.into_iter().fold(text.to_owned(), mark).into()
}
