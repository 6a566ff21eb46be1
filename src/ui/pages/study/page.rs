//! The board, and what stands round it in each layout.

use std::rc::Rc;

use yew::prelude::*;

use super::advantage::Advantage;
use super::dialogs::{dialog, tools, typing, undo, uses};
use super::keys::use_arrow_keys;
use super::lines::{EngineSwitch, lines};
use super::setup::setup;
use super::tree::{TreeView, fork, invitation, line_tools};
use crate::choice::Choice;
use crate::model::pages::study::{Mode, StudyState};
use crate::model::{Input, Layout, StudyAction, StudyEdit};
use crate::rithmomachia::Side;
use crate::route::Route;
use crate::text::{learn, say, study};
use crate::ui::context::{use_action, use_environment, use_shell};
use crate::ui::controls::button::{Choices, Stepper};
use crate::ui::controls::link::text_link;
use crate::ui::panels::prose::styled;
use crate::ui::panels::side_panel::stakes;
use crate::ui::panels::stage::Stage;
use crate::ui::shell::board_layout::BoardLayout;

/// In a narrower window the status line needs the room, and only the menu has the tools.
const ROOM_FOR_TOOLS: u32 = 740;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<StudyState>,
}

#[function_component]
pub fn StudyPage(Props { state }: &Props) -> Html {
    let (environment, shell) = (use_environment(), use_shell());
    let (layout, is_kiosk) = (environment.viewport.layout(), environment.settings.kiosk);
    let on_touch = use_action(|touch| StudyAction::Input(Input::Board(touch)).into());
    let on_draw = use_action(|shape| StudyEdit::Draw(shape).into());
    let on_step = use_action(|turns| StudyAction::View(turns).into());
    use_arrow_keys(state.clone());
    let (is_setup, is_drawing) =
        (state.mode == Mode::SettingUp, matches!(state.mode, Mode::Drawing(_)));
    let has_room = layout == Layout::Low && environment.viewport.width >= ROOM_FOR_TOOLS;
    let in_bar = html! {
        <>
            if is_setup || has_room || layout == Layout::Wide || state.can_undo() { {undo(state)} }
            if has_room || is_setup && layout == Layout::Wide { {tools(state, layout, has_room)} }
        </>
    };
    let has_tools = has_room || layout == Layout::Wide || layout == Layout::Tall && !is_setup;
    let stakes = stakes(state.game.position(), state.game.victory(), Side::ALL.into());
    let around = match layout {
        _ if is_setup => setup(state, layout),
        Layout::Wide => html! {
            <>
                {panel(state, layout, None, on_step)}
                <div class="tools">{tools(state, layout, false)}{uses(state, is_kiosk)}</div>
                {stakes}
            </>
        },
        Layout::Tall => html! {
            <>
                {panel(state, layout, None, on_step)}
                <div class="margin-tools scrolls">{tools(state, layout, false)}{stakes}</div>
            </>
        },
        Layout::Low | Layout::Tiny => panel(state, layout, Some(stakes), on_step),
    };
    html! {
        <BoardLayout
            title={if is_setup { say!("further-editor") } else { study::title(&state.record) }}
            class={classes!("with-side-panel", (!is_setup).then_some("study"))}
            tools={in_bar}
            dialog={shell.dialog.and_then(|open| dialog(open, state, (!has_tools).then(|| tools(state, layout, false)), is_kiosk))}
        >
            <Stage
                scene={Rc::new(state.scene())}
                facing={state.facing}
                {on_touch}
                on_draw={(!is_setup).then_some(on_draw)}
                {is_drawing}
            />
            {around}
        </BoardLayout>
    }
}

fn panel(
    state: &StudyState,
    layout: Layout,
    stakes: Option<Html>,
    on_step: Callback<usize>,
) -> Html {
    let (is_wide, choices) = (layout == Layout::Wide, state.choices());
    let (shown, count) = (state.game.turns().len(), state.line().len() - 1);
    let (switch, stepper) = (
        html! { <EngineSwitch is_on={state.analysis.is_some()} /> },
        html! { <Stepper {shown} {count} {on_step} /> },
    );
    let choices = html! { if !choices.is_empty() { <Choices {choices} /> } };
    let graph = state.reviewer.as_ref().map(|reviewer| {
        let path = state.record.tree.path(state.at);
        let shown = path.iter().zip(&reviewer.line).skip(1).take_while(|(a, b)| a == b).count();
        html! { <Advantage {reviewer} {shown} side={state.facing} /> }
    });
    html! {
        <div class="side-panel">
            if is_wide {
                <div class="head">
                    {styled("caps", learn::rule_set(state.game.rules()))}
                    <h2>{study::title(&state.record)}</h2>
                </div>
                <div class="engine">{switch}<>{lines(state)}</></div>
                <>{graph}</>
                <div class="told">{review(state)}</div>
                <TreeView record={&state.record} at={state.at} />
                {line_tools(state)}
                <div class="actions">{choices}{stepper}{typing(state)}</div>
            } else {
                <div class="words scrolls" tabindex="0">
                    <>{lines(state)}</>
                    <>{review(state)}</>
                    if shown == 0 && !state.record.title.is_empty() { <h2>{study::title(&state.record)}</h2> }
                    <>{state.comment().map(|comment| styled("comment", comment))}</>
                    <>{fork(state)}</>
                    <>{graph}</>
                    if !state.record.has_turns() && state.analysis.is_none() && state.comment().is_none() {
                        {invitation()}
                    }
                    <>{stakes}</>
                </div>
                <div class="actions">{choices}<div class="steering">{stepper}{switch}</div></div>
            }
        </div>
    }
}

/// What the review says of the turn in view, or else of the whole line.
fn review(state: &StudyState) -> Option<Html> {
    let reviewer = state.reviewer.as_ref()?;
    let lesson = state.lesson().map(|lesson| {
        let label = say!("review-lesson", lesson = learn::lesson(lesson.id()));
        text_link(label, Route::Lesson(lesson, Default::default()))
    });
    Some(
        html! { <>{styled("teaching", state.verdict().unwrap_or_else(|| reviewer.summary()))}{lesson}</> },
    )
}
