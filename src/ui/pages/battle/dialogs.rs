//! The menu of a battle, and what its items open.

use yew::prelude::*;

use super::progressions::prospects;
use super::tools::{review_route, study_route};
use super::turns::turn_panel;
use crate::model::pages::battle::BattleState;
use crate::model::{Action, BattleAction, Dialog};
use crate::record::{Opponent, Played};
use crate::route::{Coach, GameKind, GameOptions, LadderOptions, Route};
use crate::text::{Phrase, battle, say};
use crate::ui::controls::button::{Button, Choices, tool, tool_if};
use crate::ui::controls::link::tool_link;
use crate::ui::panels::description::description;
use crate::ui::panels::how_to::BattleHelp;
use crate::ui::panels::key::Key;
use crate::ui::panels::multiplication::MultiplicationTable;
use crate::ui::panels::prose::paragraph;
use crate::ui::panels::room::room_dialog;
use crate::ui::panels::share::Share;
use crate::ui::panels::terms::NewGame;
use crate::ui::shell::menu::Menu;

/// A dialog's title and content, if a battle has that dialog.
pub(super) fn dialog(dialog: Dialog, state: &BattleState) -> Option<(Phrase, Html)> {
    let (rules, victory) = (state.record.game.rules(), state.record.game.victory());
    let terms = GameOptions::Battle(state.next_terms());
    let terms = if state.live.is_some() { terms.live() } else { terms };
    Some(match dialog {
        Dialog::Menu => (say!("options"), menu(state, terms)),
        Dialog::NewGame => (say!("new-game"), html! { <NewGame {terms} /> }),
        Dialog::HowToPlay => (say!("how-to-play"), html! { <BattleHelp {rules} {victory} /> }),
        Dialog::Share => {
            let record = state.save_file.shared(Played::Battle(state.record.clone()));
            (say!("share"), html! { <Share {record} /> })
        }
        Dialog::Room => room_dialog(state.live.as_ref()?),
        Dialog::Turns => {
            let study =
                study_route(state).map(|study| tool_link("chart", say!("study-this"), study));
            (say!("turns"), html! { <>{turn_panel(state)}{study}</> })
        }
        Dialog::Multiplication => {
            (say!("multiplication"), html! { <MultiplicationTable {rules} /> })
        }
        Dialog::Key => (say!("coach"), key(state)),
        Dialog::Describe => (say!("describe"), description(&state.scene(), state.dialog_side())),
        Dialog::Progressions => (say!("progressions"), progressions(state)),
        Dialog::Resign => (say!("resign"), resignation(state)),
        _ => return None,
    })
}

fn menu(state: &BattleState, game: GameOptions) -> Html {
    let record = &state.record;
    let may_offer = match record.opponent {
        Opponent::Computer(_) => state.is_local_turn(),
        _ => !record.is_over() && record.offer().is_none(),
    };
    let offer = may_offer.then(|| BattleAction::OfferDraw.into());
    let of_game = html! {
        <>
            {tool("list", say!("turns"), Dialog::Turns)}
            if !record.is_over() && state.has_player() {
                {tool_if("equal", say!("offer-draw"), offer, false)}
                {tool("flag", say!("resign"), Dialog::Resign)}
            }
            {review_route(state).map(|review| tool_link("chart", say!("review-game"), review))}
            if let Opponent::Computer(_) = record.opponent {
                {tool_link("chart", say!("ladder"), Route::Ladder(LadderOptions { rules: record.game.rules().into() }))}
            }
        </>
    };
    html! {
        <Menu kind={GameKind::Rithmomachia} rules={record.game.rules()} {game} {of_game}>
            {tool("eye", say!("coach"), Dialog::Key)}
            {tool("flip", say!("flip"), BattleAction::Flip)}
            {tool("speech", say!("describe"), Dialog::Describe)}
        </Menu>
    }
}

/// How much the coach is to tell, and what the marks mean.
fn key(state: &BattleState) -> Html {
    let (rules, chosen) = (state.record.game.rules(), state.coaching.coach);
    html! {
        <div class="stack close">
            <div class="segments">
                for coach in Coach::ALL {
                    <Button class="toggle" action={Action::from(BattleAction::ChooseCoach(coach))} pressed={coach == chosen}>
                        {say!(format!("coach-{}", coach.name()))}
                    </Button>
                }
            </div>
            {paragraph(say!(format!("coach-{}-about", chosen.name())))}
            <Key {rules} coached={chosen != Coach::Off} />
            if rules.has_assault() { <div class="row">{tool("grid", say!("multiplication"), Dialog::Multiplication)}</div> }
        </div>
    }
}

fn progressions(state: &BattleState) -> Html {
    let victory = say!("victory-sentence", line = battle::victory(state.record.game.victory()));
    html! {
        <div class="stack">
            {paragraph(victory.then(say!("progressions-about", turns = !state.record.game.rules().triumphs_with_prisoner())))}
            {prospects(state, state.dialog_side())}
        </div>
    }
}

fn resignation(state: &BattleState) -> Html {
    let choices = vec![
        (say!("resign"), BattleAction::Resign.into()),
        (say!("button-play-on"), Action::Close),
    ];
    html! {
        <div class="stack">
            {paragraph(say!("resign-sure").by(&battle::player(&state.record, state.dialog_side())))}
            <Choices {choices} />
        </div>
    }
}
