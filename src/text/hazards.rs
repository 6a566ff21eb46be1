//! Valid Fluent at which `fluent-bundle` would panic or run away. A host's message that has some gives way to ours.
//!
//! The library stops at 100 placeables. It does not count those in a function's arguments, and it
//! panics if the last is a literal selector or lies directly inside another.

use fluent_syntax::ast::{
    CallArguments, Entry, Expression, InlineExpression, NamedArgument, Pattern, PatternElement,
};
use fluent_syntax::parser::parse_runtime;

/// After the decimal point. The plural rules overflow at many more.
pub(super) const MOST_DIGITS: u8 = 9;

/// The same source, with each such entry overridden by one that cannot be filled in.
pub(super) fn defused(source: &str) -> String {
    let resource = parse_runtime(source).unwrap_or_else(|(resource, _)| resource);
    let mut defused = source.to_owned();
    for entry in &resource.body {
        let (id, value, attributes) = match entry {
            Entry::Message(own) => (own.id.name, own.value.as_ref(), &own.attributes),
            Entry::Term(own) => (own.id.name, Some(&own.value), &own.attributes),
            _ => continue,
        };
        if !value.into_iter().chain(attributes.iter().map(|own| &own.value)).all(is_safe) {
            defused += &format!("\n{id} = {{ $unusable }}");
        }
    }
    defused
}

fn is_safe(pattern: &Pattern<&str>) -> bool {
    use InlineExpression::{NumberLiteral, StringLiteral};
    pattern.elements.iter().all(|element| match element {
        PatternElement::TextElement { .. } => true,
        PatternElement::Placeable { expression: Expression::Inline(inline) } => is_flat(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            !matches!(selector, NumberLiteral { .. } | StringLiteral { .. })
                && is_flat(selector)
                && variants.iter().all(|variant| is_safe(&variant.value))
        }
    })
}

fn is_flat(expression: &InlineExpression<&str>) -> bool {
    match expression {
        InlineExpression::Placeable { .. } => false,
        InlineExpression::FunctionReference { arguments, .. }
        | InlineExpression::TermReference { arguments: Some(arguments), .. } => {
            are_plain(arguments)
        }
        _ => true,
    }
}

fn are_plain(CallArguments { positional, named }: &CallArguments<&str>) -> bool {
    let is_modest = |NamedArgument { name, value }: &NamedArgument<&str>| match value {
        InlineExpression::NumberLiteral { value } if name.name.ends_with("Digits") => {
            value.parse().is_ok_and(|digits: u8| digits <= MOST_DIGITS)
        }
        InlineExpression::NumberLiteral { value } => value.len() <= MOST_DIGITS.into(),
        other => matches!(other, InlineExpression::StringLiteral { .. }),
    };
    positional.iter().all(|given| matches!(given, InlineExpression::VariableReference { .. }))
        && named.iter().all(is_modest)
}
