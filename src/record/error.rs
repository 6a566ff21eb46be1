//! What can be wrong with a record, or with the terms of a game.

use super::limits::{
    DEEPEST_VARIATION, LONGEST_NAME, LONGEST_TABLE, LONGEST_TITLE, MOST_STUDY_TURNS, MOST_TURNS,
};
use crate::ludus::{IllegalThrow, RulesError, UnreadableThrow};
use crate::rithmomachia::{IllegalTurn, NotationError, PositionError, SetupError, VictoryError};

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RecordError {
    #[error("the record is empty")]
    Empty,
    #[error("the record is over 1 MB")]
    TooLarge,
    #[error("the file is in an unknown encoding: save it as UTF-8")]
    Encoding,
    #[error("the record has over {MOST_TURNS} turns")]
    TooManyTurns,
    #[error("the record has over 100 KB of comments")]
    LongNotes,
    #[error("the study has over {MOST_STUDY_TURNS} turns")]
    LargeStudy,
    #[error("the study has variations over {DEEPEST_VARIATION} deep")]
    DeepStudy,
    #[error("the record has format version {0}, from a newer Cloister")]
    Newer(u64),
    #[error("the save has lost some of its tags")]
    Incomplete,
    #[error("the link is damaged or was cut short")]
    Link,
    #[error("line {0}: {1}")]
    Line(usize, Fault),
}

/// What is wrong on one line.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Fault {
    #[error("a tag is written [Name \"value\"]")]
    Tag,
    #[error("there is no tag `{0}`: did you mean {1}?")]
    Misspelt(String, &'static str),
    #[error("`{0}` is no format version")]
    Version(String),
    #[error("`{0}` is no game: use ludus or rithmomachia")]
    Game(String),
    #[error(transparent)]
    Term(TermError),
    #[error(transparent)]
    UnreadableTurn(#[from] NotationError),
    #[error(transparent)]
    UnreadableThrow(#[from] UnreadableThrow),
    #[error("{0} is illegal: {1}")]
    IllegalTurn(String, IllegalTurn),
    #[error("{0} is illegal: {1}")]
    IllegalThrow(String, RefusedThrow),
    #[error("the result is given as `{0}`, but the game ends `{1}`")]
    Result(String, String),
    #[error("this `{0}` is never closed")]
    Unclosed(char),
    #[error("this `{0}` closes nothing")]
    Unopened(char),
    #[error("a variation follows a turn of Rithmomachia, and begins with another in its place")]
    Variation,
    #[error("the title is longer than {LONGEST_TITLE} letters")]
    LongTitle,
}

/// Why a record does not take a throw.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum RefusedThrow {
    #[error(transparent)]
    Illegal(#[from] IllegalThrow),
    #[error("a record holds at most {MOST_TURNS} throws")]
    Full,
}

/// A bad tag of a record, or a bad option of an address.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum TermError {
    #[error("there is no such option")]
    Unknown,
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Position(#[from] PositionError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Victory(#[from] VictoryError),
    #[error("`{0}` is no opponent: use human, friend or a level from 1 to 5")]
    Opponent(String),
    #[error("`{0}` is no seed: use a whole number")]
    Seed(String),
    #[error("`{0}` is no seat at this table")]
    Seat(String),
    #[error("`{0}` is neither 1 nor 0")]
    Switch(String),
    #[error("the name `{0}` is longer than {LONGEST_NAME} letters")]
    LongName(String),
    #[error("a list has at most {LONGEST_TABLE} characters")]
    LongList,
}
