//! The surroundings of a board, which fills the window under its status line.

use yew::prelude::*;

use super::dock::Dock;
use super::frame::use_title;
use super::modal::modal;
use super::navigation::{back_button, brand, full_screen_button, home_button};
use super::notices::{notices, unsaved_warning};
use crate::model::{Action, Dialog, FullScreen, Layout, Phase};
use crate::route::{Route, Section};
use crate::text::{Phrase, say};
use crate::ui::art::icon;
use crate::ui::context::{Environment, ShellState, use_environment, use_shell};
use crate::ui::controls::button::{Tool, primary, tool, tool_if};
use crate::ui::controls::fitted::Fitted;
use crate::ui::controls::link::Link;

/// In a narrower frame the status line needs the room, and only the menu offers full screen.
const ROOM_FOR_FULL_SCREEN: u32 = 680;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub title: Phrase,
    /// The class of the `<main>`.
    pub class: Classes,
    /// Beside the status line.
    #[prop_or_default]
    pub tools: Html,
    /// The title and the content of the dialog that is open.
    pub dialog: Option<(Phrase, Html)>,
    pub children: Html,
}

#[function_component]
pub fn BoardLayout(Props { title, class, tools, dialog, children }: &Props) -> Html {
    let (environment, shell) = (use_environment(), use_shell());
    let named = say!("page-title", title = title.clone());
    use_title(if shell.is_called { say!("live-your-turn", title = named) } else { named });
    let viewport = environment.viewport;
    let (is_wide, is_embed) = (viewport.layout() == Layout::Wide, environment.settings.embed);
    let is_docked = environment.is_docked();
    let is_roomy_frame = viewport.framed && viewport.width >= ROOM_FOR_FULL_SCREEN;
    html! {
        <>
            if viewport.is_too_small() {
                {too_small(title, &environment, &shell)}
            } else {
                <div class="board-page" inert={shell.kiosk == Some(Phase::Attract)}>
                    <header class="bar">
                        <div class="start">
                            {way_out(&shell, &environment, is_wide).filter(|_| !is_docked || is_wide && !is_embed)}
                            <h1 class={classes!((!is_wide || !is_embed).then_some("unseen"))}>{title.clone()}</h1>
                        </div>
                        <Fitted class="status" role="status">{shell.status.clone()}</Fitted>
                        <div class="end">
                            if !is_docked {
                                {tools.clone()}
                                {full_screen_button(&environment, true).filter(|_| is_roomy_frame)}
                                {tool_if("menu", say!("options"), Some(Action::Open(Dialog::Menu)), !is_wide)}
                            }
                        </div>
                    </header>
                    {notices(&shell, &environment)}
                    <main class={class.clone()} tabindex="-1">{children.clone()}</main>
                    {unsaved_warning(&shell)}
                    {is_docked.then(|| dock(&shell, is_embed, tools))}
                </div>
            }
            {modal(&shell, dialog.clone())}
        </>
    }
}

fn dock(shell: &ShellState, is_embed: bool, tools: &Html) -> Html {
    html! {
        <Dock>
            {if is_embed { back_button(shell, false) } else { Some(home_button()) }}
            <Tool class="how-to" icon="help" label={say!("how-to-play")} action={Action::Open(Dialog::HowToPlay)} />
            {tools.clone()}
            {tool("menu", say!("options"), Dialog::Menu)}
        </Dock>
    }
}

fn way_out(shell: &ShellState, environment: &Environment, is_wide: bool) -> Option<Html> {
    // A game reached by leaving its rules page is the frame's first page, so it needs no Back button.
    let is_start =
        shell.address.route.game().is_some() && shell.previous_section() == Some(Section::Rules);
    match (environment.settings.embed, is_wide) {
        (true, _) => back_button(shell, true).filter(|_| !is_start),
        (false, true) => Some(brand(environment)),
        (false, false) => Some(
            html! { <Link class="quiet" to={Route::Home} name={say!("nav-home")}>{icon("back")}</Link> },
        ),
    }
}

fn too_small(title: &Phrase, environment: &Environment, shell: &ShellState) -> Html {
    html! {
        <main class="too-small" inert={shell.kiosk == Some(Phase::Attract)}>
            <h1>{title.clone()}</h1>
            <p>{say!("too-small")}</p>
            <div class="row">
                if environment.viewport.full_screen != FullScreen::Unavailable {
                    {primary(say!("full-screen"), Action::FullScreen)}
                }
                if !environment.settings.kiosk { {tool("expand", say!("new-tab"), Action::NewTab)} }
            </div>
        </main>
    }
}
