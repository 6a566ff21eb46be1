//! The pages, and which one an address opens.

use super::battle::BattleTable;
use super::ludus::LudusTable;
use super::odds::OddsPage;
use super::school::SchoolPage;
use super::{Address, Context, Draft, Filing, Shelved};
use crate::record::{Label, Played, Record};
use crate::text::Phrase;

/// The first part of every path but the home page's. `pages=` chooses among them.
pub const SECTIONS: [&str; 16] = [
    "ludus",
    "rithmomachia",
    "rules",
    "games",
    "open",
    "embed",
    "learn",
    "puzzles",
    "editor",
    "review",
    "numbers",
    "odds",
    "virtues",
    "history",
    "teach",
    "print",
];

pub enum Page {
    Home,
    Ludus(Box<LudusTable>),
    Battle(Box<BattleTable>),
    /// The rules of `ludus` or `rithmomachia`.
    Rules(&'static str),
    /// The saved games, and the id of one that the user has asked to delete.
    Games(Vec<Shelved>, Option<String>),
    /// A record being pasted, and what is wrong with it.
    Open(String, Option<Phrase>),
    Embed,
    School(Box<SchoolPage>),
    Odds(Box<OddsPage>),
    Missing,
}

/// Which game a game's address should open.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Wanted {
    /// The unfinished one on the same terms, if there is one.
    Resumed,
    New,
    /// The one that this history entry showed, if it is still stored.
    Pinned(String),
}

impl Page {
    pub(super) fn open(address: &Address, wanted: Wanted, cx: &mut Context) -> Page {
        if let Some(Draft { played, problems }) = Draft::of(address) {
            for (name, cause) in problems {
                cx.notice(Phrase::bad_option(&name, cause));
            }
            return Page::open_game(played, address.get("game"), wanted, cx);
        }
        match address.path() {
            "" => Page::Home,
            "rules" | "rules/ludus" => Page::Rules("ludus"),
            "rules/rithmomachia" => Page::Rules("rithmomachia"),
            "games" => Page::Games(cx.shelf(), None),
            "open" => Page::Open(String::new(), None),
            "embed" => Page::Embed,
            _ => (SchoolPage::open(address, cx).map(|page| Page::School(Box::new(page))))
                .or_else(|| OddsPage::open(address, cx).map(|page| Page::Odds(Box::new(page))))
                .unwrap_or(Page::Missing),
        }
    }

    fn open_game(fresh: Played, named: Option<&str>, wanted: Wanted, cx: &mut Context) -> Page {
        let chosen = match &wanted {
            Wanted::Pinned(id) if cx.has_game(id) => cx.load(id),
            Wanted::New => None,
            _ => named.and_then(|id| cx.load(id)),
        };
        let (played, filing) = match chosen.ok_or_else(|| cx.unfinished_like(&fresh)) {
            Ok(stored) => stored,
            Err(Some(stored)) if wanted != Wanted::New || stored.0.length() == 0 => stored,
            Err(other) => {
                let mut filing = Filing::new(cx);
                // Unless it is saved at once, a reload would bring back the other game.
                if other.is_some() {
                    filing.save(fresh.clone(), cx);
                }
                (fresh, filing)
            }
        };
        cx.pinned = cx.has_game(&filing.id).then(|| filing.id.clone());
        match played {
            Played::Ludus(record) => Page::Ludus(Box::new(LudusTable::new(record, filing, cx))),
            Played::Battle(record) => Page::Battle(Box::new(BattleTable::new(record, filing, cx))),
        }
    }

    /// The game on the table, as it would leave this browser.
    pub fn record(&self) -> Option<Record> {
        let (filing, played) = match self {
            Page::Ludus(table) => (&table.filing, Played::Ludus(table.record.clone())),
            Page::Battle(table) => (&table.filing, Played::Battle(table.record.clone())),
            _ => return None,
        };
        Some(Record { label: Label { id: filing.id.clone(), ..Label::default() }, played })
    }

    /// Whether the page is a board that fills the window, and not a text that scrolls.
    pub fn fills_window(&self) -> bool {
        match self {
            Page::Ludus(_) | Page::Battle(_) => true,
            Page::School(page) => page.fills_window(),
            _ => false,
        }
    }

    /// The files of messages that the page needs, besides the first.
    pub(super) fn volumes(&self) -> &'static [&'static str] {
        match self {
            Page::Rules(_) => &["rules"],
            Page::Embed => &["embed"],
            Page::School(page) => page.volumes(),
            Page::Odds(page) => page.volumes(),
            _ => &[],
        }
    }
}
