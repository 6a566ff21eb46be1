//! The list of saved games, and the ways to keep or clear all that is stored.

use std::rc::Rc;

use yew::prelude::*;

use super::entry::{Entry, room_entry};
use crate::model::GamesAction;
use crate::model::pages::games::SavedGames;
use crate::model::saved::LONGEST_BACKUP;
use crate::route::Route;
use crate::text::{Phrase, say};
use crate::ui::context::{use_action, use_environment};
use crate::ui::controls::button::{secondary, tool};
use crate::ui::controls::file::FileButton;
use crate::ui::controls::link::tool_link;
use crate::ui::panels::prose::styled;
use crate::ui::shell::document::document;
use crate::ui::shell::notices::eviction_warning;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub list: Rc<SavedGames>,
}

#[function_component]
pub fn GamesPage(Props { list }: &Props) -> Html {
    let is_kiosk = use_environment().settings.kiosk;
    let lead = match list.rows.is_empty() && list.rooms.is_empty() {
        _ if is_kiosk => say!("kiosk-games"),
        true => say!("games-none"),
        false => say!("games-about"),
    };
    let content = html! {
        <>
            {styled("lead", lead)}
            <ul class="games">
                <>for room in &list.rooms { {room_entry(room, list.is_deleted(&room.name))} }</>
                <>
                    for row in &list.rows {
                        <Entry key={row.game.id.as_str()} row={row.clone()} is_deleted={list.is_deleted(&row.game.id)} />
                    }
                </>
            </ul>
            if list.unread() > 0 {
                <p class="centred">{secondary(say!("games-more", count = list.unread()), GamesAction::ShowMore)}</p>
            }
            <p class="centred">{tool_link("open", say!("open-record"), Route::Open(Default::default()))}{tool_link("chart", say!("ladder"), Route::Ladder(Default::default()))}</p>
            if !is_kiosk { <Keeping report={list.report.clone()} can_unclear={list.can_unclear()} /> }
        </>
    };
    document(say!("nav-games"), "", content)
}

#[derive(Properties, PartialEq)]
struct KeepingProps {
    report: Option<Phrase>,
    can_unclear: bool,
}

#[function_component]
fn Keeping(KeepingProps { report, can_unclear }: &KeepingProps) -> Html {
    let eviction = use_environment().eviction;
    let on_read = use_action(|file| GamesAction::Restore(file).into());
    html! {
        <section class="stack close">
            <h2>{say!("games-keeping")}</h2>
            <p>{eviction_warning(eviction).into_iter().fold(say!("games-keeping-about"), Phrase::then)}</p>
            <div class="row">
                {secondary(say!("games-download-all"), GamesAction::DownloadAll)}
                <FileButton label={say!("games-restore")} longest={LONGEST_BACKUP} {on_read} />
                {tool("close", say!("games-clear"), GamesAction::Clear)}
            </div>
            <div class="row">
                <p aria-live="polite">{report.clone()}</p>
                if *can_unclear { {tool("undo", say!("undo"), GamesAction::Unclear)} }
            </div>
        </section>
    }
}
