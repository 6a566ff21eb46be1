//! What can happen on the study board.

use super::boards::Input;
use crate::engine::Reply;
use crate::record::{Glyph, NodeId};
use crate::rithmomachia::{Piece, Side, Step};
use crate::route::BattleOptions;
use crate::scene::Touch;

#[derive(Clone, Debug, PartialEq)]
pub enum StudyAction {
    Input(Input),
    /// The field for typed turns changed.
    Type(String),
    PlayTyped,
    Show(NodeId),
    /// Shows the line in view after so many turns.
    View(usize),
    Flip,
    Edit(StudyEdit),
    /// Whether a touch draws, and moves no piece.
    UseDrawing(bool),
    UseEngine(bool),
    /// Asks the engine again after a failure.
    RetryEngine,
    Answered(Option<Reply>),
    /// Has the engine go through the line in view.
    Review,
    /// Goes back to before the mistake in view, to look for a better turn.
    TryAgain,
    /// Shows that better turn.
    Reveal,
    /// Offers the position as a game and as a puzzle.
    UsePosition,
    EndSetup,
}

/// All but the title, undo and redo concern the turn in view.
#[derive(Clone, Debug, PartialEq)]
pub enum StudyEdit {
    Title(String),
    Comment(String),
    Glyph(Option<Glyph>),
    /// Draws an arrow or a ring, or rubs it out.
    Draw(Step),
    Promote,
    Delete,
    Undo,
    Redo,
}

/// While a position is being set up.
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
