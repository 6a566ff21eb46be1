//! Opening a record from a link, a file or pasted text.

use crate::record::{Record, RecordError};
use crate::route::{Address, OpenOptions, Route};
use crate::text::{Phrase, say};

#[derive(Clone, Debug, PartialEq)]
pub enum OpenAction {
    /// Text was typed or pasted.
    Type(String),
    Submit,
    /// The text of a file that was chosen.
    File(String),
}

#[derive(Clone, Default, PartialEq)]
pub struct OpenForm {
    pub text: String,
    /// Why the last record could not be opened.
    pub problem: Option<Phrase>,
}

impl OpenForm {
    /// Gives a record once there is a good one.
    pub(in crate::model) fn update(&mut self, action: OpenAction) -> Option<Record> {
        match action {
            OpenAction::Type(text) => {
                *self = OpenForm { text, problem: None };
                None
            }
            OpenAction::File(text) => self.accept(text.parse()),
            OpenAction::Submit => {
                let link = self.text.find("#/open?").filter(|_| !self.text.contains('['));
                match link.map(|start| Address::parse(self.text[start..].trim()).route) {
                    Some(Route::Open(options)) => self.follow_link(&options),
                    _ => self.accept(self.text.parse()),
                }
            }
        }
    }

    pub(in crate::model) fn follow_link(&mut self, options: &OpenOptions) -> Option<Record> {
        self.accept(Record::from_link(&options.record.get()?))
    }

    fn accept(&mut self, record: Result<Record, RecordError>) -> Option<Record> {
        self.problem = record.as_ref().err().map(|error| say!("open-failed").then(error.into()));
        record.ok()
    }
}
