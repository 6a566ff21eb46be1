//! The list of saved games.

use crate::browser::intl;
use crate::model::{Action, Address, Shelved};
use crate::record::{Played, Record};
use crate::rithmomachia::Side;
use crate::text::{Phrase, battle, ludus, say};
use crate::ui::controls::{secondary, takeaway, tool, tool_link};
use crate::ui::link::{is_kiosk, link_to};
use crate::ui::markup::{El, el};
use crate::ui::shell::Screen;

/// A class would fill the line.
const MOST_NAMES: usize = 4;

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
            let board = if rules.mode == crate::ludus::Mode::Pointer {
                say!("home-round")
            } else {
                say!("home-square")
            };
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

fn readable(id: &str, Record { label, played }: &Record) -> (El, Option<El>) {
    let (board, players, terms, ending) = describe(played);
    let state = say!("games-state", count = played.length(), when = intl::moment(label.saved));
    let open = if ending.is_some() { say!("games-look") } else { say!("games-resume") };
    let about = el("div")
        .child(el("h2").child(board))
        .child(el("p").child(players))
        .child(el("p.soft").child(ending.unwrap_or(terms)))
        .child(el("p.soft").child(state));
    (
        about,
        link_to(Address::parse(played.kind()).with("game", id))
            .map(|link| link.class("secondary").child(open)),
    )
}

fn entry(entry: &Shelved, doomed: bool) -> El {
    let (about, open) = match &entry.record {
        Ok(record) => readable(&entry.id, record),
        Err(error) => {
            let about = el("div")
                .child(el("h2").child(say!("games-unreadable")))
                .child(el("p").child(Phrase::from(error)));
            let download =
                Action::Download(format!("cloister-{}.txt", entry.id), entry.text.clone());
            (
                about.child(takeaway(say!("share-record"), &entry.text, "3")),
                (!is_kiosk()).then(|| secondary(say!("download"), download)),
            )
        }
    };
    let label = if doomed { say!("games-delete-sure") } else { say!("games-delete") };
    let delete =
        tool("close", label, Some(Action::Delete(entry.id.clone()))).class_if(doomed, "now");
    el("li").key(entry.id.clone()).child(about).child(el("div.row").child(open).child(delete))
}

pub(super) fn screen(shelf: &[Shelved], doomed: Option<&str>) -> Screen {
    let intro =
        el("p.lead").child(if shelf.is_empty() { say!("games-none") } else { say!("games-about") });
    let list =
        el("ul.games").children(shelf.iter().map(|saved| entry(saved, doomed == Some(&saved.id))));
    let import = el("p.centred").child(tool_link("open", say!("open-record"), "open"));
    Screen::document(say!("nav-games"), el("div.stack").child(intro).child(list).child(import))
}
