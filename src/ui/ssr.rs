//! Drawing a model with no browser: for the static pages, the posters and the tests.

use std::rc::Rc;

use yew::prelude::*;

use super::screen::screen;
use crate::model::edition::Edition;
use crate::model::{Action, Device, Effect, Model, Viewport};
use crate::route::Address;
use crate::text::Language;

#[derive(Properties, PartialEq)]
struct Props {
    content: Html,
}

#[function_component]
fn Root(Props { content }: &Props) -> Html {
    content.clone()
}

pub(super) async fn to_html(content: Html) -> String {
    yew::LocalServerRenderer::<Root>::with_props(Props { content }).hydratable(false).render().await
}

/// The page as HTML.
pub async fn render(model: &Model) -> String {
    to_html(screen(model, &Callback::noop())).await
}

/// The model of someone who has stored nothing.
pub(super) fn newcomer(language: Language, viewport: Viewport, edition: Rc<Edition>) -> Model {
    Model::new(Rc::new(Newcomer(language)), viewport, edition)
}

/// Opens an address, and gives the model the `messages` that it asks for.
pub(super) fn visit(
    model: &mut Model,
    address: Address,
    messages: impl Fn(Language) -> Option<String>,
) {
    for effect in model.update(Action::Arrive(address.into(), None)) {
        if let Effect::LoadMessages(language) = effect {
            model.update(Action::MessagesLoaded(language, messages(language)));
        }
    }
}

struct Newcomer(Language);

impl Device for Newcomer {
    fn now(&self) -> u64 {
        0
    }
    fn random(&self) -> u64 {
        0
    }
    fn languages(&self) -> Vec<String> {
        vec![self.0.code.into()]
    }
    fn reduced_motion(&self) -> bool {
        true
    }
    fn base_url(&self) -> String {
        String::new()
    }
    fn is_single_file(&self) -> bool {
        false
    }
    fn read(&self, _: &str) -> Option<String> {
        None
    }
    fn write(&self, _: &str, _: &str) -> bool {
        true
    }
    fn erase(&self, _: &str) {}
    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}
