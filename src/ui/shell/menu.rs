//! The options of a board.

use yew::prelude::*;

use super::navigation::full_screen_button;
use super::notices::{eviction_warning, update_offer};
use super::settings::SettingsForm;
use crate::model::{Action, Dialog};
use crate::rithmomachia::Rules;
use crate::route::{GameKind, GameOptions, Route};
use crate::text::say;
use crate::ui::context::{use_environment, use_shell};
use crate::ui::controls::button::tool;
use crate::ui::controls::link::tool_link;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kind: GameKind,
    /// The terms of the game on the board. A lesson has none.
    #[prop_or_default]
    pub game: Option<GameOptions>,
    #[prop_or_default]
    pub rules: Rules,
    /// The page's own items that concern its game.
    #[prop_or_default]
    pub of_game: Html,
    /// The page's own items that concern its board.
    pub children: Html,
}

/// The items stand in three groups, the most used first.
#[function_component]
pub fn Menu(Props { kind, game, rules, of_game, children }: &Props) -> Html {
    let (environment, shell) = (use_environment(), use_shell());
    let (settings, route) = (&environment.settings, &shell.address.route);
    let is_shared =
        !route.is_live() && game.as_ref().is_some_and(|own| own.draft().record.shares_screen());
    let seating = is_shared.then(|| match route.game().and_then(|options| options.table()) {
        Some(true) => tool("rings", say!("seating-beside"), Action::Seat(false)),
        _ => tool("rings", say!("seating-opposite"), Action::Seat(true)),
    });
    html! {
        <div class="stack close">
            {(shell.update_ready && !settings.kiosk).then(update_offer)}
            <div class="menu">
                if game.is_some() {
                    {tool("plus", say!("new-game"), Dialog::NewGame)}
                    if route.is_live() {
                        {tool("share", say!("live-room"), Dialog::Room)}
                    } else if !settings.kiosk {
                        {tool("share", say!("share"), Dialog::Share)}
                    }
                    if let Some(room) = shell.left_room.clone().filter(|_| environment.offers_live()) {
                        {tool_link("undo", say!("live-back"), room)}
                    }
                }
                {of_game.clone()}
            </div>
            <div class="menu">
                {children.clone()}
                {seating}
                if let Some(full_screen) = full_screen_button(&environment, false) {
                    {full_screen}
                } else if environment.viewport.framed && !settings.kiosk {
                    {tool("expand", say!("new-tab"), Action::NewTab)}
                }
            </div>
            <div class="menu">
                {tool("help", say!("how-to-play"), Dialog::HowToPlay)}
                {tool_link("book", say!("rules-and-sources"), Route::rules_of(*kind, *rules))}
                if game.is_some() { {tool_link("open", say!("nav-games"), Route::Games)} }
                if !settings.kiosk { {tool_link("speech", say!("nav-about"), Route::About)} }
            </div>
            if let Some(warning) = eviction_warning(environment.eviction).filter(|_| game.is_some() && !settings.kiosk) {
                <p class="soft">{warning}</p>
            }
            <SettingsForm />
        </div>
    }
}
