//! Parts that are drawn again only when their fingerprint changes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use yew::virtual_dom::VComp;
use yew::{Component, Context, Html, Properties};

use super::markup::{Content, El};
use crate::text::catalog;

#[derive(Properties)]
struct Recipe {
    fingerprint: u64,
    draw: Box<dyn Fn() -> El>,
}

impl PartialEq for Recipe {
    fn eq(&self, other: &Recipe) -> bool {
        self.fingerprint == other.fingerprint
    }
}

struct Memo;

impl Component for Memo {
    type Message = ();
    type Properties = Recipe;

    fn create(_: &Context<Memo>) -> Memo {
        Memo
    }

    fn view(&self, cx: &Context<Memo>) -> Html {
        (cx.props().draw)().into_html()
    }
}

/// `inputs` must cover all that `draw` depends on, apart from the language.
#[track_caller]
pub fn memo(inputs: impl Hash, draw: impl Fn() -> El + 'static) -> Html {
    let mut hasher = DefaultHasher::new();
    (inputs, std::panic::Location::caller().line(), catalog::language().code).hash(&mut hasher);
    mount(Recipe { fingerprint: hasher.finish(), draw: Box::new(draw) })
}

#[inline(never)]
fn mount(recipe: Recipe) -> Html {
    VComp::new::<Memo>(Rc::new(recipe), None).into()
}
