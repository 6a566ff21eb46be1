//! A live room's invitation, and who is in it.

use std::rc::Rc;

use yew::prelude::*;

use super::prose::{paragraph, styled};
use crate::model::live::{LiveView, Roster, RosterLine};
use crate::model::pages::embed::Embedding;
use crate::model::{Action, Dialog, LiveAction};
use crate::text::{Phrase, say};
use crate::ui::context::use_action;
use crate::ui::controls::button::{Button, Choices, tool};
use crate::ui::controls::copy_field::{CopyReport, copy_field};
use crate::ui::controls::field::{TextInput, field, problem};
use crate::ui::controls::qr::Qr;

#[derive(Properties, PartialEq)]
struct Props {
    roster: Rc<Roster>,
}

/// Its title and its content.
pub fn room_dialog(live: &LiveView) -> (Phrase, Html) {
    (say!("live-title"), html! { <RoomPanel roster={&live.roster} /> })
}

#[function_component]
fn RoomPanel(Props { roster }: &Props) -> Html {
    let Roster { lead, link, name, lines, choices, .. } = (**roster).clone();
    let on_change = use_action(|name| LiveAction::TypeName(name).into());
    let on_enter = use_action(|()| LiveAction::Join { with_help: false }.into());
    let (is_gathering, on_enter) = (name.is_some(), link.is_none().then_some(on_enter));
    let is_alone = lines.len() < 2;
    html! {
        <div class="stack close">
            <div aria-live="polite">{lead.map(paragraph)}</div>
            if let Some(value) = name {
                {field(say!("live-name"), html! { <TextInput {value} {on_change} {on_enter} /> })}
            }
            {problem(roster.problem.clone())}
            if !is_gathering { {people(&lines)} }
            if let Some(link) = link {
                if !is_gathering { {styled("soft", say!("live-link-watches"))} }
                {invitation(link, choices.is_empty() && is_gathering)}
                if !is_gathering { {tool("share", say!("share-record"), Dialog::Share)} }
            }
            if !choices.is_empty() { <div class="start"><Choices {choices} /></div> }
            if is_gathering && !is_alone { {people(&lines)} }
        </div>
    }
}

/// The link, and its QR code.
pub fn invitation(link: String, is_primary: bool) -> Html {
    let class = if is_primary { "primary" } else { "secondary" };
    html! {
        <div class="invitation">
            <Qr url={link.clone()} name={say!("live-qr")} too_long={say!("live-no-qr")} />
            <div class="stack close">
                {copy_field(say!("live-link"), &link, "3")}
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
                    <span class={classes!("presence", is_present.then_some("here"))}>{state}</span>
                    for (label, action) in choices {
                        <Button class="quiet" {action} name={say!("live-about", deed = label.clone(), name = name.clone())}>{label}</Button>
                    }
                </li>
            }
        </ul>
    }
}
