//! Everything that can happen to the model.

use super::battle::BattleAction;
use super::ludus::LudusAction;
use super::odds::OddsAction;
use super::school::SchoolAction;
use super::{Address, Viewport};
use crate::text::{Language, Phrase};

/// A dialog over the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Settings,
    HowToPlay,
    NewGame,
    Share,
    Turns,
    /// Rithmomachia: the position in words.
    Describe,
    Multiplication,
    Progressions,
    Resign,
    /// Ludus Regularis: the list of all 56.
    Virtues,
    Scores,
    SelfThrow,
    RealDice,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// The browser's address changed. The history entry may name the game that it last showed.
    Arrive(Address, Option<String>),
    /// A link was followed.
    Go(Address),
    Back,
    Resize(Viewport),
    /// A file of messages arrived, or failed to.
    Volume(Language, &'static str, Option<String>),
    RetryVolumes,

    Open(Sheet),
    Close,
    DismissNotices,
    Announce(Phrase),
    /// Sets `lang`, `theme` or `sound`.
    Prefer(&'static str, String),
    FullScreen,
    FullScreenRefused,
    UpdateReady,
    Update,

    /// Changes one option of the game or the frame being set up.
    Edit(&'static str, String),
    /// Changes the page that a frame is being set up for.
    EditTarget(Address),
    StartDraft,
    /// Starts a new game on the terms of the one on the table.
    PlayAgain,

    /// Shows the game's link, and copies it.
    Send,
    Copy(String),
    Copied(bool),
    /// A file name and its text.
    Download(String, String),
    Print,
    /// Text was typed or pasted.
    RecordText(String),
    /// The text of a file that was chosen.
    RecordFile(String),
    ImportRecord,
    /// Asks, the first time, and deletes the game with this id the second.
    Delete(String),

    /// A second has passed in a kiosk.
    Tick,
    /// Someone touched a kiosk.
    Stir,
    /// Someone wants to play in place of the game that plays itself.
    Wake,

    Ludus(LudusAction),
    Battle(BattleAction),
    School(SchoolAction),
    Odds(OddsAction),
}
