//! A board, with the players as glosses in its margins.

use std::rc::Rc;

use yew::prelude::*;

use super::centre::{crown, hub, inside_square};
use super::dialogs::dialog;
use super::judging::judging;
use super::players::{Margin, Pair, Standings};
use super::real_dice::computers_throw;
use super::throws::{latest, round};
use crate::ludus::{Rules, Virtue};
use crate::model::pages::ludus::LudusState;
use crate::model::{Action, Dialog, Layout, LudusAction, Viewport};
use crate::text::{Phrase, ludus, say};
use crate::ui::boards::round::{RoundBoard, Wheel};
use crate::ui::boards::square::{Ring, SquareBoard};
use crate::ui::context::{use_action, use_environment, use_shell};
use crate::ui::controls::button::{Button, Stepper, Tool, tool_if};
use crate::ui::panels::prose::styled;
use crate::ui::panels::terms::new_game_button;
use crate::ui::shell::board_layout::BoardLayout;

/// Below this many pixels, 56 names cannot be read at once.
const LEAST_FOR_NAMES: u32 = 560;
/// A window this much wider than high has room for two margins beside the largest board.
const MARGINS: u32 = 420;

#[derive(Clone, Copy, PartialEq)]
enum Arrangement {
    Glossed,
    Stacked,
    Abreast,
}

impl Arrangement {
    fn fitting(viewport: Viewport) -> Arrangement {
        match viewport.layout() {
            Layout::Wide if viewport.width >= viewport.height + MARGINS => Arrangement::Glossed,
            _ if viewport.is_upright() => Arrangement::Stacked,
            _ => Arrangement::Abreast,
        }
    }

    fn class(self) -> &'static str {
        ["glossed", "stacked", "abreast"][self as usize]
    }

    fn has_room_for_names(self, viewport: Viewport) -> bool {
        // The width and the height that `ludus.css` keeps from the board.
        let (across, down) = [(0, 0), (0, 300), (220, 50)][self as usize];
        viewport.width >= LEAST_FOR_NAMES + across && viewport.height >= LEAST_FOR_NAMES + down
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub state: Rc<LudusState>,
}

#[function_component]
pub fn LudusPage(Props { state }: &Props) -> Html {
    let (viewport, shell) = (use_environment().viewport, use_shell());
    let on_touch = use_action(|virtue| LudusAction::Inspect(virtue).into());
    let on_spin = use_action(|backwards| LudusAction::Flick { backwards }.into());
    let on_step = use_action(|throws| LudusAction::View(throws).into());
    let (layout, arrangement) = (viewport.layout(), Arrangement::fitting(viewport));
    let (rules, standings) = (state.shown.rules(), Rc::new(Standings::of(state)));

    let (label, action) = state.button();
    // While a thrower reads the dice, what they are to press is on the board.
    let class = classes!("primary", state.judging.as_ref().and(Some("muted")));
    let mut button = Some(html! { <Button {class} {action} resting=true>{label}</Button> });
    let in_centre = button.take_if(|_| arrangement == Arrangement::Glossed && !state.spins());
    let board =
        board(state, arrangement.has_room_for_names(viewport), in_centre, on_touch, on_spin);
    let open =
        |icon, label, dialog: Dialog, wordless| tool_if(icon, label, Some(dialog.into()), wordless);
    let self_throw = |wordless| match state.live {
        Some(_) => open("share", say!("live-room"), Dialog::Room, wordless),
        None if state.record.real_dice => computers_throw(state, wordless),
        None => {
            open("fast", say!("self-throw", spins = state.spins()), Dialog::SelfThrow, wordless)
        }
    };
    let virtues = |wordless| open("list", say!("all-virtues"), Dialog::Virtues, wordless);
    let (shown, count) = (state.shown.events().len(), state.record.game.events().len());
    let steps = state.is_viewing().then(|| html! { <Stepper {shown} {count} {on_step} /> });
    let undo =
        tool_if("undo", say!("undo"), state.can_undo().then(|| LudusAction::Undo.into()), true);
    let help = open("help", say!("how-to-play"), Dialog::HowToPlay, layout != Layout::Wide);
    let offer = state.offers_judging().then(|| {
        html! { <Tool class="offer" icon="eye" label={say!("judge")} action={Action::from(LudusAction::UseJudging(true))} /> }
    });
    let aim = round(state).into_iter().fold(ludus::goal(rules), Phrase::then);
    html! {
        <BoardLayout
            title={say!("ludus")}
            class={classes!("ludus", arrangement.class(), state.is_face_to_face.then_some("shared"), state.faces_far_end().then_some("to-far"))}
            tools={html! { <>if state.live.is_none() { {undo} }if layout != Layout::Tiny { {help} }if layout != Layout::Tall { {new_game_button(layout != Layout::Wide)} }</> }}
            dialog={shell.dialog.and_then(|open| dialog(open, state))}
        >
            if arrangement == Arrangement::Glossed {
                <div class="margin"><Margin standings={&standings} right=false />{gloss(rules)}<>{offer}</>{button}</div>
                {board}
                <div class="margin">
                    <Margin {standings} right=true />
                    {latest(state)}
                    {steps.unwrap_or_else(|| html! { <div class="row">{self_throw(false)}{virtues(false)}</div> })}
                </div>
            } else {
                {board}
                <div class="beside">
                    <div class="row goal">{styled("aim", aim)}{virtues(false)}</div>
                    <Pair {standings} />
                    <>{offer.filter(|_| layout != Layout::Tiny || count == 0)}</>
                    <div class="foot">
                        {steps.unwrap_or_else(|| self_throw(true))}
                        {button}
                        if layout == Layout::Tiny && !state.is_viewing() { {virtues(true)} }
                        if layout == Layout::Tall && !state.is_viewing() { {new_game_button(true)} }
                    </div>
                </div>
            }
        </BoardLayout>
    }
}

fn board(
    state: &LudusState,
    named: bool,
    button: Option<Html>,
    on_touch: Callback<Virtue>,
    on_spin: Callback<bool>,
) -> Html {
    let (scene, shape) = (state.scene(), if state.spins() { "round" } else { "square" });
    html! {
        <div class={classes!("ludus-board", shape, if named { "named" } else { "compact" })}>
            if state.spins() {
                <RoundBoard {scene} wheel={if named { Wheel::FULL } else { Wheel::COMPACT }} needle={state.needle()} {on_touch} {on_spin} />
                <div class="centre">{hub(state)}</div>
            } else {
                <SquareBoard {scene} ring={if named { Ring::FULL } else { Ring::COMPACT }} {on_touch} />
                <div class="centre">{state.judging.as_ref().map_or_else(|| inside_square(state, named), judging)}{button}</div>
            }
            {crown(state)}
        </div>
    }
}

fn gloss(rules: &Rules) -> Html {
    html! {
        <section class="gloss">
            <h2 class="caps">{say!("ludus")}</h2>
            <p>{say!(format!("mode-{}-summary", rules.mode.id()))}<b>{ludus::goal(rules)}</b></p>
        </section>
    }
}
