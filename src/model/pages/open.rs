//! Opening a record from a link, a file or pasted text.

use crate::model::OpenAction;
use crate::record::{Pasted, Record, RecordError, decode};
use crate::route::OpenOptions;
use crate::text::{Phrase, say};

#[derive(Clone, Default, PartialEq)]
pub struct OpenForm {
    pub text: String,
    /// Why the last record could not be opened.
    pub problem: Option<Phrase>,
}

impl OpenForm {
    /// Gives a record once there is a good one.
    pub(in crate::model) fn update(&mut self, action: OpenAction) -> Option<Pasted> {
        match action {
            OpenAction::Type(text) => {
                *self = OpenForm { text, problem: None };
                None
            }
            OpenAction::File(bytes) => {
                self.accept(decode(&bytes).and_then(|text| Record::from_pasted(&text)))
            }
            OpenAction::Submit => self.accept(Record::from_pasted(&self.text)),
        }
    }

    /// Reads the address's record as a pasted link, since mail may have mangled it in the same ways.
    pub(in crate::model) fn follow_link(&mut self, options: &OpenOptions) -> Option<Pasted> {
        let link = format!("?turn={}&record={}", options.turn.text(), options.record.get()?);
        self.accept(Record::from_pasted(&link))
    }

    fn accept(&mut self, read: Result<Pasted, RecordError>) -> Option<Pasted> {
        self.problem = read.as_ref().err().map(|error| say!("open-failed").then(error.into()));
        read.ok()
    }
}
