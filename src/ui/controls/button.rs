//! Buttons. Most are given an action, which compares equal from one drawing to the next.

use yew::prelude::*;

use crate::model::Action;
use crate::text::{Phrase, say};
use crate::ui::art;
use crate::ui::context::{sends, use_dispatch};
use crate::ui::static_page::use_static_page;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct ButtonProps {
    /// Without an action the button is dimmed, but keeps its place and the focus.
    pub action: Option<Action>,
    #[prop_or_default]
    pub class: Classes,
    /// The `aria-label`, which a screen reader says in place of the content.
    #[prop_or_default]
    pub name: Option<Phrase>,
    #[prop_or_default]
    pub title: Option<Phrase>,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub expanded: Option<bool>,
    /// It stands for the step in view.
    #[prop_or_default]
    pub current: bool,
    /// The focus comes here when the control that had it goes.
    #[prop_or_default]
    pub resting: bool,
    #[prop_or_default]
    pub children: Html,
}

/// The class `primary` marks the main button, and `secondary` any other. With no class it is unstyled.
#[function_component]
pub fn Button(props: &ButtonProps) -> Html {
    let (dispatch, plain) = (use_dispatch(), use_plain());
    // With no script, it leads to where it works.
    if let Some(page) = use_static_page() {
        let href = page.link_into_app(match &props.action {
            Some(Action::SetOptions(route)) => route,
            _ => &page.route,
        });
        return html! { <a class={props.class.clone()} {href}>{props.children.clone()}</a> };
    }
    html! {
        <button
            class={props.class.clone()}
            onclick={props.action.clone().map(|action| sends(&dispatch, action))}
            title={props.title.clone().map(plain)}
            aria-label={props.name.clone().map(plain)}
            aria-disabled={props.action.is_none().then_some("true")}
            aria-pressed={props.pressed.map(|pressed| pressed.to_string())}
            aria-expanded={props.expanded.map(|expanded| expanded.to_string())}
            aria-current={props.current.then_some("step")}
            data-resting-focus={props.resting.then_some("")}
        >
            {props.children.clone()}
        </button>
    }
}

pub fn primary(label: Phrase, action: impl Into<Action>) -> Html {
    worded("primary", label, action.into())
}

pub fn secondary(label: Phrase, action: impl Into<Action>) -> Html {
    worded("secondary", label, action.into())
}

pub fn quiet(label: Phrase, action: impl Into<Action>) -> Html {
    worded("quiet", label, action.into())
}

fn worded(class: &'static str, label: Phrase, action: Action) -> Html {
    html! { <Button {class} {action}>{label}</Button> }
}

#[derive(Properties, PartialEq)]
pub struct ChoicesProps {
    /// The first is the primary one.
    pub choices: Vec<(Phrase, Action)>,
    #[prop_or_default]
    pub takes_focus: bool,
    /// The page has its primary button elsewhere.
    #[prop_or_default]
    pub all_secondary: bool,
    #[prop_or_default]
    pub children: Html,
}

#[function_component]
pub fn Choices(
    ChoicesProps { choices, takes_focus, all_secondary, children }: &ChoicesProps,
) -> Html {
    let classes =
        (!all_secondary).then_some("primary").into_iter().chain(std::iter::repeat("secondary"));
    let buttons =
        classes.zip(choices.clone()).map(|(class, (label, action))| worded(class, label, action));
    html! {
        <div class="choices" data-takes-focus={takes_focus.then_some("")}>
            <>{for buttons}</>
            {children.clone()}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct ToolProps {
    pub icon: &'static str,
    pub label: Phrase,
    pub action: Option<Action>,
    /// Only a screen reader, and a pointer that hovers, get its words.
    #[prop_or_default]
    pub wordless: bool,
    #[prop_or_default]
    pub pressed: Option<bool>,
    #[prop_or_default]
    pub class: Classes,
}

/// An icon with its words.
#[function_component]
pub fn Tool(ToolProps { icon, label, action, wordless, pressed, class }: &ToolProps) -> Html {
    let class = classes!("quiet", wordless.then_some("wordless"), class.clone());
    html! {
        <Button {class} action={action.clone()} pressed={*pressed} title={wordless.then(|| label.clone())}>
            {art::icon(icon)}
            {label.clone()}
        </Button>
    }
}

pub fn tool(icon: &'static str, label: Phrase, action: impl Into<Action>) -> Html {
    tool_if(icon, label, Some(action.into()), false)
}

/// A [`Tool`] that may have nothing to do just now, or no room for its words.
pub fn tool_if(icon: &'static str, label: Phrase, action: Option<Action>, wordless: bool) -> Html {
    html! { <Tool {icon} {label} {action} {wordless} /> }
}

pub fn icon_button(icon: &'static str, label: Phrase, action: impl Into<Action>) -> Html {
    tool_if(icon, label, Some(action.into()), true)
}

#[derive(Properties, PartialEq)]
pub struct ToggleProps {
    pub on: bool,
    pub on_press: Callback<()>,
    /// For a screen reader, where it holds only a picture.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    pub children: Html,
}

/// A button that is on or off. A row of them in `div.segments` chooses one.
#[function_component]
pub fn Toggle(ToggleProps { on, on_press, name, children }: &ToggleProps) -> Html {
    let onclick = on_press.reform(|_| ());
    html! {
        <button class="toggle" aria-pressed={on.to_string()} aria-label={name.clone()} {onclick}>
            {children.clone()}
        </button>
    }
}

pub fn toggle(label: Phrase, on: bool, on_press: Callback<()>) -> Html {
    html! { <Toggle {on} {on_press}>{label}</Toggle> }
}

#[derive(Properties, PartialEq)]
pub struct StepperProps {
    pub shown: usize,
    pub count: usize,
    pub on_step: Callback<usize>,
}

/// First, previous, next and last of `count` turns, with `shown` in view.
#[function_component]
pub fn Stepper(&StepperProps { shown, count, ref on_step }: &StepperProps) -> Html {
    let plain = use_plain();
    let steps = [
        ("first", say!("step-first"), 0),
        ("back", say!("step-back"), shown.saturating_sub(1)),
        ("forward", say!("step-forward"), count.min(shown + 1)),
        ("last", say!("step-last"), count),
    ];
    html! {
        <div class="stepper">
            for (icon, label, to) in steps {
                <button
                    class="quiet wordless"
                    title={plain(label.clone())}
                    aria-disabled={(to == shown).then_some("true")}
                    onclick={(to != shown).then(|| on_step.reform(move |_| to))}
                >
                    {art::icon(icon)}
                    {label}
                </button>
            }
        </div>
    }
}
