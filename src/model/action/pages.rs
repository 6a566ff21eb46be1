//! What can happen on each of the other pages.

use super::boards::Input;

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
