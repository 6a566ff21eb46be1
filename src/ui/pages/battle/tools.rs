//! The small buttons beside a battle.

use yew::prelude::*;

use crate::model::pages::battle::BattleState;
use crate::model::{Action, BattleAction};
use crate::record::Opponent;
use crate::route::{BattleOptions, Route, StudyOptions};
use crate::text::say;
use crate::ui::controls::button::{icon_button, tool, tool_if};
use crate::ui::controls::link::tool_link_if;

/// The review of a game that is over.
pub(super) fn review_route(state: &BattleState) -> Option<Route> {
    let is_played_out = state.record.is_over() && !state.record.game.turns().is_empty();
    (is_played_out && state.has_player())
        .then(|| Route::Study(StudyOptions::saved(&state.save_file.id).reviewing()))
}

/// The study of the position in view. No engine is offered against a friend who is far away.
pub(super) fn study_route(state: &BattleState) -> Option<Route> {
    let record = &state.record;
    let options = match record.game.turns() {
        [] => StudyOptions::of_terms(BattleOptions::from_here(&record.game)),
        _ => StudyOptions::saved(&state.save_file.id),
    };
    let terms = BattleOptions { turn: state.viewed.into(), ..options.terms };
    (record.opponent != Opponent::Friend).then(|| Route::Study(StudyOptions::of_terms(terms)))
}

/// Once the game is over, a review takes the place of the hint.
pub(super) fn hint(state: &BattleState, wordless: bool) -> Html {
    match review_route(state) {
        Some(review) => tool_link_if("chart", say!("review-game"), review, wordless),
        None => tool_if(
            "hint",
            say!("hint"),
            state.is_local_turn().then(|| BattleAction::AskHint.into()),
            wordless,
        ),
    }
}

pub(super) fn key(open: impl Into<Action>) -> Html {
    icon_button("eye", say!("coach"), open)
}

/// What serves the board as it is just now: the next way of a study, the coach's answer, the last captures again, or a better side.
pub(super) fn aid(state: &BattleState, wordless: bool) -> Option<Html> {
    if let Some((shown, count)) = state.coaching.ways() {
        return Some(tool(
            "forward",
            say!("way-next", shown = shown, count = count),
            BattleAction::NextWay,
        ));
    }
    if !state.selection.is_attacking() && state.riddle().is_some() {
        return Some(tool_if(
            "eye",
            say!("show-me"),
            Some(BattleAction::AskWhere.into()),
            wordless,
        ));
    }
    if state.selection.is_idle() && state.takings_shown().len() > 1 {
        return Some(tool_if("redo", say!("replay"), Some(BattleAction::Replay.into()), wordless));
    }
    state.better_side().map(|(label, action)| tool_if("flip", label, Some(action), wordless))
}
