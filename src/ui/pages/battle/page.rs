//! The board, and what stands round it in each layout.

use std::rc::Rc;

use yew::prelude::*;

use super::dialogs::dialog;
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
use crate::text::{battle, say, typeset};
use crate::ui::context::{use_action, use_environment, use_shell};
use crate::ui::controls::button::{Choices, Stepper, Tool, icon_button, tool_if};
use crate::ui::panels::key::Key;
use crate::ui::panels::stage::{Stage, fitting};
use crate::ui::shell::board_layout::BoardLayout;
use crate::ui::words::verbatim;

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
    let (class, tools, around) = match reader {
        Some(reader) => {
            let toward = if reader == facing { "to-near" } else { "to-far" };
            let opener = (state.dialog_side() != facing).then_some("opened-far");
            let ends = html! { <>{end(state, facing, "near")}{end(state, !facing, "far")}</> };
            (classes!("between", toward, opener, format!("{}-far", !facing)), Html::default(), ends)
        }
        None => surroundings(state, layout, on_step),
    };
    let card = state.card().map(|own| card(own, &scene, fitting(viewport, facing)));
    html! {
        <BoardLayout
            title={say!("rithmomachia")}
            class={classes!("battle", class)}
            {tools}
            dialog={shell.dialog.and_then(|open| dialog(open, state))}
        >
            <Stage {scene} {facing} {on_touch} on_answer={state.may_answer_demand().then_some(on_answer)} replays={state.replays} {reader}>
                {card}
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
    layout: Layout,
    on_step: Callback<usize>,
) -> (Classes, Html, Html) {
    let choices = state.choices();
    let has_choices = !choices.is_empty();
    let undo =
        tool_if("undo", say!("undo"), state.can_undo().then(|| BattleAction::Undo.into()), true);
    let help = |class| {
        html! { <Tool icon="help" label={say!("how-to-play")} action={Action::Open(Dialog::HowToPlay)} wordless=true {class} /> }
    };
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
                html! { <>{undo}{icon_button("flip", say!("flip"), BattleAction::Flip)}{key(Dialog::Key)}{help("")}</> },
                html! { <>{near}<Choices {choices}>{hint}{aid}</Choices>{far}</> },
            )
        }
        Layout::Low => (
            steps.unwrap_or_else(
                || html! { <>{undo}{hint(state, true)}{key(Dialog::Key)}{help("")}</> },
            ),
            html! { <>{near}<Choices {choices}>{aid}if !is_busy { {victory_button(state, None)} }</Choices>{far}</> },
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
                            if !has_choices && layout == Layout::Tall { {help(if is_busy { "" } else { "worded" })} }
                        </div>
                        <Choices {choices}>{aid}</Choices>
                    </div>
                </>
            };
            (Html::default(), around)
        }
    };
    (classes!(is_busy.then_some("choosing")), tools, around)
}

/// The victory (on a phone, the review once it is over) and the last turn, where the list has no room.
fn terms(state: &BattleState, layout: Layout) -> Html {
    let last = state.record.game.turns().last().copied();
    let is_crowded = layout == Layout::Tiny || last.is_some_and(|turn| turn.victim().is_some());
    html! {
        <>
            if state.record.is_over() && layout == Layout::Tall { {hint(state, false)} } else { {victory_button(state, None)} }
            if let Some(turn) = last {
                <span class="last-turn">{verbatim(typeset(turn))}</span>
            }
            <div class="tools">
                {key(Dialog::Key)}
                {tool_if("list", say!("turns"), Some(Dialog::Turns.into()), is_crowded)}
            </div>
        </>
    }
}

fn aside(state: &BattleState) -> Html {
    let (victory, is_open) = (state.record.game.victory(), !state.record.is_over());
    html! {
        <>
            <h2 class="caps">{say!("victory")}</h2>
            <p class="terms">
                {battle::victory(victory)}
                <i class="soft" lang="la">{verbatim(battle::victory_latin(victory))}</i>
            </p>
            if victory.is_proper() && is_open {
                <div class="reach">
                    <h2 class="caps">{say!("progressions")}</h2>
                    {prospects(state, state.local_side())}
                </div>
            }
            <h2 class="caps">{say!("turns")}</h2>
            {turn_panel(state)}
            if !victory.is_proper() && is_open { <Key rules={state.record.game.rules()} coached={state.coaching.is_on} brief=true /> }
        </>
    }
}
