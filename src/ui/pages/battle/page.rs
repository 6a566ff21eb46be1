//! The board, and what stands round it in each layout.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::dialog;
use super::ending::EndCard;
use super::face_to_face::end;
use super::progressions::prospects;
use super::prompt::card;
use super::tools::{aid, hint, key};
use super::tray::tray;
use super::turns::turn_panel;
use super::victory::victory_button;
use crate::browser::dom::closest;
use crate::model::pages::battle::BattleState;
use crate::model::{Action, BattleAction, Dialog, Input, Layout};
use crate::text::learn::rule_set;
use crate::text::{Phrase, battle, say};
use crate::ui::context::{use_action, use_environment, use_shell};
use crate::ui::controls::button::{Choices, Stepper, icon_button, tool_if};
use crate::ui::panels::key::Key;
use crate::ui::panels::stage::{Stage, fitting};
use crate::ui::panels::terms::new_game_button;
use crate::ui::shell::board_layout::BoardLayout;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<BattleState>,
}

#[function_component]
pub fn BattlePage(Props { state }: &Props) -> Html {
    let (viewport, shell) = (use_environment().viewport, use_shell());
    let layout = viewport.layout();
    let on_touch = use_action(|touch| BattleAction::Input(Input::Board(touch)).into());
    let on_answer = use_action(|turn| BattleAction::Input(Input::Play(turn)).into());
    let on_step = use_action(|turns| BattleAction::View(turns).into());
    // A tablet's keyboard shrinks the window, and the field that called it up must stay.
    let is_typing = use_state_eq(|| false);
    let note_typing = |has_focus: bool| {
        let is_typing = is_typing.setter();
        move |event: FocusEvent| is_typing.set(has_focus && closest(&event, "input").is_some())
    };
    let (scene, facing) = (Rc::new(state.scene()), state.facing);
    let reader =
        (state.is_face_to_face && viewport.has_room_for_two_ends()).then(|| state.reader());
    let (ending, mut choices) = (state.ending(), state.choices());
    // Between two players, each end has its own buttons.
    let has_next_step = ending.is_some() && reader.is_none() && !choices.is_empty();
    let next_step = has_next_step.then(|| choices.remove(0));
    let (class, tools, around) = match reader {
        Some(reader) => {
            let toward = if reader == facing { "to-near" } else { "to-far" };
            let opener = (state.dialog_side() != facing).then_some("opened-far");
            let ends = html! { <>{end(state, facing, "near")}{end(state, !facing, "far")}</> };
            (classes!("between", toward, opener, format!("{}-far", !facing)), Html::default(), ends)
        }
        None => surroundings(state, choices, has_next_step, layout, on_step),
    };
    let view = fitting(viewport, facing);
    let card = state.card().map(|own| card(own, &scene, view));
    let ending = ending.map(
        |ending| html! { <EndCard {ending} triumph={scene.triumph.clone()} {next_step} {view} /> },
    );
    html! {
        <BoardLayout
            title={say!("rithmomachia")}
            class={classes!("battle", class)}
            {tools}
            dialog={shell.dialog.and_then(|open| dialog(open, state))}
        >
            <Stage {scene} {facing} {on_touch} on_answer={state.may_answer_demand().then_some(on_answer)} replays={state.replays} {reader} has_own_ending=true>
                {card}
                {ending}
            </Stage>
            {around}
            if (layout == Layout::Wide && reader.is_none()) || *is_typing {
                <div class="aside" onfocusin={note_typing(true)} onfocusout={note_typing(false)}>{aside(state)}</div>
            }
        </BoardLayout>
    }
}

/// The class of the page, the tools beside its status line, and what stands round the board.
fn surroundings(
    state: &BattleState,
    choices: Vec<(Phrase, Action)>,
    all_secondary: bool,
    layout: Layout,
    on_step: Callback<usize>,
) -> (Classes, Html, Html) {
    let has_choices = !choices.is_empty();
    let undo =
        tool_if("undo", say!("undo"), state.can_undo().then(|| BattleAction::Undo.into()), true);
    let help = icon_button("help", say!("how-to-play"), Dialog::HowToPlay);
    let steps = state.viewed.map(
        |shown| html! { <Stepper {shown} count={state.record.game.turns().len()} {on_step} /> },
    );
    let (near, far) = (tray(state, state.facing, "near"), tray(state, !state.facing, "far"));
    let aid = aid(state, has_choices);
    let is_busy = has_choices || aid.is_some();
    let (tools, around) = match layout {
        Layout::Wide => {
            let hint = hint(state, has_choices && !state.record.is_over());
            (
                html! { <>{undo}{key(Dialog::Key)}{help}{new_game_button(false)}</> },
                html! { <>{near}<Choices {choices} {all_secondary}>{hint}{aid}</Choices>{far}</> },
            )
        }
        Layout::Low => (
            steps.unwrap_or_else(
                || html! { <>{undo}{hint(state, true)}{key(Dialog::Key)}{new_game_button(true)}</> },
            ),
            html! { <>{near}<Choices {choices} {all_secondary}>{aid}if !is_busy { {victory_button(state, None)} }</Choices>{far}</> },
        ),
        Layout::Tall | Layout::Tiny => {
            let around = html! {
                <>
                    {near}
                    {far}
                    <div class="terms">{steps.unwrap_or_else(|| terms(state, layout))}</div>
                    <div class="foot">
                        <div class="tools">
                            {undo}
                            if !state.record.is_over() || layout == Layout::Tiny { {hint(state, has_choices)} }
                            if !has_choices && layout == Layout::Tall { {help} }
                            if (!has_choices || state.record.is_over()) && layout == Layout::Tall { {new_game_button(is_busy)} }
                        </div>
                        <Choices {choices} {all_secondary}>{aid}</Choices>
                    </div>
                </>
            };
            (html! { if layout == Layout::Tiny { {new_game_button(true)} } }, around)
        }
    };
    (classes!(is_busy.then_some("choosing")), tools, around)
}

/// The victory (on a phone, the review once it is over), and what has no room of its own.
fn terms(state: &BattleState, layout: Layout) -> Html {
    html! {
        <>
            if state.record.is_over() && layout == Layout::Tall { {hint(state, false)} } else { {victory_button(state, None)} }
            <div class="tools">
                {key(Dialog::Key)}
                {icon_button("list", say!("turns"), Dialog::Turns)}
            </div>
        </>
    }
}

fn aside(state: &BattleState) -> Html {
    let (victory, is_open) = (state.record.game.victory(), !state.record.is_over());
    html! {
        <>
            <h2 class="caps">{rule_set(state.record.game.rules())}</h2>
            <p class="terms">{say!("how-victory", goal = battle::victory_goal(victory))}</p>
            if victory.is_proper() && is_open {
                <div class="reach">
                    <h2 class="caps">{say!("progressions")}</h2>
                    {prospects(state, state.local_side())}
                </div>
            }
            <h2 class="caps">{say!("turns")}</h2>
            {turn_panel(state)}
            if !victory.is_proper() && is_open { <Key rules={state.record.game.rules()} coached={state.coaching.has_marks()} brief=true /> }
        </>
    }
}
