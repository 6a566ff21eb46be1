//! Bad input, in words.

use super::{Arg, Phrase, battle, say};
use crate::ludus::{IllegalThrow, Rules, RulesError, UnreadableThrow};
use crate::record::{
    DEEPEST_VARIATION, Fault, LONGEST_NAME, LONGEST_TABLE, LONGEST_TITLE, MOST_STUDY_TURNS,
    MOST_TURNS, RecordError, RefusedThrow, TermError,
};
use crate::rithmomachia::{self, NotationError, PositionError, SetupError, VictoryError};

fn about(id: &'static str, input: &str) -> Phrase {
    say!(id, text = Arg::quote(input))
}

impl From<&NotationError> for Phrase {
    fn from(error: &NotationError) -> Phrase {
        match error {
            NotationError::Square(text) => about("bad-square", text),
            NotationError::Side(text) => Phrase::not_one_of(text, "even, odd"),
            NotationError::Rules(text) => Phrase::not_one_of(text, &rithmomachia::Rules::ids()),
            NotationError::Turn(text) => about("bad-turn", text),
            NotationError::Piece(text, side) => {
                about("bad-piece", text).with("side", battle::side(*side).into())
            }
            NotationError::Fields(count) => say!("bad-fields", count = *count),
            NotationError::TooLong => say!("bad-position-length"),
        }
    }
}

impl From<&SetupError> for Phrase {
    fn from(error: &SetupError) -> Phrase {
        match *error {
            SetupError::TooMany(piece) => say!("bad-too-many", piece = battle::owned_piece(piece)),
            SetupError::SharedSquare(square) => say!("bad-shared-square", square = square),
            SetupError::DemandWithoutPyramid => say!("bad-no-pyramid"),
            SetupError::BadDemand(square) => say!("refused-wrong-ransom", square = square),
            SetupError::BothWon => say!("bad-both-won"),
            SetupError::OutOfPlace(piece) => say!("bad-out-of-place", piece = piece.to_string()),
            SetupError::BarePyramid(side) => say!("bad-bare-pyramid", side = battle::side(side)),
            SetupError::Unfit(rules, misfit) => {
                say!("bad-fit", rules = rules.id()).then(misfit.into())
            }
        }
    }
}

impl From<&PositionError> for Phrase {
    fn from(error: &PositionError) -> Phrase {
        match error {
            PositionError::Unreadable(error) => error.into(),
            PositionError::Impossible(error) => error.into(),
        }
    }
}

impl From<&UnreadableThrow> for Phrase {
    fn from(UnreadableThrow(text): &UnreadableThrow) -> Phrase {
        about("bad-throw", text).then(say!("bad-throw-forms"))
    }
}

impl From<IllegalThrow> for Phrase {
    fn from(reason: IllegalThrow) -> Phrase {
        match reason {
            IllegalThrow::GameOver => say!("refused-game-over"),
            IllegalThrow::WrongKind(awaited) => {
                say!("bad-throw-kind", example = awaited.example().to_string())
            }
        }
    }
}

impl From<RefusedThrow> for Phrase {
    fn from(reason: RefusedThrow) -> Phrase {
        match reason {
            RefusedThrow::Illegal(reason) => reason.into(),
            RefusedThrow::Full => say!("refused-record-full", most = MOST_TURNS),
        }
    }
}

impl From<&TermError> for Phrase {
    fn from(error: &TermError) -> Phrase {
        match error {
            TermError::Unknown => say!("bad-option-name"),
            TermError::Rules(RulesError::NotOneOf(text, ids)) => {
                Phrase::not_one_of(text, &ids.join(", "))
            }
            TermError::Rules(RulesError::Ending(text)) => about("bad-ending", text),
            TermError::Rules(RulesError::Players(text)) => {
                about("bad-players", text).with("most", Rules::MOST_PLAYERS.into())
            }
            TermError::Notation(error) => error.into(),
            TermError::Position(error) => error.into(),
            TermError::Setup(error) => error.into(),
            TermError::Victory(VictoryError::Unreadable(text)) => about("bad-victory", text),
            TermError::Victory(VictoryError::Unreachable(text, side)) => {
                about("bad-victory-unreachable", text).with("side", battle::side(*side).into())
            }
            TermError::Opponent(text) => {
                Phrase::not_one_of(text, "human, friend, live, 1, 2, 3, 4, 5")
            }
            TermError::Seed(text) => about("bad-seed", text),
            TermError::Seat(text) => about("bad-seat", text),
            TermError::Switch(text) => Phrase::not_one_of(text, "1, 0"),
            TermError::LongList => say!("paste-too-long", most = LONGEST_TABLE),
            TermError::LongName(text) => about("bad-name", text).with("most", LONGEST_NAME.into()),
        }
    }
}

impl Phrase {
    /// A bad term as a form tells of it, where a victory or an ending is a list and some figures.
    pub fn of_form(error: &TermError) -> Phrase {
        match error {
            TermError::Rules(RulesError::Ending(text)) if text.starts_with("first") => {
                say!("bad-field", field = say!("figure-virtues"), most = 56u16)
            }
            TermError::Rules(RulesError::Ending(text)) if text.starts_with("noon") => {
                say!("bad-field", field = say!("figure-rounds"), most = 9999u16)
            }
            TermError::Victory(VictoryError::Unreadable(_)) => say!("bad-fields-victory"),
            _ => error.into(),
        }
    }
}

impl From<&Fault> for Phrase {
    fn from(fault: &Fault) -> Phrase {
        match fault {
            Fault::Tag => say!("bad-tag"),
            Fault::Unclosed(mark) => about("bad-unclosed", &mark.to_string()),
            Fault::Unopened(mark) => about("bad-unopened", &mark.to_string()),
            Fault::Variation => say!("bad-variation"),
            Fault::LongTitle => say!("bad-title", most = LONGEST_TITLE),
            Fault::Misspelt(text, meant) => {
                about("bad-tag-name", text).with("meant", (*meant).into())
            }
            Fault::Version(text) => about("bad-version", text),
            Fault::Game(text) => Phrase::not_one_of(text, "ludus, rithmomachia"),
            Fault::Term(error) => error.into(),
            Fault::UnreadableTurn(error) => error.into(),
            Fault::UnreadableThrow(error) => error.into(),
            Fault::IllegalTurn(text, reason) => about("bad-illegal", text).then((*reason).into()),
            Fault::IllegalThrow(text, reason) => about("bad-illegal", text).then((*reason).into()),
            Fault::Result(text, actual) => {
                about("bad-result", text).with("actual", Arg::quote(actual))
            }
        }
    }
}

impl From<&RecordError> for Phrase {
    fn from(error: &RecordError) -> Phrase {
        match error {
            RecordError::Empty => say!("bad-record-empty"),
            RecordError::TooLarge => say!("bad-record-large"),
            RecordError::Encoding => say!("bad-record-encoding"),
            RecordError::LongNotes => say!("bad-record-notes"),
            RecordError::LargeStudy => say!("bad-record-long", most = MOST_STUDY_TURNS),
            RecordError::DeepStudy => say!("bad-study-deep", most = DEEPEST_VARIATION),
            RecordError::TooManyTurns => say!("bad-record-long", most = MOST_TURNS),
            RecordError::Newer(version) => say!("bad-record-newer", version = *version),
            RecordError::Incomplete => say!("bad-record-incomplete"),
            RecordError::Link => say!("bad-link"),
            RecordError::Line(line, fault) => {
                say!("bad-line", line = *line, cause = Phrase::from(fault))
            }
        }
    }
}

impl Phrase {
    pub fn not_one_of(input: &str, choices: &str) -> Phrase {
        about("bad-choice", input).with("choices", choices.into())
    }

    /// An option of an address that was left out, and why.
    pub fn bad_option(name: &str, cause: Phrase) -> Phrase {
        about("bad-option", name).then(cause)
    }
}
