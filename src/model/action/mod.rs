//! Everything that can happen to the model.

mod boards;
mod dialog;
mod edition;
mod homework;
mod live;
mod odds;
mod pages;
mod study;

use std::rc::Rc;

pub use boards::{BattleAction, DiceEdit, Input, JudgeAction, LudusAction, Pace, RealDiceAction};
pub use dialog::Dialog;
pub use edition::EditionAction;
pub use homework::{HomeworkAction, InboxAction};
pub use live::{LiveAction, Question};
pub use odds::OddsAction;
pub use pages::{DrillAction, GamesAction, OpenAction};
pub use study::{EditorAction, StudyAction, StudyEdit};

use super::edition::{Edit, Edition};
use super::{ExerciseFile, Preference, Viewport};
use crate::route::{Address, GameOptions, Route};
use crate::text::{Language, Phrase};

/// An entry of the browser's history that we have shown before.
#[derive(Clone, Debug, PartialEq)]
pub struct Revisit {
    /// The id of the game that it last showed.
    pub game: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The browser's address changed.
    Arrive(Box<Address>, Option<Revisit>),
    /// A link was followed.
    Go(Route),
    /// A form changed the options of the page that is open.
    SetOptions(Route),
    /// Scrolls to the element with this `id`.
    ShowPart(String),
    /// An element's `id`, and the URL that leads to it.
    CopyPart(String, String),
    Back,
    Resize(Viewport),
    /// The device's date has changed.
    NewDay,
    /// The tab has the focus again, and another may have stored work meanwhile.
    Returned,
    /// A file arrived, or failed to.
    MessagesLoaded(Language, Option<String>),
    ExercisesLoaded(ExerciseFile, Option<String>),
    /// The host's edition has been read.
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

    /// What the form for a new game now holds.
    EditTerms(GameOptions),
    ResetTerms,
    NewGame(GameOptions),
    /// Starts a new game on the terms of the one on the board.
    PlayAgain,
    /// Seats its players face to face, or with `false` side by side.
    Seat(bool),
    /// By the keyboard, on whichever board is open.
    Undo,
    Redo,

    /// Shows the game's link, and copies it.
    ShareLink,
    Copy(String),
    Copied(bool),
    /// A file name and its text.
    Download(String, String),
    /// A text that the loader has.
    DownloadAsset(&'static str),
    /// The browser has been handed the file.
    Downloaded,
    Print,
    /// What is typed under a figure, after the caption that it takes the place of.
    Caption(String, String),
    /// Goes on with this page outside its frame.
    NewTab,
    OpenTab(String),
    TabRefused(String),

    Page(PageAction),
    Kiosk(KioskAction),
    Live(LiveAction),
    EditionForm(EditionAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum KioskAction {
    /// A second has passed.
    Tick,
    Touched,
    /// Someone wants to play in place of the game that plays itself.
    VisitorArrived,
}

/// Declares [`PageAction`], and lets each page's own action stand for it and for an [`Action`].
macro_rules! page_actions {
    ($($variant:ident($action:ty),)+) => {
        /// An action that only the open page can take. `routing.rs` hands it over.
        #[derive(Clone, Debug, PartialEq)]
        pub enum PageAction {
            $($variant($action),)+
        }
        $(
            impl From<$action> for PageAction {
                fn from(action: $action) -> PageAction {
                    PageAction::$variant(action)
                }
            }
            into_action!($action => |action: $action| Action::Page(action.into()));
        )+
    };
}

macro_rules! into_action {
    ($action:ty => $wrap:expr) => {
        impl From<$action> for Action {
            fn from(action: $action) -> Action {
                $wrap(action)
            }
        }
    };
}

page_actions! {
    Ludus(LudusAction),
    Battle(BattleAction),
    Games(GamesAction),
    Open(OpenAction),
    Drill(DrillAction),
    Editor(EditorAction),
    Study(StudyAction),
    Odds(OddsAction),
    Homework(HomeworkAction),
    Inbox(InboxAction),
}

into_action!(Dialog => Action::Open);
into_action!(KioskAction => Action::Kiosk);
into_action!(LiveAction => Action::Live);
into_action!(EditionAction => Action::EditionForm);
into_action!(Edit => |edit| EditionAction::Edit(edit).into());
into_action!(StudyEdit => |edit| StudyAction::Edit(edit).into());
into_action!(RealDiceAction => |action| LudusAction::RealDice(action).into());
into_action!(JudgeAction => |action| LudusAction::Judge(action).into());
into_action!(DiceEdit => |edit| RealDiceAction::Edit(edit).into());
