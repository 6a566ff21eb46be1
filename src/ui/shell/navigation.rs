//! The ways to other pages that every page has.

use yew::prelude::*;

use super::edition::logo;
use crate::model::{Action, Dialog, FullScreen};
use crate::route::{Route, Section};
use crate::text::{Phrase, say};
use crate::ui::art::{ornament, picture};
use crate::ui::context::{Environment, ShellState};
use crate::ui::controls::button::{Tool, tool_if};
use crate::ui::controls::link::{Link, text_link, tool_link};
use crate::ui::words::Plain;

pub fn brand(environment: &Environment) -> Html {
    html! {
        <Link class="brand" to={Route::Home}>
            {logo(&environment.edition).unwrap_or_else(|| picture("", [0.0, 0.0, 26.0, 30.0], ornament("brand")))}
            {say!("product")}
        </Link>
    }
}

/// A gallery's way to the home page.
pub(super) fn home_button() -> Html {
    tool_link("home", say!("nav-home"), Route::Home)
}

pub(super) fn about_link() -> Html {
    text_link(say!("nav-about"), Route::About)
}

pub(super) fn leads_back_to_game(shell: &ShellState) -> bool {
    matches!(shell.previous_section(), Some(Section::Ludus | Section::Rithmomachia))
}

pub(super) fn back_button(shell: &ShellState, wordless: bool) -> Option<Html> {
    let label = if leads_back_to_game(shell) { say!("back-to-game") } else { say!("back") };
    shell.previous.as_ref().map(|_| tool_if("back", label, Some(Action::Back), wordless))
}

pub(super) fn settings_button() -> Html {
    html! { <Tool class="settings" icon="globe" label={say!("settings")} action={Action::Open(Dialog::Settings)} /> }
}

/// `None` in a kiosk, and where a host forbids it.
pub(super) fn full_screen_button(environment: &Environment, wordless: bool) -> Option<Html> {
    let label = match environment.viewport.full_screen {
        _ if environment.settings.kiosk => return None,
        FullScreen::Unavailable => return None,
        FullScreen::Off => say!("full-screen"),
        FullScreen::On => say!("full-screen-leave"),
    };
    Some(tool_if("expand", label, Some(Action::FullScreen), wordless))
}

/// The pages of text, each with whether the foot of the home page lists it. Its arches lead to most of the others.
fn pages() -> [(Phrase, Route, bool); 9] {
    [
        (say!("nav-learn"), Route::Lessons, false),
        (say!("study"), Route::Study(Default::default()), false),
        (say!("nav-numbers"), Route::Armies(Default::default()), false),
        (say!("nav-odds"), Route::OddsContents(Default::default()), false),
        (say!("nav-history"), Route::History, true),
        (say!("nav-teach"), Route::Teach, true),
        (say!("nav-games"), Route::Games, true),
        (say!("nav-embed"), Route::Embed(Default::default()), false),
        (say!("nav-about"), Route::About, true),
    ]
}

pub(super) fn sections(class: &'static str, open: &Route, plain: Plain) -> Html {
    let listed = pages().into_iter().filter(|&(.., is_on_home)| is_on_home || *open != Route::Home);
    html! {
        <nav {class} aria-label={plain(say!("nav-sections"))}>
            for (label, to, _) in listed { <Link class="quiet" current={to.path() == open.path()} {to}>{label}</Link> }
        </nav>
    }
}
