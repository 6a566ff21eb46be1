//! One player's end of a screen that lies between two.

use yew::prelude::*;

use super::tools::{aid, hint, key};
use super::tray::tray;
use super::victory::victory_button;
use crate::model::pages::battle::BattleState;
use crate::model::{Action, BattleAction, Dialog};
use crate::rithmomachia::Side;
use crate::text::say;
use crate::ui::controls::button::{Choices, icon_button, tool_if};
use crate::ui::controls::fitted::Fitted;

/// Both ends have the same controls. Those of the turn work only for the side whose turn it is.
pub(super) fn end(state: &BattleState, side: Side, class: &'static str) -> Html {
    let is_acting = state.acting_side() == side || state.record.is_over();
    let choices = if is_acting { state.choices() } else { Vec::new() };
    let undo = state.can_undo().then(|| Action::from(BattleAction::Undo));
    let has_choices = !choices.is_empty();
    let open = |dialog| BattleAction::OpenAt(side, dialog);
    html! {
        <section class={classes!("seat", class)} data-seat={side.id()}>
            <div>
                <div class="news">
                    <Fitted class="status">{state.status_for(side)}</Fitted>
                    if !has_choices { {victory_button(state, Some(side))} }
                </div>
                <div class="controls">
                    if !has_choices { {tray(state, side, "")} }
                    <Choices {choices} />
                    <div class="tools">
                        {tool_if("undo", say!("undo"), undo, true)}
                        if is_acting { {aid(state, true).unwrap_or_else(|| hint(state, true))} }
                        if !is_acting { {icon_button("plus", say!("new-game"), open(Dialog::NewGame))} }
                        if !has_choices { {key(open(Dialog::Key))} }
                        {icon_button("menu", say!("options"), open(Dialog::Menu))}
                    </div>
                </div>
            </div>
        </section>
    }
}
