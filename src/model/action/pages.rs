//! What can happen on each of the other pages.

use super::boards::Input;
use crate::engine::Reply;
use crate::model::edition::{Edit, Found, Upload};
use crate::model::pages::embed::Exhibit;
use crate::rithmomachia::{Piece, Side};
use crate::route::BattleOptions;
use crate::scene::Touch;

#[derive(Clone, Debug, PartialEq)]
pub enum GamesAction {
    Delete(String),
    Undelete(String),
    ShowMore,
    DownloadAll,
    /// The bytes of a file that was chosen.
    Restore(Vec<u8>),
    Clear,
    Unclear,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OpenAction {
    /// Text was typed or pasted.
    Type(String),
    Submit,
    /// The bytes of a file that was chosen.
    File(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DrillAction {
    Input(Input),
    Hint,
    Retry,
    /// The enemy's pause is over.
    Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditorAction {
    Board(Touch),
    /// Takes up a piece that is off the board.
    Take(Piece),
    /// Shows the pieces that a side has off the board.
    Muster(Side),
    /// Takes the piece in hand off the board. Where prisoners change sides, it is turned instead.
    Remove {
        as_prisoner: bool,
    },
    /// Makes a prisoner of one layer of the pyramid in hand, or gives it back.
    Layer(Piece),
    ToPlay(Side),
    /// The form of terms has changed.
    Terms(Box<BattleOptions>),
    Clear,
    /// Sets out both armies.
    Array,
    Undo,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ReviewAction {
    /// Shows the game after so many turns.
    Show(usize),
    Analysed(Option<Reply>),
    /// Asks the engine again after a failure.
    Retry,
}

#[derive(Clone, Debug, PartialEq)]
pub enum OddsAction {
    Start,
    /// Goes on with a simulation.
    Step,
    Stop,
    /// Answers a prediction with the index of a choice.
    Predict(u64),
    TypePrediction(String),
    SubmitPrediction,
    /// All that the box of throws now holds.
    Paste(String),
    TurnAwayPaste,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HomeworkAction {
    /// The field for the pupil's name has changed.
    TypeName(String),
    ConfirmName,
    ChangeName,
    /// A question, one of its blanks, and what that now holds.
    Type(usize, usize, String),
    Check(usize),
    HandIn,
    /// Offers the work again to a platform that did not take it.
    SendAgain,
}

#[derive(Clone, Debug, PartialEq)]
pub enum InboxAction {
    /// The teacher's field for receipts has changed.
    Paste(String),
    /// A file of receipts: its name and its bytes.
    AddFile(String, Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditionAction {
    /// The edition that this copy of the product has, if any.
    Found(Option<Box<Found>>),
    EnglishLoaded(Option<String>),
    /// Opens the form.
    Begin,
    Edit(Edit),
    TypeCode(String),
    AddMessages(Upload),
    Preview(Exhibit),
    /// Nothing has been changed for a moment.
    Paused,
    /// Gives a translator our messages.
    DownloadEnglish,
    DownloadSingleFile,
    SingleFileLoaded(Option<String>),
}
