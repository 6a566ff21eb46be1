//! Boxes that scroll.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlElement, ResizeObserver};
use yew::prelude::*;

use crate::text::Phrase;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub struct ScrollerProps {
    pub class: &'static str,
    pub name: Phrase,
    /// A screen reader lists it among the page's parts.
    #[prop_or_default]
    pub landmark: bool,
    pub children: Html,
}

/// A scrolling box that takes the focus, so that the keyboard can scroll it.
#[function_component]
pub fn Scroller(ScrollerProps { class, name, landmark, children }: &ScrollerProps) -> Html {
    let (plain, role) = (use_plain(), if *landmark { "region" } else { "group" });
    html! { <div class={*class} tabindex="0" {role} aria-label={plain(name.clone())}>{children.clone()}</div> }
}

/// For a list, whose item with `aria-current` is brought to its middle whenever `current` or the list's size changes.
#[hook]
pub fn use_following<T: PartialEq + 'static>(current: T) -> NodeRef {
    let list = use_node_ref();
    let followed = list.clone();
    use_effect_with(current, move |_| {
        let list = followed.cast::<HtmlElement>();
        let follow = Closure::<dyn FnMut()>::new(move || {
            // `scrollIntoView` would move a host page too.
            if let Some(list) = followed.cast::<HtmlElement>()
                && let Ok(Some(item)) = list.query_selector("li:has([aria-current])")
            {
                let top = item.unchecked_into::<HtmlElement>().offset_top();
                list.set_scroll_top(top - list.client_height() / 2);
            }
        });
        // A new observer reports once, as soon as the list has been laid out.
        let observer = ResizeObserver::new(follow.as_ref().unchecked_ref()).ok();
        observer.iter().zip(list).for_each(|(observer, list)| observer.observe(&list));
        move || {
            observer.iter().for_each(ResizeObserver::disconnect);
            drop(follow);
        }
    });
    list
}
