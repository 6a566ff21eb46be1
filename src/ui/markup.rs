//! A builder of Yew's virtual nodes. It compiles to far less wasm than `html!`, which inlines
//! the making of every element.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::html::{onclick, oninput, onkeydown};
use yew::virtual_dom::{Listener, VList, VTag, VText};
use yew::{AttrValue, Html, InputEvent, KeyboardEvent};

use super::app::send;
use crate::model::Action;
use crate::text::{Emphasis, Phrase};

struct Parts {
    tag: VTag,
    classes: String,
    children: Vec<Html>,
}

/// An HTML or SVG element. It is boxed so that passing it along a chain is cheap.
#[must_use]
pub struct El(Box<Parts>);

/// `el("p.status.soft")` is a `<p>` with two classes.
#[inline(never)]
pub fn el(spec: &'static str) -> El {
    let (tag, classes) = spec.split_once('.').unwrap_or((spec, ""));
    El(Box::new(Parts {
        tag: VTag::new(tag),
        classes: classes.replace('.', " "),
        children: Vec::new(),
    }))
}

/// A coordinate to one decimal, which keeps paths short.
#[derive(Clone, Copy)]
pub struct Tenths(pub f32);

impl std::fmt::Display for Tenths {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let tenths = (self.0 * 10.0).round() as i32;
        match tenths % 10 {
            0 => write!(f, "{}", tenths / 10),
            rest => write!(
                f,
                "{}{}.{}",
                if tenths < 0 { "-" } else { "" },
                (tenths / 10).abs(),
                rest.abs()
            ),
        }
    }
}

/// Fills each `#` of a pattern with the next number: `numbers("M# #h#", &[x, y, width])`.
#[inline(never)]
pub fn numbers(pattern: &str, values: &[f32]) -> String {
    let mut values = values.iter();
    let fill = |part: &str| {
        format!(
            "{part}{}",
            values.next().map(|&value| Tenths(value).to_string()).unwrap_or_default()
        )
    };
    pattern.split('#').map(fill).collect()
}

impl El {
    #[inline(never)]
    pub fn class(mut self, class: &str) -> El {
        if !self.0.classes.is_empty() {
            self.0.classes.push(' ');
        }
        self.0.classes.push_str(class);
        self
    }

    pub fn class_if(self, wanted: bool, class: &str) -> El {
        if wanted { self.class(class) } else { self }
    }

    /// An attribute with a fixed value.
    #[inline(never)]
    pub fn attr(self, name: &'static str, value: &'static str) -> El {
        self.attribute(name, AttrValue::Static(value))
    }

    pub fn attr_if(self, wanted: bool, name: &'static str, value: &'static str) -> El {
        if wanted { self.attr(name, value) } else { self }
    }

    /// An attribute with a computed value.
    #[inline(never)]
    pub fn set(self, name: &'static str, value: String) -> El {
        self.attribute(name, value.into())
    }

    #[inline(never)]
    fn attribute(mut self, name: &'static str, value: AttrValue) -> El {
        self.0.tag.add_attribute(name, value);
        self
    }

    /// Numeric attributes: `nums("x y width", &[1.0, 2.0, 3.0])`.
    #[inline(never)]
    pub fn nums(self, names: &'static str, values: &[f32]) -> El {
        names
            .split(' ')
            .zip(values)
            .fold(self, |element, (name, &value)| element.set(name, Tenths(value).to_string()))
    }

    /// An SVG transform, in the manner of [`numbers`].
    pub fn transform(self, pattern: &str, values: &[f32]) -> El {
        self.set("transform", numbers(pattern, values))
    }

    pub fn at(self, (x, y): (f32, f32)) -> El {
        self.transform("translate(# #)", &[x, y])
    }

    pub fn label(self, label: Phrase) -> El {
        self.set("aria-label", label.plain())
    }

    /// Hides it from screen readers.
    pub fn silent(self) -> El {
        self.attr("aria-hidden", "true")
    }

    pub fn pressed(self, pressed: bool) -> El {
        self.attr("aria-pressed", if pressed { "true" } else { "false" })
    }

    /// A new key makes a new element, which also restarts its animation.
    pub fn key(mut self, key: String) -> El {
        self.0.tag.key = Some(key.into());
        self
    }

    /// The text of an `input` or `textarea`.
    pub fn value(mut self, value: &str) -> El {
        self.0.tag.set_value(Some(AttrValue::from(value.to_owned())));
        self
    }

    /// Selects an `option`. The attribute would be ignored once the user has chosen.
    pub fn selected(mut self, selected: bool) -> El {
        self.0.tag.add_property("selected", selected);
        self
    }

    pub fn child(self, child: impl Content) -> El {
        self.push(child.into_html())
    }

    pub fn children<C: Content>(self, children: impl IntoIterator<Item = C>) -> El {
        self.push(list(&mut children.into_iter().map(Content::into_html)))
    }

    #[inline(never)]
    fn push(mut self, child: Html) -> El {
        self.0.children.push(child);
        self
    }

    #[inline(never)]
    pub fn listen(mut self, listener: Rc<dyn Listener>) -> El {
        self.0.tag.add_listener(listener);
        self
    }

    #[inline(never)]
    pub fn on_click(self, action: Action) -> El {
        self.listen(Rc::new(onclick::Wrapper::new((move |_| send(action.clone())).into())))
    }

    /// For an `input`, a `textarea` or a `select`.
    #[inline(never)]
    pub fn on_input(self, action: Box<dyn Fn(String) -> Action>) -> El {
        let changed = move |event: InputEvent| {
            // All three have `value`, and the binding reads it by name.
            event
                .target()
                .iter()
                .for_each(|field| send(action(field.unchecked_ref::<HtmlInputElement>().value())));
        };
        self.listen(Rc::new(oninput::Wrapper::new(changed.into())))
    }

    /// A sandbox blocks form submission, so fields handle Enter themselves.
    #[inline(never)]
    pub fn on_enter(self, action: Action) -> El {
        let pressed = move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                event.prevent_default();
                send(action.clone());
            }
        };
        self.listen(Rc::new(onkeydown::Wrapper::new(pressed.into())))
    }
}

#[inline(never)]
fn list(children: &mut dyn Iterator<Item = Html>) -> Html {
    VList::with_children(children.collect(), None).into()
}

/// What an element can hold. Text is always text, never markup.
pub trait Content {
    fn into_html(self) -> Html;
}

impl Content for Html {
    fn into_html(self) -> Html {
        self
    }
}

impl Content for El {
    #[inline(never)]
    fn into_html(self) -> Html {
        let Parts { mut tag, classes, children } = *self.0;
        if !classes.is_empty() {
            tag.add_attribute("class", classes);
        }
        if let Some(slot) = tag.children_mut().filter(|_| !children.is_empty()) {
            *slot = VList::with_children(children, None).into();
        }
        tag.into()
    }
}

impl Content for String {
    #[inline(never)]
    fn into_html(self) -> Html {
        VText::new(self).into()
    }
}

impl Content for &str {
    fn into_html(self) -> Html {
        self.to_owned().into_html()
    }
}

/// With its `<b>` and `<i>`. SVG text takes [`Phrase::plain`] instead.
impl Content for Phrase {
    #[inline(never)]
    fn into_html(self) -> Html {
        list(&mut self.runs().into_iter().map(|(emphasis, run)| match emphasis {
            Emphasis::Plain => run.into_html(),
            Emphasis::Bold => el("b").child(run).into_html(),
            Emphasis::Italic => el("i").child(run).into_html(),
        }))
    }
}

impl<C: Content> Content for Option<C> {
    fn into_html(self) -> Html {
        self.map_or_else(Html::default, Content::into_html)
    }
}
