//! Controls that each edit one typed option of a route.

use yew::prelude::*;

use super::button::toggle;
use super::field::{Select, TextInput, field};
use crate::choice::Choice;
use crate::route::{Param, Value};
use crate::text::{Phrase, say};

/// Some options, and who is told when one changes.
pub struct Form<O> {
    pub options: O,
    pub on_change: Callback<O>,
}

impl<O: Clone + 'static> Form<O> {
    pub fn new(options: &O, on_change: &Callback<O>) -> Form<O> {
        Form { options: options.clone(), on_change: on_change.clone() }
    }

    /// One of its options: `form.bind(|options| &mut options.mode)`.
    pub fn bind<T: 'static>(&self, option: fn(&mut O) -> &mut Param<T>) -> Bound<T> {
        let mut options = self.options.clone();
        let value = option(&mut options).clone();
        let on_change = self.on_change.reform(move |text: String| {
            let mut options = options.clone();
            *option(&mut options) = Param::typed(&text);
            options
        });
        Bound { value, on_change }
    }
}

/// An option, and the way to change it to a text.
pub struct Bound<T> {
    pub value: Param<T>,
    pub on_change: Callback<String>,
}

// By hand, because deriving `PartialEq` would require it of `T`.
impl<T> PartialEq for Bound<T> {
    fn eq(&self, other: &Bound<T>) -> bool {
        self.value == other.value && self.on_change == other.on_change
    }
}

impl<T> Bound<T> {
    /// Shows another value, such as the one that applies while the option is left out.
    pub fn showing(self, value: impl Into<Param<T>>) -> Bound<T> {
        Bound { value: value.into(), ..self }
    }

    pub fn set(&self, value: impl Into<Param<T>>) -> Callback<()> {
        let text = value.into().text().to_owned();
        self.on_change.reform(move |()| text.clone())
    }

    pub fn select<V: Into<Param<T>>>(&self, values: impl IntoIterator<Item = (V, Phrase)>) -> Html {
        let options = values.into_iter().map(|(value, words)| (value.into().text().into(), words));
        select(options.collect(), self.value.text(), &self.on_change)
    }

    pub fn text(&self, placeholder: Option<Phrase>) -> Html {
        input(self.value.text(), &self.on_change, placeholder, false)
    }

    pub fn digits(&self, placeholder: Option<Phrase>) -> Html {
        input(self.value.text(), &self.on_change, placeholder, true)
    }
}

impl<T: Value + PartialEq> Bound<T> {
    /// One of a row of buttons. `None` leaves the option out.
    pub fn toggle(&self, label: Phrase, value: Option<T>) -> Html {
        toggle(label, self.value.get() == value, self.set(value))
    }
}

impl<T: Choice> Bound<T> {
    /// A list of all its values. Its label is the message `option-NAME`, and each value's is `NAME-ID`.
    pub fn choose(self, name: &str, current: T) -> Html {
        let values = T::all().map(|value| (value, say!(format!("{name}-{}", value.id()))));
        field(say!(format!("option-{name}")), self.showing(current).select(values))
    }
}

fn select(options: Vec<(String, Phrase)>, current: &str, on_change: &Callback<String>) -> Html {
    html! { <Select {options} current={current.to_owned()} {on_change} /> }
}

pub fn input(
    value: &str,
    on_change: &Callback<String>,
    placeholder: Option<Phrase>,
    numeric: bool,
) -> Html {
    html! { <TextInput value={value.to_owned()} {on_change} {placeholder} {numeric} /> }
}
