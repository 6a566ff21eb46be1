//! The page that is open.

use std::rc::Rc;

use super::live::{LivePage, LiveView};
use super::pages::battle::BattleState;
use super::pages::games::SavedGames;
use super::pages::home::Welcome;
use super::pages::homework::{Homework, Inbox, Setter};
use super::pages::learn::{Drill, Syllabus};
use super::pages::ludus::LudusState;
use super::pages::odds::OddsPage;
use super::pages::open::OpenForm;
use super::pages::study::Study;
use super::saved::Ladder;
use super::saved::counts::Counts;
use super::{BattleAction, Context, ExerciseFile, LudusAction, PageAction, StudyAction, StudyEdit};
use crate::record::{Played, Record};
use crate::route::{Param, Route};
use crate::text::{Phrase, say};

/// The view shares each `Rc`, and draws a page again only if it differs.
pub enum Page {
    /// A page that is drawn from its route, and has no state of its own.
    Text,
    Home(Rc<Welcome>),
    Ludus(Rc<LudusState>),
    Battle(Rc<BattleState>),
    Live(Rc<LivePage>),
    Games(Rc<SavedGames>),
    Ladder(Ladder),
    Counts(Rc<Counts>),
    Open(OpenForm),
    /// The lessons or the puzzles are on their way.
    Loading(ExerciseFile),
    Unavailable,
    Lessons(Syllabus),
    Puzzles(Syllabus),
    Drill(Rc<Drill>),
    Study(Box<Study>),
    Odds(Rc<OddsPage>),
    Homework(Rc<Homework>),
    Setter(Rc<Setter>),
    Inbox(Rc<Inbox>),
}

impl Page {
    /// Keeps the address true to the page: a board may have moved on to another game or turn.
    pub(super) fn correct(&self, route: &mut Route) {
        let (file, game, turn, table) = match (self, route) {
            (Page::Ludus(state), Route::Ludus(options)) => {
                if !options.game.is_set() {
                    options.real_dice = Param::unless(state.record.real_dice, &false);
                }
                if options.judge.problem().is_none() {
                    options.judge = Param::unless(state.save_file.is_judged, &false);
                }
                (&state.save_file, &mut options.game, &mut options.turn, &mut options.table)
            }
            (Page::Battle(state), Route::Battle(options)) => {
                if options.coach.problem().is_none() {
                    options.coach.renew(Some(state.coaching.coach));
                }
                (&state.save_file, &mut options.game, &mut options.turn, &mut options.table)
            }
            (Page::Study(study), route) => return *route = Route::Study(study.state.options()),
            (Page::Puzzles(_), route @ Route::Practice) => {
                return *route = Route::Puzzles(Default::default());
            }
            (Page::Setter(setter), Route::SetHomework(options)) => {
                return options.clone_from(&setter.options);
            }
            _ => return,
        };
        game.renew(self.saved_id().map(String::from));
        turn.renew(self.viewed());
        *table = table.or(&Param::unless(file.is_face_to_face, &false));
    }

    /// The number of turns on the board, while that is an earlier moment of the game.
    pub(super) fn viewed(&self) -> Option<usize> {
        match self {
            Page::Ludus(state) => state.is_viewing().then(|| state.shown.events().len()),
            Page::Battle(state) => state.viewed,
            _ => None,
        }
    }

    /// The id of the game on the board, once it has been saved.
    pub(super) fn saved_id(&self) -> Option<&str> {
        match self {
            Page::Ludus(state) => state.save_file.saved_id(),
            Page::Battle(state) => state.save_file.saved_id(),
            _ => None,
        }
    }

    pub(super) fn save(&mut self, cx: &mut Context) {
        match self {
            Page::Ludus(state) => Rc::make_mut(state).save(cx),
            Page::Battle(state) => Rc::make_mut(state).save(cx),
            _ => {}
        }
    }

    /// Closes the page, which may still have work to put away.
    pub(super) fn leave(&mut self, cx: &mut Context) {
        if let Page::Homework(mut page) = std::mem::replace(self, Page::Text) {
            Rc::make_mut(&mut page).settle(cx);
        }
    }

    pub(super) fn undo(&self) -> Option<PageAction> {
        match self {
            Page::Ludus(_) => Some(LudusAction::Undo.into()),
            Page::Battle(_) => Some(BattleAction::Undo.into()),
            Page::Study(_) => Some(StudyAction::Edit(StudyEdit::Undo).into()),
            _ => None,
        }
    }

    pub(super) fn redo(&self) -> Option<PageAction> {
        match self {
            Page::Battle(_) => Some(BattleAction::Redo.into()),
            Page::Study(_) => Some(StudyAction::Edit(StudyEdit::Redo).into()),
            _ => None,
        }
    }

    /// The line above a board.
    pub(super) fn status(&self, plays_itself: bool) -> Option<Phrase> {
        match self {
            // It must not ask a passer-by to choose a piece.
            Page::Battle(_) if plays_itself => Some(say!("home-battle-about")),
            Page::Battle(state) => Some(state.status_in_room()),
            Page::Ludus(state) => Some(state.status_in_room()),
            Page::Drill(drill) => Some(drill.status()),
            Page::Homework(page) => page.status(),
            Page::Study(study) => Some(study.state.status()),
            _ => None,
        }
    }

    /// The room that a board's game is played in.
    pub fn live(&self) -> Option<&LiveView> {
        match self {
            Page::Ludus(state) => state.live.as_ref(),
            Page::Battle(state) => state.live.as_ref(),
            _ => None,
        }
    }

    /// The game on the board, as it would leave this browser.
    pub fn record(&self) -> Option<Record> {
        match self {
            Page::Ludus(state) => Some(state.save_file.shared(Played::Ludus(state.record.clone()))),
            Page::Battle(state) => {
                Some(state.save_file.shared(Played::Battle(state.record.clone())))
            }
            _ => None,
        }
    }

    /// Whether a game or an exercise is under way.
    pub fn is_in_play(&self) -> bool {
        match self {
            Page::Ludus(state) => {
                !state.record.game.events().is_empty() && state.record.game.awaited().is_some()
            }
            Page::Battle(state) => !state.record.game.turns().is_empty() && !state.record.is_over(),
            Page::Drill(_) | Page::Study(_) | Page::Inbox(_) => true,
            _ => false,
        }
    }
}
