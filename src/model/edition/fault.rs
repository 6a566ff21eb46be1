//! Why an edition is refused, and where.

use crate::text::{Arg, Phrase, say};

pub const FILE_NAME: &str = "cloister.json";

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub cause: Phrase,
    place: Place,
}

#[derive(Clone, Debug, PartialEq)]
enum Place {
    /// A file, and a line of it.
    Line(String, usize),
    /// A key of `cloister.json`, and the text at fault under it.
    Value(&'static str, String),
}

impl Fault {
    pub(super) fn on_line(path: &str, line: usize, cause: Phrase) -> Fault {
        Fault { cause, place: Place::Line(path.into(), line) }
    }

    pub(super) fn under(key: &'static str, value: &str, cause: Phrase) -> Fault {
        Fault { cause, place: Place::Value(key, value.into()) }
    }

    /// The message, with its file and line. `json` is `cloister.json` as the host wrote it; a form has none.
    pub fn told(self, json: Option<&str>) -> Phrase {
        let (path, line) = match (&self.place, json) {
            (Place::Line(path, line), _) => (path.as_str(), *line),
            (Place::Value(key, value), Some(json)) => (FILE_NAME, line_of(json, key, value)),
            (Place::Value(..), None) => return self.cause,
        };
        say!("edition-fault", file = Arg::quote(path), line = line.to_string(), cause = self.cause)
    }
}

pub(super) fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

/// The line of the value's first mention after the key, or else the key's line.
fn line_of(json: &str, key: &str, value: &str) -> usize {
    let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
    let start = json.find(&quoted(key)).unwrap_or_default();
    line_at(json, start + json[start..].find(&quoted(value)).unwrap_or_default())
}
