//! What can happen on each of the other pages.

use super::boards::Input;
use crate::engine::Reply;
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
