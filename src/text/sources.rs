//! What a message comes to, with all that it refers to, found without filling it in.
//!
//! `fluent-bundle` limits neither the text that it writes nor the work in a function's arguments, and may
//! panic at its own limit of placeables. So a host's message is filled in only once it has passed here.

use std::collections::{BTreeSet, HashMap};
use std::rc::Rc;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{
    Attribute, CallArguments, Entry, Expression, Identifier, InlineExpression, Pattern,
    PatternElement,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::{Arg, Phrase, say};

/// In bytes: a message as it is written, and again with all that it refers to.
pub(super) const LONGEST_MESSAGE: usize = 20_000;
/// The plural rules overflow at many more.
pub(super) const MOST_DIGITS: u8 = 9;
/// The library's limit.
const MOST_PLACEABLES: usize = 100;

pub type Resource = Rc<FluentResource>;

/// Files of messages, of which each overrides those before it.
pub struct Sources {
    resources: Vec<Resource>,
    /// The file of each id, and its place there. Terms and messages share their ids, as they do in a bundle.
    places: HashMap<String, (usize, usize)>,
}

/// A message in all its variants.
#[derive(Default)]
pub struct Expansion<'a> {
    pub text: String,
    pub variables: BTreeSet<&'a str>,
}

impl Sources {
    pub fn of(resources: &[&Resource]) -> Sources {
        let mut places = HashMap::new();
        for (file, resource) in resources.iter().enumerate() {
            for (place, entry) in resource.entries().enumerate() {
                let id = match entry {
                    Entry::Message(message) => message.id.name,
                    Entry::Term(term) => term.id.name,
                    _ => continue,
                };
                places.insert(id.to_owned(), (file, place));
            }
        }
        Sources { resources: resources.iter().copied().cloned().collect(), places }
    }

    fn entry(&self, id: &str) -> Option<&Entry<&str>> {
        let &(file, place) = self.places.get(id)?;
        self.resources[file].get_entry(place)
    }

    pub fn has(&self, id: &str) -> bool {
        self.places.contains_key(id)
    }

    pub fn is_in_last(&self, id: &str) -> bool {
        self.places.get(id).is_some_and(|(file, _)| file + 1 == self.resources.len())
    }

    /// The ids of the last file's messages, in its order.
    pub fn last_ids(&self) -> impl Iterator<Item = &str> {
        let entries = self.resources.last().into_iter().flat_map(|last| last.entries());
        entries.filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        })
    }

    /// The message, or why it cannot be filled in.
    pub fn expand(&self, id: &str) -> Result<Expansion<'_>, Phrase> {
        let mut walk = Walk { sources: self, found: Expansion::default(), steps: 0 };
        walk.message(id, None, MOST_PLACEABLES)?;
        Ok(walk.found)
    }
}

struct Walk<'a> {
    sources: &'a Sources,
    found: Expansion<'a>,
    steps: usize,
}

/// How many placeables are left after the variant that has most.
type Left = Result<usize, Phrase>;

fn unknown(name: &str) -> Phrase {
    say!("edition-unknown-name", text = Arg::quote(name))
}

fn too_much() -> Phrase {
    say!("edition-endless", most = LONGEST_MESSAGE / 1000, placeables = MOST_PLACEABLES)
}

impl<'a> Walk<'a> {
    fn spend(&mut self, steps: usize) -> Result<(), Phrase> {
        self.steps += steps;
        if self.steps > LONGEST_MESSAGE { Err(too_much()) } else { Ok(()) }
    }

    fn write(&mut self, text: &str) -> Result<(), Phrase> {
        self.spend(text.len()).map(|()| self.found.text.push_str(text))
    }

    fn message(&mut self, id: &str, attribute: Option<&Identifier<&str>>, left: usize) -> Left {
        match self.sources.entry(id) {
            Some(Entry::Message(own)) => {
                self.part(id, own.value.as_ref(), &own.attributes, attribute, left)
            }
            _ => Err(unknown(id)),
        }
    }

    fn term(&mut self, id: &str, attribute: Option<&Identifier<&str>>, left: usize) -> Left {
        let name = format!("-{id}");
        let Some(Entry::Term(own)) = self.sources.entry(id) else { return Err(unknown(&name)) };
        // A term's variables are its own.
        let outer = std::mem::take(&mut self.found.variables);
        let left = self.part(&name, Some(&own.value), &own.attributes, attribute, left);
        self.found.variables = outer;
        left
    }

    /// An entry's value, or the attribute that is wanted.
    fn part(
        &mut self,
        name: &str,
        value: Option<&'a Pattern<&'a str>>,
        attributes: &'a [Attribute<&'a str>],
        wanted: Option<&Identifier<&str>>,
        left: usize,
    ) -> Left {
        self.spend(attributes.len())?;
        let pattern = match wanted {
            None => value.ok_or_else(|| unknown(name))?,
            Some(wanted) => {
                let found = attributes.iter().find(|own| own.id.name == wanted.name);
                &found.ok_or_else(|| unknown(&format!("{name}.{}", wanted.name)))?.value
            }
        };
        self.pattern(pattern, left)
    }

    fn pattern(&mut self, pattern: &'a Pattern<&'a str>, left: usize) -> Left {
        pattern.elements.iter().try_fold(left, |left, element| match element {
            PatternElement::TextElement { value } => self.write(value).map(|()| left),
            PatternElement::Placeable { expression } => self.expression(expression, left),
        })
    }

    fn expression(&mut self, expression: &'a Expression<&'a str>, left: usize) -> Left {
        match expression {
            Expression::Inline(inline) => self.inline(inline, left),
            Expression::Select { selector, variants } => {
                let left = self.inline(selector, left)?;
                let mut each = variants.iter().map(|variant| self.pattern(&variant.value, left));
                each.try_fold(left, |least, own| Ok(least.min(own?)))
            }
        }
    }

    fn inline(&mut self, inline: &'a InlineExpression<&'a str>, left: usize) -> Left {
        self.spend(1)?;
        let left = left.checked_sub(1).ok_or_else(too_much)?;
        match inline {
            InlineExpression::StringLiteral { value } => {
                self.write(&unescape_unicode_to_string(value)).map(|()| left)
            }
            InlineExpression::NumberLiteral { value } if value.len() > MOST_DIGITS.into() => {
                Err(too_many_digits())
            }
            InlineExpression::NumberLiteral { value } => self.write(value).map(|()| left),
            InlineExpression::VariableReference { id } => {
                self.found.variables.insert(id.name);
                Ok(left)
            }
            InlineExpression::MessageReference { id, attribute } => {
                self.message(id.name, attribute.as_ref(), left)
            }
            InlineExpression::TermReference { id, attribute, arguments } => {
                let left =
                    arguments.iter().try_fold(left, |left, own| self.arguments(own, left))?;
                self.term(id.name, attribute.as_ref(), left)
            }
            InlineExpression::FunctionReference { id, arguments } => match id.name {
                "NUMBER" | "DATETIME" if !arguments.positional.is_empty() => {
                    self.arguments(arguments, left)
                }
                name => Err(unknown(&format!("{name}()"))),
            },
            InlineExpression::Placeable { expression } => self.expression(expression, left),
        }
    }

    fn arguments(&mut self, given: &'a CallArguments<&'a str>, left: usize) -> Left {
        let is_modest = |digits: &InlineExpression<&str>| match digits {
            InlineExpression::NumberLiteral { value } => {
                value.parse().is_ok_and(|own: u8| own <= MOST_DIGITS)
            }
            _ => false,
        };
        if given.named.iter().any(|own| own.name.name.ends_with("Digits") && !is_modest(&own.value))
        {
            return Err(too_many_digits());
        }
        let mut all = given.positional.iter().chain(given.named.iter().map(|own| &own.value));
        all.try_fold(left, |left, argument| self.inline(argument, left))
    }
}

fn too_many_digits() -> Phrase {
    say!("edition-digits", most = MOST_DIGITS)
}
