//! What a room adds to a page.

use std::rc::Rc;

use crate::ludus::Throw;
use crate::model::Action;
use crate::model::pages::ludus::RealDice;
use crate::odds::Tally;
use crate::text::Phrase;

/// A room that has no board to show.
#[derive(PartialEq)]
pub enum LivePage {
    /// What is being waited for, if that is known.
    Waiting(Option<Phrase>),
    Refused(Phrase),
    Asking(Prompt),
    Class(Box<ClassView>),
}

/// What a board must know of its room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LiveView {
    /// The seat of the player at this screen, once the game has begun.
    pub seat: Option<u8>,
    pub may_undo: bool,
    /// The room waits for the player at this screen.
    pub is_called: bool,
    /// `instead` replaces the status line, and `after` follows it.
    pub instead: Option<Phrase>,
    pub after: Option<Phrase>,
    /// In place of the board's own buttons.
    pub choices: Vec<(Phrase, Action)>,
    /// Whether each side's player is there. This screen's own is left out.
    pub presence: [Option<bool>; 2],
    pub roster: Rc<Roster>,
}

impl LiveView {
    pub(in crate::model) fn status(&self, own: Phrase) -> Phrase {
        self.after.iter().cloned().fold(self.instead.clone().unwrap_or(own), Phrase::then)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Roster {
    /// What this is, and what happens next.
    pub lead: Option<Phrase>,
    /// The invitation, for those who have a seat.
    pub link: Option<String>,
    /// What the field for the name holds, while there is one.
    pub name: Option<String>,
    pub problem: Option<Phrase>,
    pub lines: Vec<RosterLine>,
    pub choices: Vec<(Phrase, Action)>,
    /// What is seldom wanted.
    pub tools: Vec<(Phrase, Action)>,
    /// It stands in place of all that.
    pub question: Option<Prompt>,
    /// It stands above the board, or in the dialog while that is open.
    pub banner: Option<Prompt>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub words: Phrase,
    /// A link to copy, and its label.
    pub link: Option<(Phrase, String)>,
    pub choices: Vec<(Phrase, Action)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RosterLine {
    pub name: Phrase,
    pub is_present: bool,
    pub state: Option<Phrase>,
    pub choices: Vec<(Phrase, Action)>,
}

#[derive(PartialEq)]
pub struct ClassView {
    pub roster: Roster,
    pub status: Phrase,
    pub part: Part,
}

#[derive(PartialEq)]
pub enum Part {
    Teacher { tally: Box<Tally>, is_paused: bool },
    Pupil { last: Option<Throw>, count: usize, may_roll: bool, real_dice: Option<RealDice> },
    Visitor,
}
