//! What lessons, puzzles, the review and the editor share: a board with a side panel beside or below it.

use yew::prelude::*;

use super::how_to::BattleHelp;
use super::multiplication::MultiplicationTable;
use crate::model::Dialog;
use crate::rithmomachia::Rules;
use crate::route::GameKind;
use crate::text::{Phrase, say};
use crate::ui::controls::button::tool;
use crate::ui::shell::menu::Menu;

/// The panel's text, in a box that the keyboard can scroll.
pub fn side_words(teaching: Phrase, more: Html) -> Html {
    html! { <div class="words scrolls" tabindex="0"><p class="teaching">{teaching}</p>{more}</div> }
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
