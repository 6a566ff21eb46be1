//! The dates of both games: to scale, and one by one.

use yew::prelude::*;

use super::account::{Event, events};
use crate::choice::Choice;
use crate::route::GameKind;
use crate::text::say;
use crate::ui::art::{circle, label, outline, path, picture};
use crate::ui::pages::rules::sources::pointers;
use crate::ui::panels::prose::{fact, paragraph};
use crate::ui::words::use_plain;

/// How far along the scale a year lies.
fn along(year: u16) -> f32 {
    (f32::from(year) - 930.0) * 0.32
}

/// A lane for each game, above and below a scale of centuries.
#[function_component]
pub(super) fn Timeline() -> Html {
    let plain = use_plain();
    let lane = |(game, y): (GameKind, f32)| {
        let event = |&(_, [first, last], _): &Event| match first == last {
            true => circle("", (along(first), y), 3.5),
            false => path("", outline("M# #H#", &[along(first) + 4.5, y, along(last) - 4.5])),
        };
        html! {
            <>
                {path("s-hair", outline("M0 #H360", &[y]))}
                <g class="dates">{for events(game).iter().map(event)}</g>
                {label("i", (180.0, y * 1.75), 14.0, plain(say!(game.id())))}
            </>
        }
    };
    let century = |year: u16| {
        let ticks = path("s-rule", outline("M# -20v10m0 20v10", &[along(year)]));
        html! { <>{ticks}if year.is_multiple_of(200) { {label("", (along(year), 0.0), 12.0, year)} }</> }
    };
    let centuries = (1000..=2000).step_by(100).map(century);
    let content = centuries.chain(GameKind::all().zip([-20.0, 20.0]).map(lane)).collect();
    html! {
        <figure class="drawing timeline">
            {picture("", [0.0, -46.0, 360.0, 92.0], content)}
            <figcaption class="footnote centred">{say!("history-span")}</figcaption>
        </figure>
    }
}

pub(super) fn annals(game: GameKind) -> Html {
    let event = |(id, _, marks): &Event| {
        let told = html! { <>{paragraph(say!(format!("past-{id}")))}{pointers(marks)}</> };
        fact(say!(format!("when-{id}")), told)
    };
    html! { <dl class="facts annals">{for events(game).iter().map(event)}</dl> }
}
