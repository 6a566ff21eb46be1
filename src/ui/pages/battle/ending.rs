//! The card on which a battle ends.

use yew::prelude::*;

use crate::model::pages::battle::Ending;
use crate::model::{Action, BattleAction};
use crate::rithmomachia::Triumph;
use crate::text::{Phrase, say};
use crate::ui::boards::battle::pieces::piece_pictures;
use crate::ui::boards::battle::view::View;
use crate::ui::controls::button::{icon_button, primary};
use crate::ui::controls::fitted::Fitted;
use crate::ui::panels::cards::{away_from, progression};
use crate::ui::panels::prose::paragraph;
use crate::ui::words::use_plain;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub ending: Ending,
    pub triumph: Option<Triumph>,
    pub next_step: Option<(Phrase, Action)>,
    pub view: View,
}

/// What won the game, its best capture, and one step onward.
#[function_component]
pub(super) fn EndCard(Props { ending, triumph, next_step, view }: &Props) -> Html {
    let (plain, Ending { result, spoils, cause, best_capture, scene }) =
        (use_plain(), ending.clone());
    let scene = triumph.as_ref().map(|own| own.row[0].0).or(scene);
    let place = scene.map_or(classes!("card", "midway"), |square| away_from(square, *view));
    html! {
        <div class={classes!(place, "ending")} role="group" aria-label={plain(if triumph.is_some() { say!("triumph-title") } else { result.clone() })}>
            <h2>{result}</h2>
            {icon_button("close", say!("dismiss"), BattleAction::CloseEnding)}
            <Fitted class="account">
                if let Some(triumph) = triumph {
                    {progression(triumph)}
                } else {
                    <div class="members">{piece_pictures(spoils)}</div>
                    {cause.map(paragraph)}
                }
                {best_capture.map(paragraph)}
            </Fitted>
            {next_step.clone().map(|(label, action)| primary(label, action))}
        </div>
    }
}
