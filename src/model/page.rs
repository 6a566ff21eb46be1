//! The page that is open.

use std::rc::Rc;

use super::live::{LivePage, LiveView};
use super::opening::{Wanted, open};
use super::pages::battle::{BattleAction, BattleTable};
use super::pages::editor::{Editor, EditorAction};
use super::pages::games::SavedGames;
use super::pages::home::Welcome;
use super::pages::homework::{Homework, Inbox, Setter};
use super::pages::learn::{Drill, Syllabus};
use super::pages::ludus::{LudusAction, LudusTable};
use super::pages::odds::OddsPage;
use super::pages::open::OpenForm;
use super::pages::review::Reviewer;
use super::{Action, Context, ExerciseFile, Ladder};
use crate::record::{Played, Record};
use crate::route::{Address, Param, Route};
use crate::text::{Phrase, say};

/// The view shares each `Rc`, and draws a page again only if it differs.
pub enum Page {
    /// One that its route describes whole.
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
    pub(super) fn update(&mut self, action: Action, address: &mut Address, cx: &mut Context) {
        match (action, self) {
            (Action::Ludus(action), Page::Ludus(table)) => Rc::make_mut(table).update(action, cx),
            (Action::Battle(action), Page::Battle(table)) => Rc::make_mut(table).update(action, cx),
            (Action::Drill(action), Page::Drill(drill)) => Rc::make_mut(drill).update(action, cx),
            (Action::Drill(action), Page::Homework(page)) => Rc::make_mut(page).play(action, cx),
            (Action::Odds(action), Page::Homework(page)) => Rc::make_mut(page).predict(action, cx),
            (Action::SetOptions(Route::Odds(_, options)), Page::Homework(page)) => {
                Rc::make_mut(page).set_odds(options, cx)
            }
            (Action::Homework(action), Page::Homework(page)) => {
                Rc::make_mut(page).update(action, cx)
            }
            (Action::Homework(action), Page::Inbox(page)) => Rc::make_mut(page).update(action, cx),
            (Action::Review(action), Page::Review(page)) => Rc::make_mut(page).update(action, cx),
            (Action::Odds(action), Page::Odds(page)) => Rc::make_mut(page).update(action, cx),
            (Action::Games(action), Page::Games(games)) => {
                Rc::make_mut(games).update(action, cx);
                // Preferences are cleared and restored with all else.
                cx.read_settings(&address.common);
            }
            (Action::Editor(action), Page::Editor(editor)) => {
                Rc::make_mut(editor).update(action, cx);
                address.route = Route::Editor(editor.options.clone());
            }
            // It was meant for a page that has since closed.
            _ => {}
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
            (Page::Drill(_) | Page::Puzzles(_) | Page::Setter(_), _) => {
                cx.cancel();
                *self = open(route, Wanted::Resumed, cx);
            }
            _ => {}
        }
    }

    pub(super) fn hear_exercises(
        &mut self,
        file: ExerciseFile,
        text: Option<String>,
        route: &Route,
        cx: &mut Context,
    ) {
        let has_arrived = cx.exercises.keep(file, text);
        match self {
            Page::Loading(awaited) if *awaited != file => {}
            Page::Loading(_) if has_arrived => *self = open(route, Wanted::Resumed, cx),
            Page::Loading(_) => *self = Page::Unavailable,
            Page::Battle(table) if has_arrived => Rc::make_mut(table).follow_skirmish(cx),
            _ => {}
        }
    }

    /// Keeps a game's address true to the table, which may have moved on to another game or turn.
    pub(super) fn correct(&self, route: &mut Route, cx: &Context) {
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
        game.renew(cx.pinned.clone());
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

    pub(super) fn save(&mut self, cx: &mut Context) {
        match self {
            Page::Ludus(table) => Rc::make_mut(table).save(cx),
            Page::Battle(table) => Rc::make_mut(table).save(cx),
            _ => {}
        }
    }

    pub(super) fn undo(&self) -> Option<Action> {
        match self {
            Page::Ludus(_) => Some(LudusAction::Undo.into()),
            Page::Battle(_) => Some(BattleAction::Undo.into()),
            Page::Editor(_) => Some(EditorAction::Undo.into()),
            _ => None,
        }
    }

    pub(super) fn redo(&self) -> Option<Action> {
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
            Page::Drill(_) | Page::Editor(_) | Page::Review(_) | Page::Inbox(_) => true,
            _ => false,
        }
    }
}
