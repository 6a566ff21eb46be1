//! Words in a place that cannot grow, as the board next to it must not move.

use web_sys::Element;
use yew::prelude::*;

use crate::ui::context::use_environment;

/// The values of `data-fit`, for which `base.css` has ever smaller type.
const STEPS: [&str; 5] = ["0", "1", "2", "3", "4"];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub class: &'static str,
    #[prop_or_default]
    pub role: Option<&'static str>,
    pub children: Html,
}

/// Sets its words in the largest type that fits. What the smallest cannot hold is scrolled.
#[function_component]
pub fn Fitted(&Props { class, role, ref children }: &Props) -> Html {
    // The environment has the window's size and the language, and either changes what fits.
    let (_, place) = (use_environment(), use_node_ref());
    let drawn = place.clone();
    use_effect(move || drawn.cast::<Element>().iter().for_each(fit));
    html! { <div ref={place} {class} {role}>{children.clone()}</div> }
}

fn fit(place: &Element) {
    for step in STEPS {
        if place.get_attribute("data-fit").as_deref() != Some(step) {
            place.set_attribute("data-fit", step).unwrap_or_default();
        }
        if place.scroll_height() <= place.client_height()
            && place.scroll_width() <= place.client_width()
        {
            break;
        }
    }
}
