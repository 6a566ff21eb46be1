//! What the model asks of the browser.

use std::rc::Rc;

use serde::Serialize;

use super::edition::{Draft, Files};
use super::{Action, ExerciseFile};
use crate::engine::{Reply, Request};
use crate::live::Post;
use crate::text::{Language, Phrase};

#[derive(Clone, Debug)]
pub enum Effect {
    /// Shows an address, and names the game on it in the history entry.
    History {
        address: String,
        game: Option<String>,
        push: bool,
    },
    /// A new page has opened: its top is shown, and takes the focus if the user asked for it.
    Arrived {
        by_link: bool,
    },
    /// Scrolls to the element with this `id`.
    Reveal(String),
    LoadMessages(Language),
    LoadExercises(ExerciseFile),
    /// These six serve the form for an edition, and each is answered with an `EditionAction`.
    LoadEdition,
    LoadEnglish,
    LoadSingleFile,
    LoadKeptFiles,
    CheckCompression,
    /// Downloads the whole site with this edition.
    PackSite {
        draft: Rc<Draft>,
        /// This host has the same logo under the same path.
        is_logo_hosted: bool,
    },
    /// That form's pictures and messages, in place of those that were kept.
    KeepFiles(Files),
    /// Sets a timer for so many milliseconds, in place of whatever it was set to.
    After(Timer, u32, Box<Action>),
    Every(Timer, u32, Box<Action>),
    Cancel(Timer),
    /// Puts a request to the engine. The action gets `None` if it cannot answer.
    Ask(Box<Request>, fn(Option<Reply>) -> Action),
    /// Drops every `Ask` that is not yet answered.
    StopEngine,
    /// Tells a screen reader.
    Announce(Phrase),
    Sound(Sound),
    Tell(HostMessage),
    Relay(RelayOrder),
    Copy(String),
    Download(String, String),
    DownloadAsset(&'static str),
    Print,
    OpenTab(String),
    /// Reports every touch from now on, as a `KioskAction`.
    WatchVisitors,
    FullScreen,
    Update,
    /// Not even English could be loaded, so the loader must speak.
    Fail(String),
    /// An action came for a page that is not open: a fault, unless that page has only just closed.
    Misrouted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Timer {
    /// One of the open page's own, by a name of its choosing. It is cancelled when the page closes.
    Page(&'static str),
    Kiosk,
}

/// What the browser is to do about the relay.
#[derive(Clone, Debug)]
pub enum RelayOrder {
    Find,
    Connect { url: String, username: String, password: String, filters: Vec<String>, will: Post },
    Publish(Vec<Post>),
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Sound {
    Dice,
    Needle,
    Move,
    Capture,
    Gain,
    Victory,
    /// A live game waits for this player.
    Bell,
    /// Frequencies in hertz, one after another and then together.
    Tones(Vec<f32>),
}

/// What a frame tells its host. No player's name is ever in one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum HostMessage {
    Ready,
    Height {
        height: u32,
    },
    /// `by` is `even`, `odd`, or a seat from 1.
    Turn {
        game: &'static str,
        id: String,
        number: usize,
        by: String,
        turn: String,
    },
    /// `result` is the record's `Result` tag.
    Result {
        game: &'static str,
        id: String,
        turns: usize,
        result: String,
    },
    /// A task of an assignment has been solved.
    Task {
        id: String,
        tries: u32,
        hints: u32,
    },
    /// All its tasks are solved, or the pupil hands in what there is.
    Done {
        solved: usize,
        of: usize,
    },
}
