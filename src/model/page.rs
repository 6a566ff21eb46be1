//! The page that is open.

use std::rc::Rc;

use super::live::{LivePage, LiveView};
use super::pages::battle::BattleTable;
use super::pages::editor::Editor;
use super::pages::games::SavedGames;
use super::pages::home::Welcome;
use super::pages::homework::{Homework, Inbox, Setter};
use super::pages::learn::{Drill, Syllabus};
use super::pages::ludus::LudusTable;
use super::pages::odds::OddsPage;
use super::pages::open::OpenForm;
use super::pages::review::Reviewer;
use super::saved::Ladder;
use super::{BattleAction, Context, EditorAction, ExerciseFile, LudusAction, PageAction};
use crate::record::{Played, Record};
use crate::route::{Param, Route};
use crate::text::{Phrase, say};

/// The view shares each `Rc`, and draws a page again only if it differs.
pub enum Page {
    /// One that is drawn from its route, and has no state of its own.
    Text,
    Home(Rc<Welcome>),
    Ludus(Rc<LudusTable>),
    Battle(Rc<BattleTable>),
    Live(Rc<LivePage>),
    Games(Rc<SavedGames>),
    Ladder(Ladder),
    Open(OpenForm),
    /// The lessons or the puzzles are on their way.
    Loading(ExerciseFile),
    Unavailable,
    Lessons(Syllabus),
    Puzzles(Syllabus),
    Drill(Rc<Drill>),
    Editor(Rc<Editor>),
    Review(Rc<Reviewer>),
    Odds(Rc<OddsPage>),
    Homework(Rc<Homework>),
    Setter(Rc<Setter>),
    Inbox(Rc<Inbox>),
}

impl Page {
    /// Keeps a game's address true to the table, which may have moved on to another game or turn.
    pub(super) fn correct(&self, route: &mut Route) {
        let (game, turn) = match (self, route) {
            (Page::Ludus(table), Route::Ludus(options)) => {
                if !options.game.is_set() {
                    options.real_dice = Param::unless(table.record.real_dice, &false);
                }
                (&mut options.game, &mut options.turn)
            }
            (Page::Battle(table), Route::Battle(options)) => {
                if options.coach.problem().is_none() {
                    options.coach.renew(Some(table.coaching.is_on));
                }
                (&mut options.game, &mut options.turn)
            }
            _ => return,
        };
        game.renew(self.saved_id().map(String::from));
        turn.renew(self.viewed());
    }

    /// The number of turns on the board, while that is an earlier moment of the game.
    pub(super) fn viewed(&self) -> Option<usize> {
        match self {
            Page::Ludus(table) => table.is_viewing().then(|| table.shown.events().len()),
            Page::Battle(table) => table.viewed,
            _ => None,
        }
    }

    /// The id of the game on the board, once it has been saved.
    pub(super) fn saved_id(&self) -> Option<&str> {
        match self {
            Page::Ludus(table) => table.save_file.saved_id(),
            Page::Battle(table) => table.save_file.saved_id(),
            _ => None,
        }
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        match self {
            Page::Ludus(table) => Rc::make_mut(table).save(cx),
            Page::Battle(table) => Rc::make_mut(table).save(cx),
            _ => {}
        }
    }

    pub(super) fn undo(&self) -> Option<PageAction> {
        match self {
            Page::Ludus(_) => Some(LudusAction::Undo.into()),
            Page::Battle(_) => Some(BattleAction::Undo.into()),
            Page::Editor(_) => Some(EditorAction::Undo.into()),
            _ => None,
        }
    }

    pub(super) fn redo(&self) -> Option<PageAction> {
        matches!(self, Page::Battle(_)).then(|| BattleAction::Redo.into())
    }

    /// The line above a board.
    pub(super) fn status(&self, plays_itself: bool) -> Option<Phrase> {
        match self {
            // It must not ask a passer-by to choose a piece.
            Page::Battle(_) if plays_itself => Some(say!("home-battle-about")),
            Page::Battle(table) => Some(table.status_in_room()),
            Page::Ludus(table) => Some(table.status_in_room()),
            Page::Drill(drill) => Some(drill.status()),
            Page::Homework(page) => page.status(),
            Page::Editor(editor) => Some(editor.status()),
            Page::Review(reviewer) => Some(reviewer.status()),
            _ => None,
        }
    }

    /// The room that a board's game is played in.
    pub fn live(&self) -> Option<&LiveView> {
        match self {
            Page::Ludus(table) => table.live.as_ref(),
            Page::Battle(table) => table.live.as_ref(),
            _ => None,
        }
    }

    /// The game on the table, as it would leave this browser.
    pub fn record(&self) -> Option<Record> {
        match self {
            Page::Ludus(table) => Some(table.save_file.shared(Played::Ludus(table.record.clone()))),
            Page::Battle(table) => {
                Some(table.save_file.shared(Played::Battle(table.record.clone())))
            }
            _ => None,
        }
    }

    /// Whether a game or an exercise is under way.
    pub fn is_in_play(&self) -> bool {
        match self {
            Page::Ludus(table) => {
                !table.record.game.events().is_empty() && table.record.game.awaited().is_some()
            }
            Page::Battle(table) => !table.record.game.turns().is_empty() && !table.record.is_over(),
            Page::Drill(_) | Page::Editor(_) | Page::Review(_) | Page::Inbox(_) => true,
            _ => false,
        }
    }
}
