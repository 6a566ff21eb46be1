//! The page that a route opens.

use std::rc::Rc;

use super::pages::battle::BattleTable;
use super::pages::editor::Editor;
use super::pages::games::SavedGames;
use super::pages::learn::{Drill, Syllabus};
use super::pages::ludus::LudusTable;
use super::pages::odds::OddsPage;
use super::pages::open::OpenForm;
use super::pages::review::Reviewer;
use super::{Context, ExerciseFile, Filing, Readiness};
use crate::record::{Played, Record};
use crate::route::{GameOptions, Route};
use crate::text::{Arg, Phrase, say};

/// The view shares each `Rc`, and draws a page again only if it differs.
pub enum Page {
    /// One that its route describes whole.
    Text,
    Ludus(Rc<LudusTable>),
    Battle(Rc<BattleTable>),
    Games(Rc<SavedGames>),
    Open(OpenForm),
    /// The lessons or the puzzles are on their way.
    Loading,
    Unavailable,
    Lessons(Syllabus),
    Puzzles(Syllabus),
    Drill(Rc<Drill>),
    Editor(Rc<Editor>),
    Review(Rc<Reviewer>),
    Odds(Rc<OddsPage>),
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
    pub(super) fn open(route: &Route, wanted: Wanted, cx: &mut Context) -> Page {
        if let Some(options) = route.game() {
            return Page::open_game(&options, wanted, cx);
        }
        match route {
            Route::Games => Page::Games(SavedGames::open(cx).into()),
            Route::Open(_) => Page::Open(OpenForm::default()),
            Route::Lessons | Route::Lesson(..) => {
                Page::open_exercises(ExerciseFile::Lessons, route, cx)
            }
            Route::Puzzles(_) | Route::Puzzle(..) => {
                Page::open_exercises(ExerciseFile::Puzzles, route, cx)
            }
            Route::OwnPuzzle(options) => match Drill::own(options, cx) {
                Some(drill) => Page::Drill(drill.into()),
                None => Page::Editor(Editor::new(options.clone()).into()),
            },
            Route::Editor(options) => Page::Editor(Editor::new(options.clone()).into()),
            Route::Review(options) => {
                Reviewer::open(options, cx).map_or(Page::Text, |page| Page::Review(page.into()))
            }
            Route::Odds(chapter, options) => {
                Page::Odds(OddsPage::open(*chapter, options.clone(), cx).into())
            }
            _ => Page::Text,
        }
    }

    fn open_exercises(file: ExerciseFile, route: &Route, cx: &mut Context) -> Page {
        let Some(mut syllabus) = Syllabus::open(file, cx) else { return Page::Loading };
        match (Drill::open(&syllabus, route, cx), file) {
            (Some(drill), _) => Page::Drill(drill.into()),
            (None, ExerciseFile::Lessons) => {
                syllabus.note_skirmishes(cx);
                Page::Lessons(syllabus)
            }
            (None, ExerciseFile::Puzzles) => {
                if let Route::Puzzle(id, _) = route {
                    cx.notice(say!("puzzle-missing", id = Arg::quote(id)));
                }
                Page::Puzzles(syllabus)
            }
        }
    }

    fn open_game(options: &GameOptions, wanted: Wanted, cx: &mut Context) -> Page {
        let fresh = options.draft().record;
        let chosen = match &wanted {
            Wanted::Pinned(id) if cx.has_game(id) => cx.load(id),
            Wanted::New => None,
            _ => options.game().and_then(|id| cx.load(&id)),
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
            Played::Ludus(record) => Page::Ludus(LudusTable::new(record, filing, cx).into()),
            Played::Battle(record) => Page::Battle(BattleTable::new(record, filing, cx).into()),
        }
    }

    /// Follows a change to the options of its route.
    pub(super) fn set_options(&mut self, route: &Route, cx: &mut Context) {
        match (&mut *self, route) {
            (Page::Odds(page), Route::Odds(_, options)) => {
                Rc::make_mut(page).set_options(options.clone(), cx)
            }
            (Page::Editor(editor), Route::Editor(options) | Route::OwnPuzzle(options)) => {
                Rc::make_mut(editor).options = options.clone()
            }
            (Page::Drill(_), _) => {
                cx.cancel();
                *self = Page::open(route, Wanted::Resumed, cx);
            }
            _ => {}
        }
    }

    pub(super) fn readiness(&self) -> Readiness {
        match self {
            Page::Loading => Readiness::Loading,
            Page::Unavailable => Readiness::Failed,
            _ => Readiness::Ready,
        }
    }

    /// The line above a board. A page of text has none.
    pub(super) fn status(&self, plays_itself: bool) -> Option<Phrase> {
        Some(match self {
            // It must not ask a passer-by to choose a piece.
            Page::Battle(_) if plays_itself => say!("home-battle-about"),
            Page::Battle(table) => table.status(),
            Page::Ludus(table) => table.status(),
            Page::Drill(drill) => drill.status(),
            Page::Editor(editor) => editor.status(),
            Page::Review(reviewer) => reviewer.status(),
            _ => return None,
        })
    }

    /// The game on the table, as it would leave this browser.
    pub fn record(&self) -> Option<Record> {
        match self {
            Page::Ludus(table) => Some(table.filing.shared(Played::Ludus(table.record.clone()))),
            Page::Battle(table) => Some(table.filing.shared(Played::Battle(table.record.clone()))),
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
            Page::Drill(_) | Page::Editor(_) | Page::Review(_) => true,
            _ => false,
        }
    }
}
