//! The agreed victory and rules, as a button. Under a proper one it leads to the progressions within reach.

use yew::prelude::*;

use super::progressions::Members;
use crate::model::pages::battle::BattleState;
use crate::model::{Action, BattleAction, Dialog};
use crate::rithmomachia::{Prospect, Rules, Side, Victory};
use crate::text::learn::rule_set;
use crate::text::{battle, say};
use crate::ui::controls::button::Button;
use crate::ui::words::verbatim;

#[derive(Properties, PartialEq)]
struct Props {
    rules: Rules,
    victory: Victory,
    nearest: Option<Prospect>,
    end: Option<Side>,
}

#[function_component]
fn VictoryButton(&Props { rules, victory, ref nearest, end }: &Props) -> Html {
    let (dialog, line) = match victory.is_proper() {
        true => (Dialog::Progressions, say!("progressions")),
        false => (Dialog::HowToPlay, battle::victory(victory)),
    };
    let action = end.map_or(Action::Open(dialog), |end| BattleAction::OpenAt(end, dialog).into());
    html! {
        <Button class="victory" {action}>
            if let Some(prospect) = nearest.clone() {
                <span><i>{rule_set(rules)}</i>{verbatim(" · ")}{line}</span>
                <Members {prospect} />
            } else {
                <b>{line}</b>
                <i>{say!("under-rules", rules = rule_set(rules))}</i>
            }
        </Button>
    }
}

/// `end` is the player whose own it is, on a screen that lies between two.
pub(super) fn victory_button(state: &BattleState, end: Option<Side>) -> Html {
    let nearest = state.prospects(end.unwrap_or(state.local_side())).into_iter().next();
    html! { <VictoryButton rules={state.record.game.rules()} victory={state.record.game.victory()} {nearest} {end} /> }
}
