//! Which page a route opens, and with what on it.

use std::rc::Rc;

use super::live::LivePage;
use super::memory::Memory;
use super::pages::battle::BattleState;
use super::pages::games::SavedGames;
use super::pages::home::Welcome;
use super::pages::homework::{Homework, Inbox, Setter};
use super::pages::learn::{Drill, Syllabus};
use super::pages::ludus::LudusState;
use super::pages::odds::OddsPage;
use super::pages::open::OpenForm;
use super::pages::study::Study;
use super::saved::counts::Counts;
use super::saved::{Ladder, Library, SaveFile, games, rooms};
use super::{Context, Effect, ExerciseFile, Exercises, Page, skirmishes};
use crate::record::{Opponent, Played};
use crate::route::{GameOptions, Route, StudyOptions};
use crate::text::{Arg, say};

/// Which game a game's address should open.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Wanted {
    /// The unfinished one on the same terms, if there is one.
    Resumed,
    New,
    /// The one with this id, if it is still stored.
    Saved(String),
}

/// A page that needs exercises is opened again once they have arrived.
pub(super) fn open(route: &Route, wanted: Wanted, memory: &mut Memory, cx: &mut Context) -> Page {
    try_open(route, wanted, memory, cx).unwrap_or_else(|file| {
        cx.effects.push(Effect::LoadExercises(file));
        Page::Loading(file)
    })
}

fn try_open(
    route: &Route,
    wanted: Wanted,
    Memory { exercises, last_runs, edition_form }: &mut Memory,
    cx: &mut Context,
) -> Result<Page, ExerciseFile> {
    Ok(match route {
        Route::Ludus(options) if !route.is_live() => {
            open_game(&GameOptions::Ludus(options.clone()), wanted, exercises, cx)
        }
        Route::Battle(options) if !route.is_live() => {
            open_game(&GameOptions::Battle(options.clone()), wanted, exercises, cx)
        }
        Route::Ludus(_)
        | Route::Battle(_)
        | Route::Live(_)
        | Route::NewClass
        | Route::LastClass => Page::Live(LivePage::Waiting(None).into()),
        Route::Home => {
            Page::Home(Welcome::of(&cx.storage, &cx.settings.slot, cx.device.today()).into())
        }
        Route::Open(_) => Page::Open(OpenForm::open(&cx.storage)),
        Route::Games => Page::Games(SavedGames::open(&cx.storage).into()),
        Route::Ladder(_) => Page::Ladder(Ladder::stored(&cx.storage)),
        Route::Counts => Page::Counts(Counts::stored(&cx.storage).into()),
        Route::Embed(_) => {
            Rc::make_mut(edition_form).open(cx);
            Page::Text
        }
        Route::Lessons | Route::Lesson(..) => {
            open_exercises(ExerciseFile::LESSONS, route, exercises, cx)?
        }
        Route::Puzzles(options) | Route::Puzzle(_, options) => {
            open_exercises(ExerciseFile::of_puzzles(options.rule_set()), route, exercises, cx)?
        }
        Route::Daily(_) => open_exercises(ExerciseFile::DAILY, route, exercises, cx)?,
        Route::OwnPuzzle(options) => match Drill::own(options, &mut cx.notices) {
            Some(drill) => Page::Drill(drill.into()),
            None => Page::Study(Study::open(&StudyOptions::setting_up(options.clone()), cx).into()),
        },
        Route::Practice => match Drill::practice(&cx.storage, &mut cx.notices) {
            Some(drill) => Page::Drill(drill.into()),
            None => {
                open_exercises(ExerciseFile::of_puzzles(Default::default()), route, exercises, cx)?
            }
        },
        Route::Study(options) => Page::Study(Study::open(options, cx).into()),
        Route::Virtue(virtue, options) if options.predicts() => {
            Page::Odds(OddsPage::of_card(*virtue, options.clone(), last_runs, cx).into())
        }
        Route::Odds(chapter, options) => {
            Page::Odds(OddsPage::open(*chapter, options.clone(), last_runs, cx).into())
        }
        Route::Homework(options) => {
            Page::Homework(Homework::open(options, exercises, last_runs, cx)?.into())
        }
        Route::SetHomework(options) => Page::Setter(Setter::open(options, exercises, cx)?.into()),
        Route::Receipts(options) => Page::Inbox(Inbox::open(options, exercises, cx)?.into()),
        Route::Rules(_)
        | Route::RuleSet(_)
        | Route::Armies(_)
        | Route::Progressions(_)
        | Route::Music(_)
        | Route::OddsContents(_)
        | Route::Virtue(..)
        | Route::History
        | Route::Teach
        | Route::Handout(..)
        | Route::Class(_)
        | Route::Keepsake(_)
        | Route::Print(_)
        | Route::About
        | Route::Accessibility
        | Route::Missing(_) => Page::Text,
    })
}

fn open_game(
    options: &GameOptions,
    wanted: Wanted,
    exercises: &Exercises,
    cx: &mut Context,
) -> Page {
    let fresh = options.draft().record;
    let id = match &wanted {
        Wanted::Saved(id) if games::exists(&cx.storage, id) => Some(id.clone()),
        Wanted::Saved(_) | Wanted::Resumed => options.game(),
        Wanted::New => None,
    };
    let mut library = cx.library();
    let chosen = id.and_then(|id| library.load(&id));
    let is_face_to_face = options.table() == Some(true);
    let (mut played, mut file) = match chosen
        .ok_or_else(|| unfinished(options, &fresh, &mut library))
    {
        Ok(stored) => stored,
        Err(Some(stored)) if wanted != Wanted::New => stored,
        Err(other) => {
            // A save with no turn is used again.
            let unplayed = other.as_ref().filter(|(played, _)| played.length() == 0);
            let mut file = unplayed.map_or_else(|| library.new_file(), |(_, file)| file.clone());
            file.is_face_to_face = is_face_to_face;
            file.is_judged =
                matches!(options, GameOptions::Ludus(own) if own.judge.get() == Some(true));
            file.is_unaided = matches!(&fresh, Played::Battle(own) if matches!(own.opponent, Opponent::Computer(_)));
            // Unless it is saved at once, a reload would bring back the other game.
            if other.is_some() {
                library.save(&mut file, fresh.clone());
            }
            (fresh, file)
        }
    };
    // An address that only names a saved game seats its players as they were.
    if options.game().is_none() || options.table().is_some() {
        file.is_face_to_face = is_face_to_face;
    }
    if let (Played::Ludus(record), GameOptions::Ludus(options)) = (&mut played, options) {
        record.real_dice = options.real_dice.get().unwrap_or(record.real_dice);
        file.is_judged = options.judge.get().unwrap_or(file.is_judged);
    }
    // An address may name a saved game of the other kind.
    let (ludus, battle) = match options.clone() {
        GameOptions::Ludus(options) => (options, Default::default()),
        GameOptions::Battle(options) => (Default::default(), options),
    };
    match played {
        Played::Ludus(record) => Page::Ludus(LudusState::new(record, file, &ludus, cx).into()),
        Played::Battle(record) => {
            let mut state = BattleState::new(record, file, &battle, cx);
            state.find_skirmish(exercises, cx);
            Page::Battle(state.into())
        }
        Played::Study(_) => Page::Study(Study::open(&StudyOptions::saved(&file.id), cx).into()),
    }
}

/// The game last played at an address, if it is not over. It may have begun on a record's default terms.
fn unfinished(
    options: &GameOptions,
    fresh: &Played,
    library: &mut Library,
) -> Option<(Played, SaveFile)> {
    let earlier = match options {
        GameOptions::Battle(options) => {
            options.as_a_record_reads().map(|own| Played::Battle(own.draft().record))
        }
        GameOptions::Ludus(_) => None,
    };
    let terms: Vec<&Played> = earlier.iter().chain([fresh]).collect();
    library.unfinished_like(&terms, |storage, id, played| {
        // A live game's save has the terms of a game by links.
        let is_live = rooms::of_game(storage, id).is_some_and(|seat| seat.is_live(played));
        !is_live && (played.length() > 0 || played.has_terms_of(fresh))
    })
}

fn open_exercises(
    file: ExerciseFile,
    route: &Route,
    exercises: &Exercises,
    cx: &mut Context,
) -> Result<Page, ExerciseFile> {
    let found = exercises.get(file)?;
    if matches!(route, Route::Lessons) {
        skirmishes::note_saved_wins(&found, &mut cx.storage);
    }
    let syllabus = Syllabus::new(found, &cx.storage);
    Ok(match (Drill::open(&syllabus, route, cx.device.today(), &mut cx.notices), file) {
        (Some(drill), _) => Page::Drill(drill.into()),
        (None, ExerciseFile::LESSONS) => Page::Lessons(syllabus),
        (None, _) => {
            match route {
                Route::Puzzle(id, _) => {
                    cx.notices.show(say!("puzzle-missing", id = Arg::quote(id)))
                }
                Route::Practice => cx.notices.show(say!("practice-none")),
                _ => {}
            }
            Page::Puzzles(syllabus)
        }
    })
}
