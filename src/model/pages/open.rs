//! Opening a record from a link, a file or pasted text. Any other link of ours leads where it points.

use crate::homework::Assignment;
use crate::model::OpenAction;
use crate::model::live;
use crate::model::saved::{Storage, Typed};
use crate::record::{LONGEST_RECORD, Pasted, Record, RecordError, decode, links};
use crate::route::{Address, OpenOptions, Route};
use crate::text::{Phrase, say};

const FORM: Typed<String> = Typed::in_tab("open");

#[derive(Clone, Default, PartialEq)]
pub struct OpenForm {
    pub text: String,
    /// Why the last record could not be opened.
    pub problem: Option<Phrase>,
}

pub(in crate::model) enum Opening {
    Record(Box<Pasted>),
    Page(Box<Route>),
}

impl OpenForm {
    pub(in crate::model) fn open(storage: &Storage) -> OpenForm {
        OpenForm { text: FORM.read(storage).unwrap_or_default(), problem: None }
    }

    /// Gives what is to be opened, once there is something good.
    pub(in crate::model) fn update(
        &mut self,
        action: OpenAction,
        storage: &mut Storage,
    ) -> Option<Opening> {
        match action {
            OpenAction::Type(text) => {
                if text.len() <= LONGEST_RECORD {
                    FORM.keep(storage, &text);
                }
                *self = OpenForm { text, problem: None };
                None
            }
            OpenAction::File(bytes) => self.accept(decode(&bytes).and_then(|text| read(&text))),
            OpenAction::Submit => self.accept(read(&self.text)).inspect(|_| FORM.discard(storage)),
        }
    }

    /// Reads the address's record as a pasted link, since mail may have mangled it in the same ways.
    pub(in crate::model) fn follow_link(&mut self, options: &OpenOptions) -> Option<Pasted> {
        let link = format!("?turn={}&record={}", options.turn.text(), options.record.get()?);
        self.accept(Record::from_pasted(&link))
    }

    fn accept<T>(&mut self, read: Result<T, RecordError>) -> Option<T> {
        self.problem = read.as_ref().err().map(|error| say!("open-failed").then(error.into()));
        read.ok()
    }
}

fn read(text: &str) -> Result<Opening, RecordError> {
    match Record::from_pasted(text) {
        Ok(pasted) => Ok(Opening::Record(pasted.into())),
        Err(error) => page_in(text).map(|route| Opening::Page(route.into())).ok_or(error),
    }
}

/// Where the first link in a text leads. Mail may have wrapped it, so it takes lines until it is whole.
fn page_in(text: &str) -> Option<Route> {
    let link = links(text).find(|link| is_whole(link)).or_else(|| links(text).next())?;
    let route = Address::parse(&link).route;
    (!matches!(route, Route::Open(_) | Route::Missing(_))).then_some(route)
}

fn is_whole(link: &str) -> bool {
    let (address, last) = (Address::parse(link), link.rsplit_once(['?', '&']));
    last.is_none_or(|(_, option)| option.trim_end_matches('=').contains('='))
        && address.flaws() == 0
        && match &address.route {
            Route::Live(options) => live::is_whole(options),
            Route::Homework(options) => {
                Assignment::read(options).is_ok_and(|set| !set.is_cut && !set.tasks.is_empty())
            }
            _ => true,
        }
}
