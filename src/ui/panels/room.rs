//! A live room's invitation, and who is in it.

use std::rc::Rc;

use yew::prelude::*;

use super::prose::{paragraph, styled};
use crate::model::live::{LiveView, Prompt, Roster, RosterLine};
use crate::model::pages::embed::Embedding;
use crate::model::{Action, LiveAction};
use crate::text::{Phrase, say};
use crate::ui::context::use_action;
use crate::ui::controls::button::{Button, Choices, secondary, tool};
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::field::{TextInput, field, problem};
use crate::ui::controls::qr::Qr;

/// In bytes. Only a link that carries turns is longer.
const LONGEST_IN_QR: usize = 400;

#[derive(Properties, PartialEq)]
struct Props {
    roster: Rc<Roster>,
}

/// Its title and its content.
pub fn room_dialog(live: &LiveView) -> (Phrase, Html) {
    let link = live.roster.question.as_ref().and_then(|question| question.link.clone());
    (
        link.map_or(say!("live-title"), |(label, _)| label),
        html! { <RoomPanel roster={&live.roster} /> },
    )
}

#[function_component]
fn RoomPanel(Props { roster }: &Props) -> Html {
    let Roster { lead, link, name, lines, choices, tools, .. } = (**roster).clone();
    let on_change = use_action(|name| LiveAction::TypeName(name).into());
    let on_enter = use_action(|()| LiveAction::Join { with_help: false }.into());
    if let Some(prompt) = roster.question.clone() {
        return question(prompt);
    }
    let (is_gathering, on_enter) = (name.is_some(), link.is_none().then_some(on_enter));
    let is_alone = lines.len() < 2;
    html! {
        <div class="stack close">
            <div aria-live="polite">{roster.banner.clone().map(banner)}{lead.map(paragraph)}</div>
            if let Some(value) = name {
                {field(say!("live-name"), html! { <TextInput {value} {on_change} {on_enter} /> })}
            }
            {problem(roster.problem.clone())}
            if !is_gathering { {people(&lines)}{list(tools.clone())} }
            if let Some(link) = link {
                if !is_gathering { {styled("soft", say!("live-link-watches"))} }
                {invitation(say!("live-link"), link, choices.is_empty() && is_gathering)}
            }
            if !choices.is_empty() { <div class="start"><Choices {choices} /></div> }
            if is_gathering {
                if !is_alone { {people(&lines)} }
                {list(tools)}
            }
        </div>
    }
}

fn list(tools: Vec<(Phrase, Action)>) -> Html {
    html! { <div class="menu room-tools">for (label, action) in tools { {tool("forward", label, action)} }</div> }
}

/// No answer is the primary one, so that none is given by habit.
fn answers(choices: Vec<(Phrase, Action)>) -> Html {
    html! { <div class="row">for (label, action) in choices { {secondary(label, action)} }</div> }
}

pub fn question(Prompt { words, link, choices }: Prompt) -> Html {
    html! {
        <div key="question" class="stack close">
            {paragraph(words)}
            {link.map(|(label, link)| invitation(label, link, true))}
            {answers(choices)}
        </div>
    }
}

pub fn banner(Prompt { words, choices, .. }: Prompt) -> Html {
    html! { <div class="notice banner">{paragraph(words)}{answers(choices)}</div> }
}

/// A link, and its QR code if that would be coarse enough to scan.
pub fn invitation(label: Phrase, link: String, is_primary: bool) -> Html {
    let class = if is_primary { "primary" } else { "secondary" };
    html! {
        <div class="invitation">
            if link.len() <= LONGEST_IN_QR {
                <Qr url={link.clone()} name={say!("live-qr")} too_long={say!("live-no-qr")} />
            }
            <div class="stack close">
                {copy_field(label, &link, "3")}
                <div class="row">
                    <Button {class} action={Action::Copy(link.clone())}>{say!("share-copy-link")}</Button>
                    <CopyReport />
                </div>
                if Embedding::is_local(&link) { {styled("forecast", say!("live-local"))} }
            </div>
        </div>
    }
}

pub fn people(lines: &[RosterLine]) -> Html {
    html! {
        <ul class="roster">
            for RosterLine { name, is_present, state, choices } in lines.iter().cloned() {
                <li>
                    <b>{name.clone()}</b>
                    <span class={classes!(state.is_some().then_some("presence"), is_present.then_some("here"))}>{state}</span>
                    for (label, action) in choices {
                        <Button class="quiet" {action} name={say!("live-about", deed = label.clone(), name = name.clone())}>{label}</Button>
                    }
                </li>
            }
        </ul>
    }
}
