//! One language's messages, ours and a host's, as `fluent-bundle` fills them in.

use std::borrow::Cow;
use std::collections::HashSet;
use std::rc::Rc;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use super::hazards::MOST_DIGITS;
use super::{Arg, Language, Phrase, locale};

// A message's <b> and <i> become these marks. Arguments never do, so users' text stays text.
pub(super) const PLAIN: char = '\u{1}';
pub(super) const BOLD: char = '\u{2}';
pub(super) const ITALIC: char = '\u{3}';

pub(super) type Resource = Rc<FluentResource>;
type Bundle = FluentBundle<Resource>;

pub(super) struct Bundles {
    ours: Bundle,
    hosted: Option<Hosted>,
}

/// Both bundles hold the host's messages over ours. The host's use its language's plural rules,
/// and our fallbacks use the rules of the language that they are written in.
struct Hosted {
    ids: HashSet<String>,
    in_its_language: Bundle,
    in_ours: Bundle,
}

impl Bundles {
    pub(super) fn new(language: Language, ours: &Resource, hosted: Option<&Resource>) -> Bundles {
        let id = |entry: &Entry<&str>| match entry {
            Entry::Message(message) => Some(message.id.name.to_owned()),
            _ => None,
        };
        let hosted = hosted.map(|hosted| Hosted {
            ids: hosted.entries().filter_map(id).collect(),
            in_its_language: bundle(language, &[ours, hosted]),
            in_ours: bundle(language.base(), &[ours, hosted]),
        });
        Bundles { ours: bundle(language.base(), &[ours]), hosted }
    }

    pub(super) fn format(&self, Phrase { id, args }: &Phrase) -> String {
        let args: FluentArgs = args.iter().map(|(name, arg)| (*name, self.value(arg))).collect();
        let fill = |bundle: &Bundle| {
            let mut errors = Vec::new();
            let text =
                bundle.format_pattern(bundle.get_message(id)?.value()?, Some(&args), &mut errors);
            errors.is_empty().then(|| text.into_owned())
        };
        let hosted = self.hosted.as_ref().map(|hosted| match hosted.ids.contains(&**id) {
            true => &hosted.in_its_language,
            false => &hosted.in_ours,
        });
        // A host's message that cannot be filled in gives way to ours.
        hosted.and_then(fill).or_else(|| fill(&self.ours)).unwrap_or_else(|| locale::unwritten(id))
    }

    fn value(&self, arg: &Arg) -> FluentValue<'static> {
        match *arg {
            Arg::Text(ref text) => text.replace([PLAIN, BOLD, ITALIC], "").into(),
            Arg::Moment(milliseconds) => locale::write_moment(milliseconds).into(),
            Arg::Phrase(ref inner) => self.format(inner).into(),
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
    let mut bundle = Bundle::new(vec![language.code.parse().unwrap_or_default()]);
    // Unicode isolation marks would end up in file names, spreadsheets and the clipboard.
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(mark_emphasis));
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(write_number(number)),
        _ => None,
    }));
    bundle.add_builtins().expect("a new bundle has no functions");
    // Dates are formatted before they reach a message, so `DATETIME` only passes its argument on.
    let datetime = bundle
        .add_function("DATETIME", |given, _| given.first().cloned().unwrap_or(FluentValue::Error));
    datetime.expect("Fluent has no such function of its own");
    resources.iter().for_each(|&resource| bundle.add_resource_overriding(resource.clone()));
    bundle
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
