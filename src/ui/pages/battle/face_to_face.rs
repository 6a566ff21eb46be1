//! One player's end of a screen that lies between two.

use yew::prelude::*;

use super::tools::{aid, hint, key};
use super::tray::tray;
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
    html! {
        <section class={classes!("seat", class)} data-seat={side.id()}>
            <div>
                <Fitted class="status">{state.status_for(side)}</Fitted>
                <div class="controls">
                    if !has_choices { {tray(state, side, "")} }
                    <Choices {choices} />
                    <div class="tools">
                        {tool_if("undo", say!("undo"), undo, true)}
                        if is_acting { {aid(state, true).unwrap_or_else(|| hint(state, true))} }
                        if !has_choices { {key(true)} }
                        {icon_button("menu", say!("options"), Dialog::Menu)}
                    </div>
                </div>
            </div>
        </section>
    }
}
