//! The exercises that someone has solved, as they are stored.

const HEADING: &str = "Cloister progress 1";

/// A heading with the version, then one id a line. Ids that this release lacks are kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress(String);

impl Default for Progress {
    fn default() -> Progress {
        Progress(format!("{HEADING}\n"))
    }
}

impl Progress {
    /// `None` if the text is damaged, or of a later version.
    pub fn read(text: &str) -> Option<Progress> {
        let ids = text.strip_prefix(HEADING)?;
        let is_plain = |letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'\n');
        (ids.starts_with('\n') && ids.ends_with('\n') && ids.bytes().all(is_plain))
            .then(|| Progress(text.into()))
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    pub fn has(&self, id: &str) -> bool {
        self.0.split('\n').any(|solved| solved == id)
    }

    pub fn add(&mut self, id: &str) {
        if !self.has(id) {
            self.0 = format!("{}{id}\n", self.0);
        }
    }
}
