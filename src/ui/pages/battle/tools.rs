//! The small buttons beside a battle.

use yew::prelude::*;

use crate::model::pages::battle::BattleTable;
use crate::model::{BattleAction, Dialog};
use crate::route::{ReviewOptions, Route};
use crate::text::say;
use crate::ui::controls::button::{tool, tool_if};
use crate::ui::controls::link::tool_link_if;

/// The review of a game that is over.
pub(super) fn review_route(table: &BattleTable) -> Option<Route> {
    let is_played_out = table.record.is_over() && !table.record.game.turns().is_empty();
    (is_played_out && table.has_player())
        .then(|| Route::Review(ReviewOptions { game: table.save_file.id.clone().into() }))
}

/// Once the game is over, a review takes the place of the hint.
pub(super) fn hint(table: &BattleTable, wordless: bool) -> Html {
    match review_route(table) {
        Some(review) => tool_link_if("chart", say!("review-game"), review, wordless),
        None => tool_if(
            "hint",
            say!("hint"),
            table.is_local_turn().then(|| BattleAction::AskHint.into()),
            wordless,
        ),
    }
}

pub(super) fn key(wordless: bool) -> Html {
    tool_if("eye", say!("key"), Some(Dialog::Key.into()), wordless)
}

/// What serves the board as it is just now: the next way of a study, the last captures again, or a better side.
pub(super) fn aid(table: &BattleTable, wordless: bool) -> Option<Html> {
    if let Some((shown, count)) = table.coaching.ways() {
        return Some(tool(
            "forward",
            say!("way-next", shown = shown, count = count),
            BattleAction::NextWay,
        ));
    }
    if table.hand.is_idle() && table.captures_shown() > 1 {
        return Some(tool_if("redo", say!("replay"), Some(BattleAction::Replay.into()), wordless));
    }
    table.better_side().map(|(label, action)| tool_if("flip", label, Some(action), wordless))
}
