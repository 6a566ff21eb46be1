//! A room that has no board: one that is not yet found, and a class that throws together.

use std::rc::Rc;

use yew::prelude::*;

use super::ludus::centre::{Dice, VirtueCard};
use super::ludus::real_dice::ThrowEntry;
use super::odds::own_throws::class_charts;
use crate::live::RoomEvent;
use crate::ludus::{Awaited, Mode, Throw};
use crate::model::live::{ClassView, LivePage, Part};
use crate::model::pages::ludus::RealDice;
use crate::model::{Action, LiveAction, LudusAction, Question, RealDiceAction};
use crate::route::Route;
use crate::text::{Phrase, ludus, say};
use crate::ui::controls::button::{Button, Choices, secondary, tool, tool_if};
use crate::ui::controls::field::{fold, problem};
use crate::ui::controls::link::{text_link, tool_link};
use crate::ui::panels::prose::{four_dice, glossed_name, styled};
use crate::ui::panels::room::{invitation, people, question};
use crate::ui::shell::document::{Document, document};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub page: Rc<LivePage>,
}

#[function_component]
pub fn RoomPage(Props { page }: &Props) -> Html {
    let told = |words: Phrase| html! { <p class="centred" role="status">{words}</p> };
    match &**page {
        LivePage::Waiting(why) => {
            document(say!("live-title"), "", told(why.clone().unwrap_or(say!("live-seeking"))))
        }
        LivePage::Refused(why) => {
            let home = text_link(say!("nav-home"), Route::Home);
            document(say!("live-title"), "", html! { <>{told(why.clone())}{home}</> })
        }
        LivePage::Asking(prompt) => {
            let choices = prompt.choices.clone();
            document(
                say!("live-title"),
                "",
                html! { <>{told(prompt.words.clone())}<Choices {choices} /></> },
            )
        }
        LivePage::Class(view) => {
            let dialog =
                view.roster.question.clone().map(|own| (say!("live-class"), question(own)));
            html! {
                <Document title={say!("live-class")} {dialog}>
                    <div class="stack close together">{class(view)}</div>
                </Document>
            }
        }
    }
}

fn class(ClassView { roster, status, part }: &ClassView) -> Html {
    // Counts that change twice a second would keep a screen reader from saying anything else.
    let role = (!matches!(part, Part::Teacher { .. })).then_some("status");
    let status = html! {
        <><p class="centred count" {role}>{status.clone()}</p>{problem(roster.problem.clone())}</>
    };
    match part {
        Part::Visitor => {
            html! { <>{four_dice()}{status}<Choices choices={roster.choices.clone()} /></> }
        }
        Part::Pupil { last, count, may_roll, real_dice } => {
            html! { <>{status}{pupil(*last, *count, *may_roll, real_dice.clone())}</> }
        }
        Part::Teacher { tally, is_paused } => html! {
            <div class="projector">
                <div class="stack close">
                    {styled("soft", say!("live-class-scan"))}
                    {roster.link.clone().map(|link| invitation(say!("live-link"), link, false))}
                </div>
                <div class="stack close">
                    {status}
                    {class_charts(tally, controls(*is_paused, tally.turns))}
                    if !roster.lines.is_empty() { {fold("", say!("live-pupils"), people(&roster.lines))} }
                    <div class="row">
                        for (label, action) in roster.tools.clone() { {tool("forward", label, action)} }
                        if !roster.lines.is_empty() { {tool_link("plus", say!("live-new-class"), Route::NewClass)} }
                    </div>
                </div>
            </div>
        },
    }
}

fn controls(is_paused: bool, count: u32) -> Html {
    let if_thrown = |action: LiveAction| (count > 0).then(|| action.into());
    let pause = LiveAction::Do(vec![RoomEvent::Pause(!is_paused)]);
    html! {
        <div class="row">
            {secondary(say!("live-pause", paused = is_paused), pause)}
            {tool_if("close", say!("live-clear"), if_thrown(LiveAction::Ask(Some(Question::Clear))), false)}
            {tool_if("download", say!("live-download"), if_thrown(LiveAction::Download), false)}
        </div>
    }
}

fn pupil(last: Option<Throw>, count: usize, may_roll: bool, entry: Option<RealDice>) -> Html {
    let awaited = Awaited::Turn(Mode::Pips);
    if let Some(dice) = entry.filter(|_| may_roll) {
        return html! {
            <>
                <ThrowEntry {dice} {awaited} lettered=false />
                <p class="thrown" aria-live="polite">{last.map(|throw| glossed_name(throw.virtue()))}</p>
                {tool("die", say!("stop-real-dice"), RealDiceAction::Use(false))}
            </>
        };
    }
    let throw = last.unwrap_or(awaited.example());
    let tumble = classes!(last.map(|_| "tumbling"), count.is_multiple_of(2).then_some("anew"));
    html! {
        <>
            <div class="throw">
                <Dice {throw} lettered=false class={tumble} />
                <VirtueCard virtue={throw.virtue()} blank={last.is_none()} />
            </div>
            <p class="unseen" aria-live="polite">{last.map(|throw| ludus::gloss(throw.virtue()))}</p>
            <Button class="primary" action={may_roll.then(|| Action::from(LudusAction::Throw))}>
                {say!("button-throw", spins = false)}
            </Button>
            {tool_if("die", say!("real-dice", spins = false), may_roll.then(|| RealDiceAction::Use(true).into()), false)}
        </>
    }
}
