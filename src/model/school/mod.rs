//! The pages that teach Rithmomachia. Their options live in the address, which `Action::Edit` changes.

mod drill;
mod editor;
mod options;
mod review;
mod shelf;
mod syllabus;

use super::battle::Input;
use super::{Action, Address, Context, Sound};
use crate::course::LESSONS;
use crate::engine::Reply;
use crate::rithmomachia::{Piece, Side};
use crate::text::{Arg, say};

pub use drill::{Drill, Series};
pub use editor::Editor;
pub use options::{chosen_piece, progression_filter};
pub use review::Reviewer;
use shelf::Book;
pub(super) use shelf::Shelf;
pub use syllabus::Syllabus;

#[derive(Clone, Debug, PartialEq)]
pub enum SchoolAction {
    Fetched(Option<String>),
    /// Fetches, or asks the engine, again after a failure.
    Reload,
    Board(Input),

    /// Opens the n-th step of a lesson, or shows a reviewed game after n turns.
    Show(usize),
    Hint,
    Retry,
    /// The enemy's pause is over.
    Answer,
    Analysed(Option<Reply>),

    /// The editor: takes up a piece that is off the board.
    Take(Piece),
    /// Shows the pieces that a side has off the board.
    Muster(Side),
    /// Takes the piece in hand off the board, and makes it a prisoner or not.
    Remove(bool),
    ToPlay(Side),
    /// Replaces the position with a written one.
    Lay(&'static str),
    Undo,

    /// Frequencies in hertz.
    Hear(Vec<f32>),
}

impl From<SchoolAction> for Action {
    fn from(action: SchoolAction) -> Action {
        Action::School(action)
    }
}

pub enum SchoolPage {
    /// The lessons or the puzzles are on their way.
    Waiting,
    Unavailable,
    Lessons(Syllabus),
    Puzzles(Syllabus),
    Drill(Box<Drill>),
    Review(Box<Reviewer>),
    /// The address names no game of Rithmomachia that is saved here.
    NothingToReview,
    Editor(Editor),
    Armies,
    Progressions,
    Music,
}

impl SchoolPage {
    /// `None` if the address is not one of these pages.
    pub(super) fn open(address: &Address, cx: &mut Context) -> Option<SchoolPage> {
        let page = match (address.section(), address.rest()) {
            ("learn", id) if id.is_empty() || LESSONS.contains(&id) => {
                SchoolPage::lessons(address, cx)
            }
            ("puzzles", "own") => match Drill::own(address, cx) {
                Some(drill) => SchoolPage::Drill(Box::new(drill)),
                None => SchoolPage::Editor(Editor::new()),
            },
            ("puzzles", _) => SchoolPage::puzzles(address, cx),
            ("review", "") => match Reviewer::open(address, cx) {
                Some(reviewer) => SchoolPage::Review(Box::new(reviewer)),
                None => SchoolPage::NothingToReview,
            },
            ("editor", "") => SchoolPage::Editor(Editor::new()),
            ("numbers", "") => SchoolPage::Armies,
            ("numbers", "progressions") => SchoolPage::Progressions,
            ("numbers", "music") => SchoolPage::Music,
            _ => return None,
        };
        if let SchoolPage::Drill(drill) = &page {
            cx.announce(drill.teaching().then(drill.status()));
        }
        options::report(&page, address, cx);
        Some(page)
    }

    fn lessons(address: &Address, cx: &mut Context) -> SchoolPage {
        let Some(mut syllabus) = Syllabus::open(Book::Lessons, cx) else {
            return SchoolPage::Waiting;
        };
        match Drill::lesson(&syllabus, address, cx) {
            Some(drill) => SchoolPage::Drill(Box::new(drill)),
            None => {
                syllabus.note_skirmishes(cx);
                SchoolPage::Lessons(syllabus)
            }
        }
    }

    fn puzzles(address: &Address, cx: &mut Context) -> SchoolPage {
        let Some(syllabus) = Syllabus::open(Book::Puzzles, cx) else { return SchoolPage::Waiting };
        if let Some(drill) = Drill::puzzle(&syllabus, address) {
            return SchoolPage::Drill(Box::new(drill));
        }
        if !address.rest().is_empty() {
            cx.notice(say!("puzzle-missing", id = Arg::quote(address.rest())));
        }
        SchoolPage::Puzzles(syllabus)
    }

    pub(super) fn update(&mut self, action: SchoolAction, address: &mut Address, cx: &mut Context) {
        match (action, &mut *self) {
            (SchoolAction::Fetched(file), SchoolPage::Waiting) => {
                let book = if address.section() == "learn" { Book::Lessons } else { Book::Puzzles };
                let opened = cx.school.keep(book, file).and_then(|()| Self::open(address, cx));
                *self = opened.unwrap_or(SchoolPage::Unavailable);
            }
            (SchoolAction::Reload, SchoolPage::Unavailable) => {
                *self = Self::open(address, cx).unwrap_or(SchoolPage::Unavailable);
            }
            (SchoolAction::Hear(tones), _) => cx.sound(Sound::Tones(tones)),
            (action, SchoolPage::Drill(drill)) => drill.update(action, address, cx),
            (action, SchoolPage::Review(reviewer)) => reviewer.update(action, cx),
            (action, SchoolPage::Editor(editor)) => editor.update(action, address, cx),
            _ => {}
        }
    }

    pub(super) fn volumes(&self) -> &'static [&'static str] {
        match self {
            SchoolPage::Armies | SchoolPage::Progressions | SchoolPage::Music => &["numbers"],
            _ => &["learn"],
        }
    }

    pub(super) fn fills_window(&self) -> bool {
        matches!(self, SchoolPage::Drill(_) | SchoolPage::Review(_) | SchoolPage::Editor(_))
    }
}
