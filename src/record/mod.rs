//! The text record of a game: one format for saves, files and links.

#[cfg(feature = "page")]
mod archive;
mod battle;
mod body;
mod class_list;
mod draws;
mod error;
mod file;
mod limits;
mod link;
mod ludus;
mod mail;
mod misspelling;
mod notes;
mod pasted;
mod sheet;
mod study;
mod table;
mod terms;
mod throw_list;

use std::fmt;
use std::str::FromStr;

#[cfg(feature = "page")]
pub use archive::zipped;
pub use battle::{BattleRecord, BattleTerms, Opponent, Parting, written_position};
use body::Token;
pub use class_list::ClassList;
pub use error::{Fault, RecordError, RefusedThrow, TermError};
pub use file::{LONGEST_FILE, decode};
use limits::GAME_VERSION;
pub use limits::{
    DEEPEST_VARIATION, LONGEST_NAME, LONGEST_NOTES, LONGEST_RECORD, LONGEST_TABLE, LONGEST_TITLE,
    MOST_STUDY_TURNS, MOST_THROWS, MOST_TURNS, VERSION,
};
pub use ludus::{Dice, LudusRecord, LudusTerms, Seat};
pub use mail::links;
pub use notes::Notes;
pub use pasted::Pasted;
use sheet::{Sheet, SheetWriter};
pub use study::{Annotation, Entry, Glyph, Node, NodeId, StudyRecord, Tree};
pub use table::{Question, Role, Row, Table, TableEdit, TypedTable};
pub use terms::{Terms, read_name, read_switch};
pub use throw_list::{Flaw, Place, ThrowList};

/// A game of either kind, or a study of a battle.
#[derive(Clone, Debug, PartialEq)]
pub enum Played {
    Ludus(LudusRecord),
    Battle(BattleRecord),
    Study(StudyRecord),
}

/// What tells one stored game from another.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Label {
    /// Empty in a record that was typed.
    pub id: String,
    /// Milliseconds since 1970, or 0 outside storage.
    pub saved: u64,
    /// The frame that the game belongs to.
    pub slot: String,
    /// The id of the game that this one branched from, or empty. A branch of a branch has the same.
    pub origin: String,
    /// The screen lay between the players.
    pub is_face_to_face: bool,
    /// A battle against the computer has so far been played without marks, hints or undo.
    pub is_unaided: bool,
    /// The players of Ludus Regularis read their own dice.
    pub is_judged: bool,
    pub notes: Notes,
}

impl Label {
    /// The id that every version of a game has in common.
    pub fn family(&self) -> &str {
        if self.origin.is_empty() { &self.id } else { &self.origin }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub label: Label,
    pub played: Played,
}

/// How one record of a game stands to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kinship {
    /// It has everything that the other has, and perhaps more.
    Continues,
    /// The other has gone on from it.
    Precedes,
    Departs,
}

impl Played {
    /// The route and the `Game` tag.
    pub const fn kind(&self) -> &'static str {
        match self {
            Played::Ludus(_) => "ludus",
            Played::Battle(_) | Played::Study(_) => "rithmomachia",
        }
    }

    /// The number of turns or throws written.
    pub fn length(&self) -> usize {
        match self {
            Played::Ludus(ludus) => ludus.game.events().len(),
            Played::Battle(battle) => battle.game.turns().len(),
            Played::Study(study) => study.size(),
        }
    }

    /// `open`; or `even`, `odd` or `draw`; or the winning seats, from 1.
    pub fn result(&self) -> String {
        match self {
            Played::Ludus(ludus) => ludus.result(),
            Played::Battle(battle) => battle.result().into(),
            Played::Study(study) => study.main_line().result().into(),
        }
    }

    /// Whether two people or more play it at one screen.
    pub fn shares_screen(&self) -> bool {
        match self {
            Played::Ludus(ludus) => ludus.seats.iter().filter(|seat| !seat.computer).count() > 1,
            Played::Battle(battle) => battle.opponent == Opponent::Human,
            Played::Study(_) => false,
        }
    }

    pub fn has_terms_of(&self, other: &Played) -> bool {
        match (self, other) {
            (Played::Ludus(own), Played::Ludus(other)) => own.has_terms_of(other),
            (Played::Battle(own), Played::Battle(other)) => own.terms() == other.terms(),
            _ => false,
        }
    }

    pub fn kinship_to(&self, other: &Played) -> Kinship {
        let continues = |later: &Played, earlier: &Played| match (later, earlier) {
            (Played::Ludus(later), Played::Ludus(earlier)) => later.continues(earlier),
            (Played::Battle(later), Played::Battle(earlier)) => later.continues(earlier),
            (Played::Study(later), Played::Study(earlier)) => later.continues(earlier),
            _ => false,
        };
        if continues(self, other) {
            Kinship::Continues
        } else if continues(other, self) {
            Kinship::Precedes
        } else {
            Kinship::Departs
        }
    }
}

impl Record {
    /// Reads the tags alone, which is quick: the game before its first turn, and whether it is open.
    pub fn heading(text: &str) -> Result<(Record, bool), RecordError> {
        let sheet = Sheet::read(text)?;
        let open = sheet.tag("result").is_none_or(|result| result.value == "open");
        Ok((Record::unplayed(&sheet)?, open))
    }

    fn unplayed(sheet: &Sheet) -> Result<Record, RecordError> {
        misspelling::check(sheet)?;
        let is_ludus = match sheet.tag("game") {
            None => sheet.tag("mode").is_some(),
            Some(tag) => {
                is_ludus(&tag.value).ok_or_else(|| tag.fault(Fault::Game(tag.value.clone())))?
            }
        };
        let value = |name| sheet.tag(name).map_or("", |tag| &tag.value);
        let played = if is_ludus {
            Played::Ludus(sheet.start(LudusTerms::default())?)
        } else {
            let mut battle = sheet.start(BattleTerms::default())?;
            battle.is_received = value("received") == "1";
            match sheet.tag("study") {
                Some(tag) if tag.value.chars().count() > LONGEST_TITLE => {
                    return Err(tag.fault(Fault::LongTitle));
                }
                None if !sheet.body.is_annotated() => Played::Battle(battle),
                _ => Played::Study(StudyRecord {
                    title: value("study").into(),
                    ..StudyRecord::blank(battle)
                }),
            }
        };
        let id = |name| {
            let letters = value(name).chars().filter(char::is_ascii_alphanumeric);
            letters.take(32).collect::<String>().to_ascii_lowercase()
        };
        let label = Label {
            id: id("id"),
            origin: id("origin"),
            is_face_to_face: value("table") == "1",
            is_unaided: value("unaided") == "1",
            is_judged: value("judge") == "1",
            saved: value("saved").parse().unwrap_or_default(),
            slot: value("slot").into(),
            notes: Notes::default(),
        };
        Ok(Record { label, played })
    }
}

/// Reads the `Game` tag.
fn is_ludus(game: &str) -> Option<bool> {
    match game.to_ascii_lowercase().as_str() {
        "ludus" | "ludus regularis" => Some(true),
        "rithmomachia" => Some(false),
        _ => None,
    }
}

/// Hands each word of a game to `read_word`, and returns its notes.
fn play(
    tokens: Vec<(usize, Token)>,
    mut read_word: impl FnMut(&str) -> Result<(), Fault>,
) -> Result<Notes, RecordError> {
    let (mut notes, mut words) = (Notes::default(), 0);
    for (line, token) in tokens {
        let fault = |fault| RecordError::Line(line, fault);
        match token {
            Token::Word(word) => {
                read_word(&word).map_err(fault)?;
                words += 1;
            }
            Token::Note(text) | Token::Comment(text) => {
                notes.0.push((words, text.trim().replace(char::is_control, " ")))
            }
            Token::Open => return Err(fault(Fault::Variation)),
            Token::Close => return Err(fault(Fault::Unopened(')'))),
        }
    }
    notes.fit().then_some(notes).ok_or(RecordError::LongNotes)
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        let sheet = Sheet::read(text)?;
        let mut record = Record::unplayed(&sheet)?;
        let tokens = sheet.body.tokens()?;
        match &mut record.played {
            Played::Ludus(own) => record.label.notes = play(tokens, |word| own.read_word(word))?,
            Played::Battle(own) => record.label.notes = play(tokens, |word| own.read_word(word))?,
            Played::Study(own) => own.read(tokens)?,
        }
        // A record may be edited by hand, so `Result` is an error only if it and the game name different ends.
        let result = record.played.result();
        match sheet.tag("result") {
            Some(tag)
                if !["open", "*", "", &result].contains(&&*tag.value.to_ascii_lowercase())
                    && result != "open" =>
            {
                Err(tag.fault(Fault::Result(tag.value.clone(), result)))
            }
            _ => Ok(record),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut sheet = SheetWriter::new(&self.label.notes);
        let is_study = matches!(self.played, Played::Study(_));
        sheet.tag("Cloister", if is_study { &VERSION } else { &GAME_VERSION });
        sheet.tag("Game", &self.played.kind());
        sheet.tag_unless_empty("Id", &self.label.id);
        sheet.tag_unless_empty("Origin", &self.label.origin);
        if self.label.saved > 0 {
            sheet.tag("Saved", &self.label.saved);
        }
        sheet.tag_unless_empty("Slot", &self.label.slot);
        sheet.tag_if("Table", self.label.is_face_to_face);
        sheet.tag_if("Unaided", self.label.is_unaided);
        sheet.tag_if("Judge", self.label.is_judged);
        match &self.played {
            Played::Ludus(ludus) => ludus.write(&mut sheet),
            Played::Battle(battle) => battle.write(&mut sheet),
            Played::Study(study) => study.write(&mut sheet),
        }
        f.write_str(&sheet.finish())
    }
}
