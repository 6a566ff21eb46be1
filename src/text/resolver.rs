//! Fills in a Fluent message: its variables, selectors and references to other messages.
//!
//! `fluent-bundle` does this too, but brings every language's plural rules and float parsing into
//! the download. `tests/resolver.rs` holds the two together on every message.

use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::{parser, unicode};

use super::catalog::{self, BOLD, ITALIC, PLAIN};
use super::{Arg, plural};

type Source = &'static str;
type Args<'a> = &'a [(&'static str, Arg)];

/// Messages that refer to each other in a circle end here.
const DEEPEST_REFERENCE: u8 = 8;

/// The messages of one language, by id.
#[derive(Default)]
pub(super) struct Messages(HashMap<Source, Pattern<Source>>);

impl Messages {
    /// `false` if the file is not Fluent.
    pub(super) fn add(&mut self, source: Source) -> bool {
        let Ok(resource) = parser::parse_runtime(source) else { return false };
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            self.0.extend(message.value.map(|pattern| (message.id.name, pattern)));
        }
        true
    }

    /// `None` if a message or an argument is missing, or the message uses terms or functions.
    pub(super) fn format(&self, id: &str, args: Args) -> Option<String> {
        self.fill(self.pattern(id)?, args, 0)
    }

    fn pattern(&self, id: &str) -> Option<&Pattern<Source>> {
        self.0.get(id)
    }

    fn fill(&self, pattern: &Pattern<Source>, args: Args, depth: u8) -> Option<String> {
        let mut text = String::new();
        for element in &pattern.elements {
            text += &match element {
                PatternElement::TextElement { value } => mark_emphasis(value),
                PatternElement::Placeable { expression } => {
                    self.resolve(expression, args, depth)?
                }
            };
        }
        Some(text)
    }

    fn resolve(&self, expression: &Expression<Source>, args: Args, depth: u8) -> Option<String> {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        let arg = |name| args.iter().rfind(|(known, _)| *known == name).map(|(_, arg)| arg);
        match expression {
            Expression::Inline(VariableReference { id }) => Some(write(arg(id.name)?)),
            Expression::Inline(StringLiteral { value }) => {
                Some(unicode::unescape_unicode_to_string(value).into())
            }
            Expression::Inline(MessageReference { id, attribute: None })
                if depth < DEEPEST_REFERENCE =>
            {
                self.fill(self.pattern(id.name)?, args, depth + 1)
            }
            Expression::Select { selector: VariableReference { id }, variants } => {
                let arg = arg(id.name)?;
                let chosen = variants.iter().find(|variant| selects(arg, &variant.key));
                let variant = chosen.or(variants.iter().find(|variant| variant.default))?;
                self.fill(&variant.value, args, depth)
            }
            _ => None,
        }
    }
}

fn write(arg: &Arg) -> String {
    match arg {
        Arg::Text(text) => text.replace([PLAIN, BOLD, ITALIC], ""),
        Arg::Moment(milliseconds) => catalog::write_moment(*milliseconds),
        Arg::Phrase(inner) => catalog::format(inner),
        Arg::Number(value, decimals) => catalog::write_number(*value, *decimals),
    }
}

fn selects(arg: &Arg, key: &VariantKey<Source>) -> bool {
    match (arg, key) {
        (Arg::Number(number, decimals), VariantKey::NumberLiteral { value }) => {
            *decimals == 0 && value.parse().is_ok_and(|key: u32| f64::from(key) == *number)
        }
        (Arg::Number(number, decimals), VariantKey::Identifier { name }) => {
            plural::category(catalog::language(), *number, *decimals) == *name
        }
        (_, VariantKey::Identifier { name }) => write(arg) == *name,
        (_, VariantKey::NumberLiteral { .. }) => false,
    }
}

fn mark_emphasis(text: &str) -> String {
    if !text.contains('<') {
        return text.into();
    }
    let tags = [("<b>", BOLD), ("<i>", ITALIC), ("</b>", PLAIN), ("</i>", PLAIN)];
    let mark =
        |text: String, (tag, mark): (&str, char)| text.replace(tag, mark.encode_utf8(&mut [0; 4]));
    tags.into_iter().fold(text.to_owned(), mark)
}
