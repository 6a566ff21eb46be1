//! What lessons, puzzles and the study board share: a board with a side panel beside or below it.

use yew::prelude::*;

use super::how_to::BattleHelp;
use super::multiplication::MultiplicationTable;
use super::prisoners::{Prisoners, held_by};
use super::prose::paragraph;
use crate::model::Dialog;
use crate::rithmomachia::{Position, Rules, Side, Victory};
use crate::route::GameKind;
use crate::text::{Phrase, battle, say};
use crate::ui::controls::button::tool;
use crate::ui::shell::menu::Menu;

/// The victory, and how near some sides are to it.
pub fn stakes(position: &Position, victory: Victory, sides: Vec<Side>) -> Html {
    html! {
        <div class="stakes">
            {paragraph(battle::victory(victory))}
            for side in sides {
                <div class="held-by">
                    <p><b>{battle::side(side)}</b>{battle::progress(position, victory, side)}</p>
                    <Prisoners held={held_by(side, position)} {victory} />
                </div>
            }
        </div>
    }
}

/// The title and content of a dialog that all these pages have.
pub fn shared_dialog(rules: Rules, dialog: Dialog) -> Option<(Phrase, Html)> {
    let multiplication = say!("multiplication");
    Some(match dialog {
        Dialog::Menu => (
            say!("options"),
            html! { <Menu kind={GameKind::Rithmomachia} {rules}>{rules.has_assault().then(|| tool("grid", multiplication, Dialog::Multiplication))}</Menu> },
        ),
        Dialog::HowToPlay => (say!("how-to-play"), html! { <BattleHelp {rules} /> }),
        Dialog::Multiplication => (multiplication, html! { <MultiplicationTable {rules} /> }),
        _ => return None,
    })
}
