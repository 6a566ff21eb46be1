//! Which study an address opens, and the address that keeps its place.

use super::{Analysis, Editor, Mode, Study, StudyState, examples};
use crate::model::Context;
use crate::model::pages::battle::Selection;
use crate::model::saved::{SaveFile, games};
use crate::record::{BattleRecord, NodeId, Played, Record, RecordError, StudyRecord};
use crate::route::{Forks, Param, StudyOptions};
use crate::text::{Phrase, say};

/// The id of a saved game's study is this and the game's.
const OF_GAME: &str = "study";

/// A study, its file, and the end of the saved game that it was opened for, if it was.
type Found = (StudyRecord, SaveFile, Option<NodeId>);

impl Study {
    pub(in crate::model) fn open(options: &StudyOptions, cx: &mut Context) -> Study {
        let found = find(options, cx).unwrap_or_else(|problem| {
            cx.notices.show(problem);
            None
        });
        let is_found = found.is_some();
        let (record, save_file, game_end) = found.unwrap_or_else(|| {
            (StudyRecord::blank(options.start()), cx.library().new_file(), None)
        });
        let at = match options.terms.turn.get() {
            Some(turns) => record.tree.find(&options.line.get().unwrap_or_default().0, turns),
            None => game_end.unwrap_or_default(),
        };
        let game_id = save_file
            .id
            .strip_prefix(OF_GAME)
            .filter(|id| games::exists(&cx.storage, id))
            .map(String::from);
        let own_game = match game_id.as_ref().and_then(|id| games::played(&cx.storage, id)) {
            Some(Played::Battle(battle)) if !battle.is_received => battle.game.turns().to_vec(),
            _ => Vec::new(),
        };
        let sets_up = options.setup.get() == Some(true) && !is_found;
        let mut state = StudyState {
            game: record.game_at(at),
            facing: options.terms.side.get().unwrap_or(record.start.side),
            game_id,
            own_game,
            record: record.into(),
            save_file,
            at,
            mode: if sets_up { Mode::SettingUp } else { Mode::Moving },
            selection: Selection::default(),
            typed: String::new(),
            editor: sets_up.then(|| Editor::new(options.terms.clone(), &cx.storage)),
            analysis: (options.engine.get() == Some(true)).then(Analysis::default),
            reviewer: None,
            is_stalled: false,
            remark: None,
            source: options.clone(),
            worded_in: None,
            earlier: Vec::new(),
            undone: Vec::new(),
            is_typing: false,
        };
        state.follow_setup();
        let reviews = options.review.get() == Some(true);
        if reviews && !state.record.has_turns() && cx.notices.shown.is_empty() {
            cx.notices.show(say!("review-none"));
        }
        Study::new(state, reviews, cx)
    }
}

/// `None` if the options name no study or game, or a save whose absence has been reported.
fn find(options: &StudyOptions, cx: &mut Context) -> Result<Option<Found>, Phrase> {
    let unopened = |error: RecordError| say!("open-failed").then((&error).into());
    let (played, notes, saved) = if let Some(id) = options.terms.game.get() {
        let Some((played, file)) = cx.library().load(&id) else { return Ok(None) };
        (played, file.notes().clone(), Some(file))
    } else if let Some(link) = options.record.get() {
        let Record { label, played } = Record::from_link(&link).map_err(unopened)?;
        (played, label.notes, None)
    } else {
        let example = options.example.get().map(examples::unworded);
        return Ok(example.map(|study| (study, cx.library().new_file(), None)));
    };
    let found = match (played, saved) {
        (Played::Ludus(_), _) => return Err(say!("study-no-dice")),
        (Played::Study(study), Some(file)) => return Ok(Some((study, file, None))),
        (Played::Study(study), None) => return Ok(Some((study, cx.library().new_file(), None))),
        (Played::Battle(battle), Some(file)) => of_saved_game(battle, file, cx),
        (Played::Battle(mut battle), None) => {
            battle.is_received = true;
            (StudyRecord::of(&battle, &notes), cx.library().new_file(), None)
        }
    };
    // A study was checked as it was read, but one that is made from a game may be too large.
    found.0.check().map_err(unopened)?;
    Ok(Some(found))
}

/// A game has one study, however often it is opened, and the game itself stays as it is.
fn of_saved_game(battle: BattleRecord, mut file: SaveFile, cx: &mut Context) -> Found {
    // The engine is at hand here, so a win in an unfinished game no longer counts as one without help.
    if !battle.is_over() && std::mem::take(&mut file.is_unaided) {
        cx.library().save(&mut file, Played::Battle(battle.clone()));
    }
    let id: String = OF_GAME.chars().chain(file.id.chars()).take(32).collect();
    let is_stored = games::exists(&cx.storage, &id);
    let (mut study, file) = match is_stored.then(|| cx.library().load(&id)).flatten() {
        Some((Played::Study(study), file)) if study.start.terms() == battle.terms() => {
            (study, file)
        }
        _ if is_stored => (StudyRecord::of(&battle, file.notes()), cx.library().new_file()),
        _ => (StudyRecord::of(&battle, file.notes()), cx.library().file(&id)),
    };
    let end = study.follow(&battle);
    (study, file, Some(end))
}

impl StudyState {
    /// The options that open it again as it is now.
    pub fn options(&self) -> StudyOptions {
        let is_on = |is_on| Param::unless(is_on, &false);
        let engine = is_on(self.analysis.is_some());
        if self.mode == Mode::SettingUp {
            return StudyOptions { engine, ..StudyOptions::setting_up(self.position_options()) };
        }
        let mut options =
            self.save_file.saved_id().map_or(self.source.clone(), StudyOptions::saved);
        (options.engine, options.review) = (engine, is_on(self.reviewer.is_some()));
        options.setup = Param::UNSET;
        self.placed(options)
    }

    /// The study as it would leave this browser.
    pub fn shared(&self) -> Record {
        self.save_file.shared(Played::Study(StudyRecord::clone(&self.record)))
    }

    /// The options that open it in another browser, at the turn in view.
    pub fn link(&self) -> StudyOptions {
        if self.mode == Mode::SettingUp {
            return self.options();
        }
        // What is made of a link is a new study, so the id would only lengthen it.
        self.placed(StudyOptions::of(&Record { label: Default::default(), ..self.shared() }))
    }

    fn placed(&self, mut options: StudyOptions) -> StudyOptions {
        let (turns, forks) = (self.game.turns().len(), self.record.tree.forks(self.at));
        // A game opens at its end, so there the start has to be named.
        options.terms.turn = (turns > 0 || options.terms.game.is_set()).then_some(turns).into();
        options.line = Forks(forks).into();
        options
    }
}
