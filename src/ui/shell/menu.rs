//! The options of a board.

use yew::prelude::*;

use super::navigation::full_screen_button;
use super::notices::{eviction_warning, update_offer};
use super::settings::SettingsForm;
use crate::model::{Action, Dialog};
use crate::route::{Address, EmbedOptions, GameKind, GameOptions, Route};
use crate::text::say;
use crate::ui::context::{use_environment, use_shell};
use crate::ui::controls::button::tool;
use crate::ui::controls::link::tool_link;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kind: GameKind,
    /// The terms of the game on the table. A lesson has none.
    #[prop_or_default]
    pub game: Option<GameOptions>,
    /// The page's own items.
    pub children: Html,
}

#[function_component]
pub fn Menu(Props { kind, game, children }: &Props) -> Html {
    let (environment, shell) = (use_environment(), use_shell());
    let settings = &environment.settings;
    let embedding = game.clone().filter(|_| !settings.embed).map(|game| {
        let show = Address::from(Route::from(game)).into();
        Route::Embed(EmbedOptions { show, ..EmbedOptions::default() })
    });
    html! {
        <div class="stack">
            {(shell.update_ready && !settings.kiosk).then(update_offer)}
            <div class="menu">
                if game.is_some() { {tool("plus", say!("new-game"), Dialog::NewGame)} }
                {tool("help", say!("how-to-play"), Dialog::HowToPlay)}
                {children.clone()}
                if game.is_some() {
                    if !settings.kiosk { {tool("share", say!("share"), Dialog::Share)} }
                    {tool_link("open", say!("nav-games"), Route::Games)}
                }
                {tool_link("book", say!("rules-and-sources"), Route::Rules(*kind))}
                {embedding.map(|page| tool_link("frame", say!("embed-this"), page))}
                if let Some(full_screen) = full_screen_button(&environment, false) {
                    {full_screen}
                } else if environment.viewport.framed && !settings.kiosk {
                    {tool("expand", say!("new-tab"), Action::NewTab)}
                }
            </div>
            if let Some(warning) = eviction_warning(environment.eviction).filter(|_| game.is_some() && !settings.kiosk) {
                <p class="soft">{warning}</p>
            }
            <SettingsForm />
        </div>
    }
}
