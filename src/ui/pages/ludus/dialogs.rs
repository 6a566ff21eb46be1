//! The menu of a game of Ludus Regularis, and what its items open.

use std::rc::Rc;

use yew::prelude::*;

use super::centre::standing;
use super::players::{Scores, Standings};
use super::real_dice::real_dice;
use super::throws::{chart_link, history};
use crate::ludus::Virtue;
use crate::model::pages::ludus::LudusState;
use crate::model::{Action, Dialog, LudusAction, Pace, RealDiceAction};
use crate::record::Played;
use crate::route::{GameKind, GameOptions, LudusOptions};
use crate::text::{Phrase, ludus, say};
use crate::ui::art::{picture, placed, translate};
use crate::ui::boards::checker::Badge;
use crate::ui::boards::dice::pips_picture;
use crate::ui::boards::round::RoundBoard;
use crate::ui::boards::square::SquareBoard;
use crate::ui::boards::virtues::tint;
use crate::ui::controls::button::{Button, Choices, Tool, tool};
use crate::ui::controls::field::Group;
use crate::ui::panels::figure::{FigureForm, FigureTool};
use crate::ui::panels::how_to::LudusHelp;
use crate::ui::panels::keepsake::Keepsakes;
use crate::ui::panels::prose::{glossed_name, paragraph};
use crate::ui::panels::room::room_dialog;
use crate::ui::panels::share::Share;
use crate::ui::panels::terms::NewGame;
use crate::ui::shell::menu::Menu;

/// A dialog's title and content, if this game has that dialog.
pub(super) fn dialog(dialog: Dialog, state: &LudusState) -> Option<(Phrase, Html)> {
    let (rules, spins) = (*state.shown.rules(), state.spins());
    let terms = GameOptions::Ludus(LudusOptions::of(&state.record));
    let terms = if state.live.is_some() { terms.live() } else { terms };
    Some(match dialog {
        Dialog::Menu => (say!("options"), menu(state, terms)),
        Dialog::NewGame => (say!("new-game"), html! { <NewGame {terms} /> }),
        Dialog::HowToPlay => (say!("how-to-play"), html! { <LudusHelp {rules} /> }),
        Dialog::Share => {
            let record = state.save_file.shared(Played::Ludus(state.record.clone()));
            (say!("share"), html! { <Share {record} /> })
        }
        Dialog::Room => room_dialog(state.live.as_ref()?),
        Dialog::Turns => (say!("throws", spins = spins), history(state)),
        Dialog::Virtues => (say!("all-virtues"), virtues(state)),
        Dialog::Scores => {
            let about = paragraph(ludus::goal(&rules).then(say!("score-about")));
            (
                say!("scores"),
                html! { <div class="stack">{about}<Scores standings={Rc::new(Standings::of(state))} /></div> },
            )
        }
        Dialog::Figure => (say!("figure"), figure(state)),
        Dialog::Keepsake => (say!("keepsake"), html! { <Keepsakes holders={state.keepsakes()} /> }),
        Dialog::SelfThrow => (say!("self-throw", spins = spins), self_throw(state)),
        Dialog::RealDice => (say!("real-dice", spins = spins), real_dice(state)),
        _ => return None,
    })
}

fn menu(state: &LudusState, game: GameOptions) -> Html {
    let (spins, uses_real_dice) = (state.spins(), state.record.real_dice);
    let is_judged = state.save_file.is_judged;
    let of_game = html! {
        <>
            {tool("rings", say!("scores"), Dialog::Scores)}
            {tool("first", say!("throws", spins = spins), Dialog::Turns)}
        </>
    };
    html! {
        <Menu kind={GameKind::Ludus} {game} {of_game}>
            {tool("list", say!("all-virtues"), Dialog::Virtues)}
            if state.may_judge() {
                <Tool icon="eye" label={say!("judge")} action={Action::from(LudusAction::UseJudging(!is_judged))} pressed={is_judged} />
            }
            if state.live.is_none() {
                if !uses_real_dice { {tool("fast", say!("self-throw", spins = spins), Dialog::SelfThrow)} }
                <Tool
                    icon="die"
                    label={say!("real-dice", spins = spins)}
                    action={Action::from(RealDiceAction::Use(!uses_real_dice))}
                    pressed={uses_real_dice}
                />
            }
            {chart_link(state)}
            <FigureTool />
        </Menu>
    }
}

/// The board with every name on it, whatever room the screen has.
fn figure(state: &LudusState) -> Html {
    let (scene, medallion) = (state.scene(), |at| placed("", "medallion", Some(translate(at))));
    let (board, view) = match state.spins() {
        true => (
            html! { <><RoundBoard {scene} />{medallion((0.0, 0.0))}</> },
            [-352.0, -352.0, 704.0, 704.0],
        ),
        false => (
            html! { <><SquareBoard {scene} />{medallion((350.0, 350.0))}</> },
            [0.0, 0.0, 700.0, 700.0],
        ),
    };
    html! { <FigureForm name="ludus" picture={picture("", view, board)} caption={say!("ludus")} /> }
}

/// All 56 as a list, for small screens and screen readers.
fn virtues(state: &LudusState) -> Html {
    let pips = |virtue: Virtue| say!("account-dice", dice = ludus::counts(virtue.pips()));
    html! {
        <ol class="virtues">
            for virtue in Virtue::all() {
                <li class={classes!((!state.shown.rules().field.contains(virtue)).then_some("out"))}>
                    <div class={tint(virtue)}>{pips_picture(virtue)}</div>
                    <div>{glossed_name(virtue)}</div>
                    if let Some(seat) = state.shown.holder(virtue) {
                        <div class="holder" aria-hidden="true"><Badge {seat} />{state.player(seat).name}</div>
                    }
                    <span class="unseen">{pips(virtue).then(standing(state, virtue))}</span>
                </li>
            }
        </ol>
    }
}

fn self_throw(state: &LudusState) -> Html {
    let run = |until_won| Action::from(LudusAction::Run { until_won });
    html! {
        <div class="stack">
            {paragraph(ludus::length(state.shown.rules(), state.expected_turns))}
            <Group label={say!("speed")}>
                <div class="segments">
                    for pace in Pace::ALL {
                        <Button class="toggle" action={Action::from(LudusAction::SetPace(pace))} pressed={state.pace == pace}>
                            {say!(format!("pace-{}", pace.id()))}
                        </Button>
                    }
                </div>
            </Group>
            <Choices choices={vec![(say!("run-until-won"), run(true)), (say!("run-to-end"), run(false))]} />
        </div>
    }
}
