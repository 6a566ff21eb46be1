//! The position in words.

use yew::prelude::*;

use super::prose::{paragraph, styled};
use crate::rithmomachia::Side;
use crate::scene::BattleScene;
use crate::text::say;

/// What concerns `side` comes first.
pub fn description(scene: &BattleScene, side: Side) -> Html {
    let parts = [
        (say!("describe-last"), vec![scene.last_told.clone()]),
        (
            say!("describe-danger"),
            vec![scene.describe_threats(side), scene.describe_threats(!side)],
        ),
        (say!("describe-armies"), vec![scene.describe_pieces(side), scene.describe_pieces(!side)]),
    ];
    html! {
        <div class="stack">
            for (heading, lines) in parts {
                <section><h3>{heading}</h3>{for lines.into_iter().map(paragraph)}</section>
            }
            {styled("soft keys", say!("battle-keys"))}
        </div>
    }
}
