//! Which page a route opens, and with what on it.

use super::live::LivePage;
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
use super::{Context, ExerciseFile, Filing, Page};
use crate::record::Played;
use crate::route::{GameOptions, Route};
use crate::text::{Arg, say};

/// Which game a game's address should open.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Wanted {
    /// The unfinished one on the same terms, if there is one.
    Resumed,
    New,
    /// The one that this history entry showed, if it is still stored.
    Pinned(String),
}

pub(super) fn open(route: &Route, wanted: Wanted, cx: &mut Context) -> Page {
    if route.is_live() {
        return Page::Live(LivePage::Waiting(None).into());
    }
    if let Some(options) = route.game() {
        return open_game(&options, wanted, cx);
    }
    match route {
        Route::Home => Page::Home(Welcome::of(cx).into()),
        Route::Open(_) => Page::Open(OpenForm::default()),
        Route::Games => Page::Games(SavedGames::open(cx).into()),
        Route::Ladder => Page::Ladder(cx.ladder()),
        Route::Lessons | Route::Lesson(..) => open_exercises(ExerciseFile::LESSONS, route, cx),
        Route::Puzzles(options) | Route::Puzzle(_, options) => {
            open_exercises(ExerciseFile::of_puzzles(options.rule_set()), route, cx)
        }
        Route::Daily => open_exercises(ExerciseFile::DAILY, route, cx),
        Route::OwnPuzzle(options) => match Drill::own(options, cx) {
            Some(drill) => Page::Drill(drill.into()),
            None => Page::Editor(Editor::new(options.clone(), cx).into()),
        },
        Route::Editor(options) => Page::Editor(Editor::new(options.clone(), cx).into()),
        Route::Review(options) => {
            Reviewer::open(options, cx).map_or(Page::Text, |page| Page::Review(page.into()))
        }
        Route::Virtue(virtue, options) if options.predicts() => {
            Page::Odds(OddsPage::of_card(*virtue, options.clone(), cx).into())
        }
        Route::Odds(chapter, options) => {
            Page::Odds(OddsPage::open(*chapter, options.clone(), cx).into())
        }
        Route::Homework(options) => Homework::open(options, cx)
            .map_or_else(Page::Loading, |page| Page::Homework(page.into())),
        Route::SetHomework(options) => {
            Setter::open(options, cx).map_or_else(Page::Loading, |page| Page::Setter(page.into()))
        }
        Route::Receipts(options) => {
            Inbox::open(options, cx).map_or_else(Page::Loading, |page| Page::Inbox(page.into()))
        }
        _ => Page::Text,
    }
}

fn open_game(options: &GameOptions, wanted: Wanted, cx: &mut Context) -> Page {
    let fresh = options.draft().record;
    let chosen = match &wanted {
        Wanted::Pinned(id) if cx.has_game(id) => cx.load(id),
        Wanted::New => None,
        _ => options.game().and_then(|id| cx.load(&id)),
    };
    let (mut played, filing) = match chosen.ok_or_else(|| cx.unfinished_like(&fresh)) {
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
    if let (Played::Ludus(record), GameOptions::Ludus(options)) = (&mut played, options) {
        record.real_dice = options.real_dice.get().unwrap_or(record.real_dice);
    }
    cx.pinned = cx.has_game(&filing.id).then(|| filing.id.clone());
    // An address may name a saved game of the other kind.
    match (played, options) {
        (Played::Ludus(record), GameOptions::Ludus(options)) => {
            Page::Ludus(LudusTable::new(record, filing, options, cx).into())
        }
        (Played::Ludus(record), _) => {
            Page::Ludus(LudusTable::new(record, filing, &Default::default(), cx).into())
        }
        (Played::Battle(record), GameOptions::Battle(options)) => {
            Page::Battle(BattleTable::new(record, filing, options, cx).into())
        }
        (Played::Battle(record), _) => {
            Page::Battle(BattleTable::new(record, filing, &Default::default(), cx).into())
        }
    }
}

fn open_exercises(file: ExerciseFile, route: &Route, cx: &mut Context) -> Page {
    let Some(mut syllabus) = Syllabus::open(file, cx) else { return Page::Loading(file) };
    match (Drill::open(&syllabus, route, cx), file) {
        (Some(drill), _) => Page::Drill(drill.into()),
        (None, ExerciseFile::LESSONS) => {
            cx.note_saved_skirmishes();
            syllabus.progress = cx.progress();
            Page::Lessons(syllabus)
        }
        (None, _) => {
            if let Route::Puzzle(id, _) = route {
                cx.notice(say!("puzzle-missing", id = Arg::quote(id)));
            }
            Page::Puzzles(syllabus)
        }
    }
}
