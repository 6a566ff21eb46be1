//! Drawing a model with no browser, for the posters and the tests.

use yew::prelude::*;

use super::screen::screen;
use crate::model::Model;

#[derive(Properties, PartialEq)]
struct Props {
    content: Html,
}

#[function_component]
fn Root(Props { content }: &Props) -> Html {
    content.clone()
}

/// The page as HTML.
pub async fn render(model: &Model) -> String {
    let props = Props { content: screen(model, &Callback::noop()) };
    yew::LocalServerRenderer::<Root>::with_props(props).hydratable(false).render().await
}
