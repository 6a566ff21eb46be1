//! Fields to type in and to choose from, and their labels.

use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use crate::text::Phrase;
use crate::ui::static_page::use_static_page;
use crate::ui::words::use_plain;

/// Passes on what an `input`, a `textarea` or a `select` now holds. All three have `value`.
pub fn on_value(changed: &Callback<String>) -> Callback<InputEvent> {
    changed.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value())
}

#[derive(Properties, PartialEq)]
pub struct FieldProps {
    pub label: Phrase,
    #[prop_or_default]
    pub class: Classes,
    pub children: Html,
}

/// A control under its label.
#[function_component]
pub fn Field(FieldProps { label, class, children }: &FieldProps) -> Html {
    if use_static_page().is_some() {
        return Html::default();
    }
    html! {
        <label class={classes!("field", class.clone())}>
            <span class="caption">{label.clone()}</span>
            {children.clone()}
        </label>
    }
}

pub fn field(label: Phrase, control: Html) -> Html {
    html! { <Field {label}>{control}</Field> }
}

/// A [`field`] that takes the whole width of its form.
pub fn broad_field(label: Phrase, control: Html) -> Html {
    html! { <Field {label} class="broad">{control}</Field> }
}

/// Several controls under one label.
#[function_component]
pub fn Group(FieldProps { label, class, children }: &FieldProps) -> Html {
    let plain = use_plain();
    html! {
        <div class={classes!("field", class.clone())} role="group" aria-label={plain(label.clone())}>
            <span class="caption" aria-hidden="true">{label.clone()}</span>
            {children.clone()}
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct TextInputProps {
    pub value: AttrValue,
    pub on_change: Callback<String>,
    /// A sandbox blocks form submission, so fields handle Enter themselves.
    #[prop_or_default]
    pub on_enter: Option<Callback<()>>,
    #[prop_or_default]
    pub placeholder: Option<Phrase>,
    /// For a screen reader, where it stands in no [`Field`].
    #[prop_or_default]
    pub name: Option<Phrase>,
    #[prop_or_default]
    pub numeric: bool,
}

#[function_component]
pub fn TextInput(props: &TextInputProps) -> Html {
    let plain = use_plain();
    let onkeydown = props.on_enter.clone().map(|entered| {
        move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                event.prevent_default();
                entered.emit(());
            }
        }
    });
    html! {
        <input
            type="text"
            autocomplete="off"
            autocapitalize="off"
            spellcheck="false"
            inputmode={props.numeric.then_some("numeric")}
            placeholder={props.placeholder.clone().map(plain)}
            aria-label={props.name.clone().map(plain)}
            value={&props.value}
            oninput={on_value(&props.on_change)}
            {onkeydown}
        />
    }
}

#[derive(Properties, PartialEq)]
pub struct SelectProps {
    /// Each value, and its words.
    pub options: Vec<(String, Phrase)>,
    pub current: AttrValue,
    pub on_change: Callback<String>,
}

#[function_component]
pub fn Select(SelectProps { options, current, on_change }: &SelectProps) -> Html {
    let (plain, select) = (use_plain(), use_node_ref());
    let (element, value) = (select.clone(), current.clone());
    // The attribute `selected` is ignored once the user has chosen.
    use_effect(move || {
        element.cast::<HtmlSelectElement>().iter().for_each(|select| select.set_value(&value))
    });
    let option = |(value, label): &(String, Phrase)| {
        let words = plain(label.clone());
        html! {
            <option key={format!("{value} {words}")} value={value.clone()} selected={current == value}>
                {&words}
            </option>
        }
    };
    html! { <select ref={select} oninput={on_value(on_change)}>{for options.iter().map(option)}</select> }
}

/// Why something was refused. It stands empty until then, so that a screen reader hears it.
pub fn problem(cause: Option<Phrase>) -> Html {
    html! { <p class="problem" role="alert">{cause}</p> }
}

/// What few people need, folded away.
pub fn fold(class: &'static str, summary: Phrase, content: Html) -> Html {
    html! { <details {class}><summary>{summary}</summary>{content}</details> }
}
