//! Everything that can happen to the model.

use std::rc::Rc;

use super::edition::Edition;
use super::live::LiveAction;
use super::pages::battle::BattleAction;
use super::pages::editor::EditorAction;
use super::pages::games::GamesAction;
use super::pages::homework::HomeworkAction;
use super::pages::learn::DrillAction;
use super::pages::ludus::LudusAction;
use super::pages::odds::OddsAction;
use super::pages::open::OpenAction;
use super::pages::review::ReviewAction;
use super::{ExerciseFile, Preference, Viewport};
use crate::choice::choice;
use crate::route::{Address, GameOptions, Route};
use crate::text::{Language, Phrase};

choice! {
    Dialog {
        Menu = "menu",
        Settings = "settings",
        HowToPlay = "how-to-play",
        NewGame = "new-game",
        Share = "share",
        Turns = "turns",
        /// Rithmomachia: the position in words.
        Describe = "describe",
        Multiplication = "multiplication",
        Progressions = "progressions",
        /// What the marks on the board mean.
        Key = "key",
        Resign = "resign",
        /// Ludus Regularis: the list of all 56.
        Virtues = "virtues",
        Scores = "scores",
        SelfThrow = "self-throw",
        RealDice = "real-dice",
        /// A live game's invitation and players.
        Room = "room",
        /// The address that the host would not let a new tab open.
        RefusedTab = "refused-tab",
    }
}

impl Dialog {
    pub(super) fn has_undo(self) -> bool {
        matches!(self, Dialog::Turns | Dialog::RealDice)
    }
}

/// An entry of the browser's history that we have shown before.
#[derive(Clone, Debug, PartialEq)]
pub struct Revisit {
    /// The id of the game that it last showed.
    pub game: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The browser's address changed.
    Arrive(Address, Option<Revisit>),
    /// A link was followed.
    Go(Route),
    /// A form changed the options of the page that is open.
    SetOptions(Route),
    Back,
    Resize(Viewport),
    /// A file arrived, or failed to.
    MessagesLoaded(Language, Option<String>),
    ExercisesLoaded(ExerciseFile, Option<String>),
    /// The host's own has been read.
    Edition(Rc<Edition>),
    /// Asks again for the exercises that the page could not load.
    RetryLoading,

    Open(Dialog),
    Close,
    DismissNotices,
    Announce(Phrase),
    /// Frequencies in hertz.
    PlayTones(Vec<f32>),
    Prefer(Preference),
    FullScreen,
    FullScreenRefused,
    UpdateReady,
    Update,

    NewGame(GameOptions),
    /// Starts a new game on the terms of the one on the table.
    PlayAgain,
    /// By the keyboard, on whichever board is open.
    Undo,
    Redo,

    /// Shows the game's link, and copies it.
    ShareLink,
    Copy(String),
    Copied(bool),
    /// A file name and its text.
    Download(String, String),
    Print,
    /// Goes on with this page outside its frame.
    NewTab,
    OpenTab(String),
    TabRefused(String),

    /// A second has passed in a kiosk.
    Tick,
    /// Someone touched a kiosk.
    UserActive,
    /// Someone wants to play in place of the game that plays itself.
    VisitorArrived,

    Ludus(LudusAction),
    Battle(BattleAction),
    Live(LiveAction),
    Games(GamesAction),
    OpenRecord(OpenAction),
    Drill(DrillAction),
    Editor(EditorAction),
    Review(ReviewAction),
    Odds(OddsAction),
    Homework(HomeworkAction),
}

macro_rules! actions_of_pages {
    ($($variant:ident($action:ty)),+) => {$(
        impl From<$action> for Action {
            fn from(action: $action) -> Action {
                Action::$variant(action)
            }
        }
    )+};
}

actions_of_pages!(
    Ludus(LudusAction),
    Battle(BattleAction),
    Live(LiveAction),
    Games(GamesAction),
    OpenRecord(OpenAction),
    Drill(DrillAction),
    Editor(EditorAction),
    Review(ReviewAction),
    Odds(OddsAction),
    Homework(HomeworkAction),
    Open(Dialog)
);
