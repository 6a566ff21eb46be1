//! What a kiosk draws over the page when nobody has touched it.

use yew::prelude::*;

use crate::model::Phase;
use crate::text::say;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub phase: Option<Phase>,
}

/// `browser::events` hears the touch or key that lifts it.
#[function_component]
pub(super) fn Curtain(Props { phase }: &Props) -> Html {
    match *phase {
        None | Some(Phase::Visit) => Html::default(),
        Some(Phase::Warning(seconds)) => html! {
            <div class="curtain dim" role="alert">
                <div class="card">
                    <h2>{say!("kiosk-still-there")}</h2>
                    <p>{say!("kiosk-warning", seconds = seconds)}</p>
                </div>
            </div>
        },
        Some(Phase::Attract) => html! {
            <main class="curtain" data-attract="">
                <h1 class="unseen">{say!("product")}</h1>
                <button class="primary">{say!("kiosk-touch")}</button>
            </main>
        },
    }
}
