//! What can happen in the form for an edition.

use crate::model::edition::{Edit, Files, Found, Upload};
use crate::model::pages::embed::Exhibit;

#[derive(Clone, Debug, PartialEq)]
pub enum EditionAction {
    /// The edition that this copy of the product has, if any.
    Found(Option<Box<Found>>),
    EnglishLoaded(Option<String>),
    /// Opens the form.
    Begin,
    /// The files of a form that was kept. Any that are gone are left out.
    KeptFilesLoaded(Files),
    /// Closes the form, and forgets what it holds.
    Discard,
    UndoDiscard,
    Edit(Edit),
    TypeCode(String),
    AddMessages(Upload),
    Preview(Exhibit),
    /// Nothing has been changed for a moment.
    Paused,
    /// Gives a translator our messages.
    DownloadEnglish,
    DownloadSingleFile,
    SingleFileLoaded(Option<String>),
    DownloadSite,
    /// With no edition, whatever this site has.
    DownloadPlainSite,
    SitePacked(Result<(), String>),
    /// Whether the host compresses the wasm.
    Compressed(bool),
}
