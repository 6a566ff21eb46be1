//! Every page, with its options.

use super::query::Query;
use super::{
    ArmiesOptions, BattleOptions, Chapter, DailyOptions, EmbedOptions, GameKind, GameOptions,
    Handout, HandoutOptions, HomeworkOptions, KeepsakeOptions, LadderOptions, LessonOptions,
    LiveOptions, LudusOptions, MusicOptions, OddsOptions, OpenOptions, Param, Plan, PrintOptions,
    ProgressionOptions, PuzzleOptions, Section, StudyOptions,
};
use crate::choice::Choice;
use crate::learn::Lesson;
use crate::ludus::Virtue;
use crate::record::Played;
use crate::rithmomachia::Rules;
use crate::text::Phrase;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Route {
    #[default]
    Home,
    Ludus(LudusOptions),
    Battle(BattleOptions),
    /// A room that has been opened.
    Live(LiveOptions),
    /// Opens a room for a class.
    NewClass,
    /// The class that this device last led, or else a new one.
    LastClass,
    Rules(GameKind),
    /// The rules of Rithmomachia under one of its sets.
    RuleSet(Rules),
    Games,
    Ladder(LadderOptions),
    Open(OpenOptions),
    Embed(EmbedOptions),
    Lessons,
    Lesson(Lesson, LessonOptions),
    Puzzles(PuzzleOptions),
    /// By its id. The options choose those that follow it.
    Puzzle(String, PuzzleOptions),
    /// The mistakes that have come back as practice.
    Practice,
    /// A puzzle that was set up on the study board.
    OwnPuzzle(BattleOptions),
    /// A day's puzzle.
    Daily(DailyOptions),
    Keepsake(KeepsakeOptions),
    Study(StudyOptions),
    Armies(ArmiesOptions),
    Progressions(ProgressionOptions),
    Music(MusicOptions),
    OddsContents(OddsOptions),
    Odds(Chapter, OddsOptions),
    Virtue(Virtue, OddsOptions),
    History,
    Teach,
    Handout(Plan, Handout, HandoutOptions),
    /// The screens of a plan, for its pupils.
    Class(Plan),
    /// An assignment, for its pupils.
    Homework(HomeworkOptions),
    SetHomework(HomeworkOptions),
    Receipts(HomeworkOptions),
    Print(PrintOptions),
    About,
    Accessibility,
    /// The totals of a gallery screen.
    Counts,
    /// A path that leads nowhere.
    Missing(String),
}

impl Route {
    /// `path` is in lower case, without slashes at its ends.
    pub(super) fn read(path: &str, query: &Query) -> Option<Route> {
        Some(match *path.split('/').collect::<Vec<_>>() {
            [""] => Route::Home,
            ["ludus"] => Route::Ludus(query.read()),
            ["rithmomachia"] => Route::Battle(query.read()),
            ["live"] => Route::Live(query.read()),
            ["live", "class"] => Route::NewClass,
            ["live", "last-class"] => Route::LastClass,
            ["rules"] => Route::Rules(GameKind::Ludus),
            ["rules", game] => Route::Rules(GameKind::from_id(game)?),
            ["rules", "rithmomachia", set] => Route::RuleSet(Rules::from_id(set)?),
            ["games"] => Route::Games,
            ["games", "ladder"] => Route::Ladder(query.read()),
            ["open"] => Route::Open(query.read()),
            ["embed"] => Route::Embed(query.read()),
            ["learn"] => Route::Lessons,
            ["learn", lesson] => Route::Lesson(Lesson::from_id(lesson)?, query.read()),
            ["puzzles"] => Route::Puzzles(query.read()),
            ["puzzles", "own"] => Route::OwnPuzzle(query.read()),
            ["puzzles", "practice"] => Route::Practice,
            ["puzzles", id] => Route::Puzzle(id.into(), query.read()),
            ["daily"] => Route::Daily(query.read()),
            ["keepsake"] => Route::Keepsake(query.read()),
            ["class", plan] => Route::Class(Plan::from_id(plan)?),
            ["study"] => Route::Study(query.read()),
            ["editor"] => Route::setting_up(query.read()),
            ["review"] => Route::Study(query.read::<StudyOptions>().reviewing()),
            ["numbers"] => Route::Armies(query.read()),
            ["numbers", "progressions"] => Route::Progressions(query.read()),
            ["numbers", "music"] => Route::Music(query.read()),
            ["odds"] => Route::OddsContents(query.read()),
            ["odds", chapter] => Route::Odds(Chapter::from_id(chapter)?, query.read()),
            ["virtues"] => Route::Odds(Chapter::Virtues, query.read()),
            ["virtues", "symbolism"] => Route::Odds(Chapter::Symbolism, query.read()),
            ["virtues", latin] => Route::Virtue(Virtue::named(latin)?, query.read()),
            ["history"] => Route::History,
            ["teach"] => Route::Teach,
            ["homework"] => Route::Homework(query.read()),
            ["teach", "homework"] => Route::SetHomework(query.read()),
            ["teach", "receipts"] => Route::Receipts(query.read()),
            ["teach", plan] => Route::Handout(Plan::from_id(plan)?, Handout::Plan, query.read()),
            ["teach", plan, handout] => {
                Route::Handout(Plan::from_id(plan)?, Handout::from_id(handout)?, query.read())
            }
            ["print"] => Route::Print(query.read()),
            ["about"] => Route::About,
            ["accessibility"] => Route::Accessibility,
            ["counts"] => Route::Counts,
            _ => return None,
        })
    }

    pub fn path(&self) -> String {
        match self {
            Route::Home => String::new(),
            Route::Ludus(_) => "ludus".into(),
            Route::Battle(_) => "rithmomachia".into(),
            Route::Live(_) => "live".into(),
            Route::NewClass => "live/class".into(),
            Route::LastClass => "live/last-class".into(),
            Route::Rules(game) => format!("rules/{}", game.id()),
            Route::RuleSet(rules) => format!("rules/rithmomachia/{}", rules.id()),
            Route::Games => "games".into(),
            Route::Ladder(_) => "games/ladder".into(),
            Route::Open(_) => "open".into(),
            Route::Embed(_) => "embed".into(),
            Route::Lessons => "learn".into(),
            Route::Lesson(lesson, _) => format!("learn/{}", lesson.id()),
            Route::Puzzles(_) => "puzzles".into(),
            Route::Puzzle(id, _) => format!("puzzles/{id}"),
            Route::OwnPuzzle(_) => "puzzles/own".into(),
            Route::Daily(_) => "daily".into(),
            Route::Keepsake(_) => "keepsake".into(),
            Route::Class(plan) => format!("class/{}", plan.id()),
            Route::Practice => "puzzles/practice".into(),
            Route::Study(_) => "study".into(),
            Route::Armies(_) => "numbers".into(),
            Route::Progressions(_) => "numbers/progressions".into(),
            Route::Music(_) => "numbers/music".into(),
            Route::OddsContents(_) => "odds".into(),
            Route::Odds(Chapter::Virtues, _) => "virtues".into(),
            Route::Odds(Chapter::Symbolism, _) => "virtues/symbolism".into(),
            Route::Odds(chapter, _) => format!("odds/{}", chapter.id()),
            Route::Virtue(virtue, _) => format!("virtues/{}", virtue.latin().to_ascii_lowercase()),
            Route::History => "history".into(),
            Route::Teach => "teach".into(),
            Route::Handout(plan, Handout::Plan, _) => format!("teach/{}", plan.id()),
            Route::Handout(plan, handout, _) => format!("teach/{}/{}", plan.id(), handout.id()),
            Route::Homework(_) => "homework".into(),
            Route::SetHomework(_) => "teach/homework".into(),
            Route::Receipts(_) => "teach/receipts".into(),
            Route::Print(_) => "print".into(),
            Route::About => "about".into(),
            Route::Accessibility => "accessibility".into(),
            Route::Counts => "counts".into(),
            Route::Missing(path) => path.clone(),
        }
    }

    pub(super) fn query(&self) -> Query {
        match self {
            Route::Ludus(options) => Query::of(options),
            Route::Battle(options) | Route::OwnPuzzle(options) => Query::of(options),
            Route::Live(options) => Query::of(options),
            Route::Open(options) => Query::of(options),
            Route::Embed(options) => Query::of(options),
            Route::Lesson(_, options) => Query::of(options),
            Route::Puzzles(options) | Route::Puzzle(_, options) => Query::of(options),
            Route::Study(options) => Query::of(options),
            Route::Armies(options) => Query::of(options),
            Route::Progressions(options) => Query::of(options),
            Route::Music(options) => Query::of(options),
            Route::OddsContents(options) | Route::Odds(_, options) | Route::Virtue(_, options) => {
                Query::of(options)
            }
            Route::Handout(.., options) => Query::of(options),
            Route::Homework(options) | Route::SetHomework(options) | Route::Receipts(options) => {
                Query::of(options)
            }
            Route::Print(options) => Query::of(options),
            Route::Ladder(options) => Query::of(options),
            Route::Daily(options) => Query::of(options),
            Route::Keepsake(options) => Query::of(options),
            Route::Home
            | Route::NewClass
            | Route::LastClass
            | Route::Rules(_)
            | Route::RuleSet(_)
            | Route::About
            | Route::Accessibility
            | Route::Counts
            | Route::Games
            | Route::Lessons
            | Route::Practice
            | Route::Class(_)
            | Route::History
            | Route::Teach
            | Route::Missing(_) => Query::default(),
        }
    }

    /// The bad options to give notice of. A page that has a field for one says so beside it.
    pub(super) fn problems(&self) -> Vec<Phrase> {
        match self {
            Route::Ludus(_) | Route::Battle(_) => {
                self.game().iter().flat_map(GameOptions::problems).collect()
            }
            Route::OwnPuzzle(options) => options.problems_in_editor(),
            Route::Study(options) => options.problems(),
            Route::Puzzles(options) | Route::Puzzle(_, options) => options.problems(),
            Route::Armies(options) => options.problems(),
            Route::Progressions(options) => options.problems(),
            Route::OddsContents(options) | Route::Odds(_, options) | Route::Virtue(_, options) => {
                options.problems()
            }
            Route::Homework(options) | Route::SetHomework(options) | Route::Receipts(options) => {
                options.problems()
            }
            Route::Print(options) => options.problems(),
            Route::Ladder(options) => options.problems(),
            Route::Daily(options) => options.problems(),
            Route::Keepsake(options) => options.problems(),
            Route::Home
            | Route::Live(_)
            | Route::NewClass
            | Route::LastClass
            | Route::Rules(_)
            | Route::RuleSet(_)
            | Route::Games
            | Route::Open(_)
            | Route::Embed(_)
            | Route::Lessons
            | Route::Practice
            | Route::Lesson(..)
            | Route::Class(_)
            | Route::Music(_)
            | Route::History
            | Route::Teach
            | Route::Handout(..)
            | Route::About
            | Route::Accessibility
            | Route::Counts
            | Route::Missing(_) => Vec::new(),
        }
    }

    /// The study board, with a position being set up.
    pub fn setting_up(terms: BattleOptions) -> Route {
        Route::Study(StudyOptions::setting_up(terms))
    }

    /// The page of a saved game or study, perhaps after so many turns.
    pub fn saved(played: &Played, id: &str, turn: Option<usize>) -> Route {
        let (game, turn) = (Param::typed(id), turn.into());
        match played {
            Played::Ludus(_) => Route::Ludus(LudusOptions { game, turn, ..Default::default() }),
            Played::Battle(_) => Route::Battle(BattleOptions { game, turn, ..Default::default() }),
            Played::Study(_) => Route::Study(StudyOptions::of_terms(BattleOptions {
                game,
                turn,
                ..Default::default()
            })),
        }
    }

    /// The page with a game's rules. Only Rithmomachia has several sets.
    pub fn rules_of(game: GameKind, rules: Rules) -> Route {
        if rules == Rules::default() { Route::Rules(game) } else { Route::RuleSet(rules) }
    }

    /// `None` for a page that is always on offer, such as the home page.
    pub fn section(&self) -> Option<Section> {
        Section::from_id(self.path().split('/').next()?)
    }

    /// Whether it leads to a live room, or opens one.
    pub fn is_live(&self) -> bool {
        matches!(self, Route::Live(_) | Route::NewClass | Route::LastClass)
            || self.game().is_some_and(|own| own.is_live())
    }

    /// The options, if this is a game's board.
    pub fn game(&self) -> Option<GameOptions> {
        match self {
            Route::Ludus(options) => Some(GameOptions::Ludus(options.clone())),
            Route::Battle(options) => Some(GameOptions::Battle(options.clone())),
            _ => None,
        }
    }
}

impl From<GameOptions> for Route {
    fn from(options: GameOptions) -> Route {
        match options {
            GameOptions::Ludus(options) => Route::Ludus(options),
            GameOptions::Battle(options) => Route::Battle(options),
        }
    }
}

impl GameOptions {
    /// The names and values of the terms that are given and valid, or implied.
    pub fn good_terms(&self) -> Vec<(String, String)> {
        let spelled_out = match self.clone() {
            GameOptions::Battle(options) => GameOptions::Battle(options.settled()),
            ludus => ludus,
        };
        let (bad, query) = (spelled_out.draft().problems, Route::from(spelled_out).query());
        let good = query.pairs().filter(|(name, _)| bad.iter().all(|(own, _)| own != name));
        good.map(|(name, value)| (name.into(), value.into())).collect()
    }
}
