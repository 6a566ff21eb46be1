//! What can happen at the two games' boards, and in the room that a live game is played in.

use super::Dialog;
use crate::engine::Reply;
use crate::ludus::{Face, Pips, Throw, Virtue};
use crate::rithmomachia::{Side, Square, Turn};
use crate::route::Coach;
use crate::scene::Touch;

/// What a board, or a button beside it, reports.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Board(Touch),
    Play(Turn),
    /// Attacks this square, after the move that is waiting if there is one.
    Attack(Square),
    Typed(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum BattleAction {
    Input(Input),
    /// The field for typed turns changed.
    Type(String),
    PlayTyped,
    Undo,
    Redo,
    /// Shows the board after so many turns.
    View(usize),
    /// Plays on from the turn in view.
    Branch,
    Flip,
    Resign,
    OfferDraw,
    AnswerDraw(bool),
    AskHint,
    ChooseCoach(Coach),
    /// Has the coach mark what it has said there is to find.
    AskWhere,
    /// Puts away the card on which the game ended.
    CloseEnding,
    /// Shows the next of the studied piece's ways to take or be taken.
    NextWay,
    /// Shows the last turn's captures again, one after another.
    Replay,
    AcceptInvitation {
        with_help: bool,
    },
    /// Opens a dialog at one player's end of a screen that lies between two.
    OpenAt(Side, Dialog),
    /// Points out the pieces of a side's n-th progression within reach, or stops doing so.
    Point(Side, usize),
    /// Asks the computer again, after it failed to answer.
    RetryComputer,
    Rested,
    Replied(Option<Reply>),
    Hinted(Option<Reply>),
    Judged(Option<Reply>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum LudusAction {
    Throw,
    Flick {
        backwards: bool,
    },
    Land,
    /// The pause before a throw that makes itself is over.
    Beat,
    /// Shows the winner, once the last throw has been read or the player will not wait.
    Crown,
    SetPace(Pace),
    /// Lets the dice throw themselves: to the end, or until someone wins a virtue.
    Run {
        until_won: bool,
    },
    Stop,
    /// Magnifies a virtue, or stops doing so.
    Inspect(Virtue),
    /// Shows the board after so many throws.
    View(usize),
    /// Plays on from the throw in view.
    Branch,
    /// Goes back to before the last throw that a person made.
    Undo,
    RealDice(RealDiceAction),
    /// Whether the throwers read their own dice.
    UseJudging(bool),
    Judge(JudgeAction),
}

/// A thrower reads their own dice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JudgeAction {
    Choose(Virtue),
    /// Takes a letter for the name, by its die and its place on that.
    Take(usize, usize),
    /// Says that the name cannot be spelled.
    GiveUp,
}

/// How fast the dice throw themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    Brisk,
    Headlong,
}

impl Pace {
    pub const ALL: [Pace; 3] = [Pace::Slow, Pace::Brisk, Pace::Headlong];

    pub const fn id(self) -> &'static str {
        ["slow", "brisk", "headlong"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum RealDiceAction {
    Use(bool),
    Edit(DiceEdit),
    /// Plays what was typed or picked.
    Submit,
    Enter(Throw),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DiceEdit {
    SetCube(usize, Pips),
    SetFace(Face),
    Type(String),
}
