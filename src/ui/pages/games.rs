//! The list of saved games.

use std::rc::Rc;

use yew::prelude::*;

use crate::ludus::Mode;
use crate::model::pages::games::{GamesAction, SavedGames};
use crate::model::{Action, SavedGame};
use crate::record::{Played, Record};
use crate::rithmomachia::Side;
use crate::route::{GameOptions, Route};
use crate::text::{Arg, Phrase, battle, ludus, say};
use crate::ui::context::use_environment;
use crate::ui::controls::button::{Tool, secondary};
use crate::ui::controls::link::{button_link, tool_link};
use crate::ui::controls::takeaway::takeaway;
use crate::ui::panels::prose::{paragraph, styled};
use crate::ui::shell::document::document;

/// A class would fill the line.
const MOST_NAMES: usize = 4;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub list: Rc<SavedGames>,
}

#[function_component]
pub fn GamesPage(Props { list }: &Props) -> Html {
    let content = html! {
        <>
            {styled("lead", if list.games.is_empty() { say!("games-none") } else { say!("games-about") })}
            <ul class="games">
                for game in &list.games {
                    <Entry key={game.id.as_str()} game={game.clone()} doomed={list.doomed.as_ref() == Some(&game.id)} />
                }
            </ul>
            <p class="centred">{tool_link("open", say!("open-record"), Route::Open(Default::default()))}</p>
        </>
    };
    document(say!("nav-games"), "", content)
}

#[derive(Properties, PartialEq)]
struct EntryProps {
    game: SavedGame,
    doomed: bool,
}

#[function_component]
fn Entry(EntryProps { game, doomed }: &EntryProps) -> Html {
    let is_kiosk = use_environment().settings.kiosk;
    let (about, open) = match &game.record {
        Ok(record) => readable(&game.id, record),
        Err(error) => {
            let download = Action::Download(format!("cloister-{}.txt", game.id), game.text.clone());
            let about = html! {
                <>
                    <h2>{say!("games-unreadable")}</h2>
                    {paragraph(error.into())}
                    {takeaway(say!("share-record"), &game.text, "3")}
                </>
            };
            (about, html! { if !is_kiosk { {secondary(say!("download"), download)} } })
        }
    };
    let label = if *doomed { say!("games-delete-sure") } else { say!("games-delete") };
    let action = Action::from(GamesAction::Delete(game.id.clone()));
    html! {
        <li>
            <div>{about}</div>
            <div class="row">{open}<Tool icon="close" {label} {action} class={classes!(doomed.then_some("now"))} /></div>
        </li>
    }
}

/// What a game is, and the link that opens it.
fn readable(id: &str, Record { label, played }: &Record) -> (Html, Html) {
    let (board, players, terms, ending) = describe(played);
    let open = if ending.is_some() { say!("games-look") } else { say!("games-resume") };
    let about = html! {
        <>
            <h2>{board}</h2>
            {paragraph(players)}
            {styled("soft", ending.unwrap_or(terms))}
            {styled("soft", say!("games-state", count = played.length(), when = Arg::Moment(label.saved)))}
        </>
    };
    (about, button_link("secondary", open, GameOptions::saved(played, id).into()))
}

/// The board, the players, the terms and how it ended.
fn describe(played: &Played) -> (Phrase, Phrase, Phrase, Option<Phrase>) {
    match played {
        Played::Ludus(record) => {
            let (rules, seats) = (record.game.rules(), &record.seats);
            let players = match seats.len() {
                ..=MOST_NAMES => Phrase::list(
                    (0..rules.players).map(|seat| ludus::player(seats, seat).name).collect(),
                ),
                count => say!("players-count", count = count),
            };
            let board =
                if rules.mode == Mode::Pointer { say!("home-round") } else { say!("home-square") };
            (board, players, ludus::goal(rules), ludus::ending(&record.game, seats))
        }
        Played::Battle(record) => {
            let players =
                Phrase::list(Side::ALL.map(|side| battle::player(record, side).name).into());
            (
                say!("home-battle"),
                players,
                battle::victory(record.game.victory()),
                battle::ending(record),
            )
        }
    }
}
