//! Buttons and fields.

use super::art::icon;
use super::link::link;
use super::markup::{Content, El, el};
use crate::model::Action;
use crate::text::{Phrase, say};

/// The one vermilion plaque.
pub fn primary(label: Phrase, action: Action) -> El {
    el("button.primary").on_click(action).child(label)
}

pub fn secondary(label: Phrase, action: Action) -> El {
    el("button.secondary").on_click(action).child(label)
}

/// The first choice is the primary one.
pub fn choices(choices: Vec<(Phrase, Action)>) -> El {
    let button = |(place, (label, action))| {
        if place == 0 { primary(label, action) } else { secondary(label, action) }
    };
    el("div.choices").children(choices.into_iter().enumerate().map(button))
}

/// An icon with its words. Without an action it is dimmed, but keeps its place and the focus.
pub fn tool(name: &str, label: Phrase, action: Option<Action>) -> El {
    let button = el("button.quiet").child(icon(name)).child(el("span").child(label));
    match action {
        Some(action) => button.on_click(action),
        None => button.attr("aria-disabled", "true"),
    }
}

/// A [`tool`] whose words only a screen reader gets.
pub fn icon_button(name: &str, label: Phrase, action: Option<Action>) -> El {
    let title = label.plain();
    tool(name, label, action).class("wordless").set("title", title)
}

/// A link that looks like a [`tool`].
pub fn tool_link(name: &str, label: Phrase, route: &str) -> Option<El> {
    Some(link(route)?.class("quiet").child(icon(name)).child(el("span").child(label)))
}

pub fn text_link(label: Phrase, route: &str) -> Option<El> {
    Some(link(route)?.class("quiet").child(label))
}

/// A control under its label.
pub fn field(label: Phrase, control: impl Content) -> El {
    el("label.field").child(el("span.caption").child(label)).child(control)
}

/// Several controls under one label.
pub fn group(label: Phrase, controls: El) -> El {
    el("div.field")
        .attr("role", "group")
        .label(label.clone())
        .child(el("span.caption").silent().child(label))
        .child(controls)
}

pub fn text_input(value: &str, changed: Box<dyn Fn(String) -> Action>) -> El {
    let input =
        el("input").attr("type", "text").attr("autocomplete", "off").attr("autocapitalize", "off");
    input.attr("spellcheck", "false").value(value).on_input(changed)
}

pub fn number_input(value: &str, changed: Box<dyn Fn(String) -> Action>) -> El {
    text_input(value, changed).attr("inputmode", "numeric")
}

pub fn select(
    options: Vec<(String, Phrase)>,
    current: &str,
    changed: Box<dyn Fn(String) -> Action>,
) -> El {
    let option = |(value, label): (String, Phrase)| {
        el("option").selected(value == current).set("value", value).child(label.plain())
    };
    el("select").on_input(changed).children(options.into_iter().map(option))
}

/// A button that is on or off. A row of them in `div.segments` chooses one.
pub fn toggle(label: impl Content, on: bool, action: Action) -> El {
    el("button.toggle").pressed(on).on_click(action).child(label)
}

/// Why something was refused.
pub fn problem(cause: Option<Phrase>) -> El {
    el("p.problem").attr("role", "alert").child(cause)
}

/// Text to take away. It can always be selected, as a host may forbid the clipboard.
pub fn takeaway(label: Phrase, text: &str, rows: &'static str) -> El {
    field(label, el("textarea.code").attr("readonly", "").attr("rows", rows).value(text))
}

/// What came of the last try at the clipboard.
pub fn copy_report(copied: Option<bool>) -> El {
    let report = copied.map(|worked| if worked { say!("copy-done") } else { say!("copy-refused") });
    el("p.report").attr("aria-live", "polite").child(report)
}

/// First, previous, next and last of `count` turns, with `shown` in view.
pub fn stepper(shown: usize, count: usize, view: fn(usize) -> Action) -> El {
    let step = |name, label, to: usize| icon_button(name, label, (to != shown).then(|| view(to)));
    el("div.stepper")
        .child(step("first", say!("step-first"), 0))
        .child(step("back", say!("step-back"), shown.saturating_sub(1)))
        .child(step("forward", say!("step-forward"), count.min(shown + 1)))
        .child(step("last", say!("step-last"), count))
}
