//! One saved game in the list.

use yew::prelude::*;

use crate::ludus::Mode;
use crate::model::pages::games::Row;
use crate::model::saved::rooms::{OpenRoom, Standing};
use crate::model::{Action, GamesAction};
use crate::record::{BattleRecord, LudusRecord, Opponent, Played, Record, StudyRecord};
use crate::rithmomachia::Side;
use crate::route::Route;
use crate::text::learn::rule_set;
use crate::text::{Arg, Phrase, Who, battle, ludus, say, study};
use crate::ui::context::use_environment;
use crate::ui::controls::button::{secondary, tool};
use crate::ui::controls::copy_field::copy_field;
use crate::ui::controls::link::button_link;
use crate::ui::panels::prose::{paragraph, styled};

/// A class would fill the line.
const MOST_NAMES: usize = 4;

#[derive(Properties, PartialEq)]
pub(super) struct Props {
    pub row: Row,
    pub is_deleted: bool,
}

#[function_component]
pub(super) fn Entry(Props { row: Row { game, standing }, is_deleted }: &Props) -> Html {
    let is_kiosk = use_environment().settings.kiosk;
    let (about, open) = match &game.record {
        Ok(record) => readable(&game.id, record, *standing),
        Err(error) => {
            let download = Action::Download(format!("cloister-{}.txt", game.id), game.text.clone());
            let about = html! {
                <>
                    <h2>{say!("games-unreadable")}</h2>
                    {paragraph(error.into())}
                    {copy_field(say!("share-record"), &game.text, "3")}
                </>
            };
            (about, html! { if !is_kiosk { {secondary(say!("download"), download)} } })
        }
    };
    let deleted = say!(if standing.is_some() { "games-seat-deleted" } else { "games-deleted" });
    item(&game.id, about, open, is_deleted.then_some(deleted))
}

/// A class, or a room in which a seat has been asked for.
pub(super) fn room_entry(OpenRoom { name, seat, .. }: &OpenRoom, is_deleted: bool) -> Html {
    let about = html! {
        <>
            <h2>{say!(if seat.class.is_some() { "live-class" } else { "live-title" })}</h2>
            {seat.class.map(|class| paragraph(say!("live-class-throws", count = class.throws)))}
            {styled("soft", Phrase::verbatim(Arg::Moment(seat.saved)))}
        </>
    };
    item(
        name,
        about,
        button_link("secondary", say!("games-resume"), seat.route()),
        is_deleted.then(|| say!("games-deleted")),
    )
}

/// `deleted` says that it is, if it is.
fn item(id: &str, about: Html, open: Html, deleted: Option<Phrase>) -> Html {
    let is_deleted = deleted.is_some();
    let (open, button) = match (deleted, id.to_owned()) {
        (Some(deleted), id) => {
            (paragraph(deleted), tool("undo", say!("undo"), GamesAction::Undelete(id)))
        }
        (None, id) => (open, tool("close", say!("games-delete"), GamesAction::Delete(id))),
    };
    html! {
        <li class={classes!(is_deleted.then_some("deleted"))}>
            <div>{about}</div>
            <div class="row">{open}{button}</div>
        </li>
    }
}

struct Summary {
    board: Phrase,
    players: Phrase,
    terms: Phrase,
    mover: Who,
    ending: Option<Phrase>,
}

/// What a game is, and the link that opens it.
fn readable(id: &str, Record { label, played }: &Record, live: Option<Standing>) -> (Html, Html) {
    let Summary { board, players, terms, mover, ending } = match played {
        Played::Ludus(record) => ludus_summary(record),
        Played::Battle(record) => battle_summary(record),
        Played::Study(record) => {
            let open =
                button_link("secondary", say!("games-study"), Route::saved(played, id, None));
            return (about_study(record, label.saved), open);
        }
    };
    let (open, standing) = match ending {
        _ if live == Some(Standing::Sending) => (say!("games-resume"), say!("games-unsent")),
        _ if live == Some(Standing::Gathering) => {
            (say!("games-resume"), say!("live-gathering").then(terms))
        }
        Some(ending) if live.is_some() => {
            (say!("games-resume"), ending.then(say!("games-rematch")))
        }
        Some(ending) => (say!("games-look"), ending),
        None => (say!("games-resume"), say!("status-turn").by(&mover).then(terms)),
    };
    let about = html! {
        <>
            <h2>{board}</h2>
            {paragraph(if live.is_some() { say!("games-live", players = players) } else { players })}
            {styled("soft", standing)}
            {styled("soft", say!("games-state", count = played.length(), when = Arg::Moment(label.saved)))}
        </>
    };
    (about, button_link("secondary", open, Route::saved(played, id, None)))
}

fn about_study(record: &StudyRecord, saved: u64) -> Html {
    let size =
        say!("games-study-size", variations = record.variations(), comments = record.comments());
    html! {
        <>
            <h2>{study::title(record)}</h2>
            {paragraph(say!("games-rules", game = say!("study"), rules = rule_set(record.start.game.rules())))}
            {styled("soft", size)}
            {styled("soft", say!("games-state", count = record.size(), when = Arg::Moment(saved)))}
        </>
    }
}

fn ludus_summary(LudusRecord { game, seats, .. }: &LudusRecord) -> Summary {
    let rules = game.rules();
    let names = (0..rules.players).map(|seat| ludus::player(seats, seat).name);
    Summary {
        board: if rules.mode == Mode::Pointer { say!("home-round") } else { say!("home-square") },
        players: match seats.len() {
            ..=MOST_NAMES => Phrase::list(names.collect()),
            count => say!("players-count", count = count),
        },
        terms: ludus::goal(rules),
        mover: ludus::player(seats, game.to_play()),
        ending: ludus::ending(game, seats),
    }
}

fn battle_summary(record: &BattleRecord) -> Summary {
    let players = Phrase::list(Side::ALL.map(|side| battle::player(record, side).name).into());
    Summary {
        board: say!(
            "games-rules",
            game = say!("home-battle"),
            rules = rule_set(record.game.rules())
        ),
        players: match record.opponent {
            level @ Opponent::Computer(_) => {
                say!("games-level", players = players, level = say!(format!("opponent-{level}")))
            }
            _ => players,
        },
        terms: say!("victory-sentence", line = battle::victory(record.game.victory())),
        mover: battle::player(record, record.game.position().to_play()),
        ending: battle::ending(record),
    }
}
