//! The studies that come with the product. Their comments are messages, so every language has them.

use std::rc::Rc;

use super::StudyState;
use crate::choice::Choice;
use crate::record::{NodeId, Played, Record, StudyRecord};
use crate::route::Example;
use crate::text::{Language, say};

/// In the order of [`Example`]. Each comment is the last part of a message's id.
const RECORDS: [&str; 6] = [
    include_str!("examples/hunt.txt"),
    include_str!("examples/triumph.txt"),
    include_str!("examples/fulke-hunt.txt"),
    include_str!("examples/fulke-triumph.txt"),
    include_str!("examples/modern-hunt.txt"),
    include_str!("examples/modern-triumph.txt"),
];

pub(super) fn unworded(example: Example) -> StudyRecord {
    match RECORDS[example.index()].parse() {
        Ok(Record { played: Played::Study(study), .. }) => study,
        _ => unreachable!("a test reads every example"),
    }
}

impl StudyState {
    /// Once it has been changed it is the user's, and keeps its words.
    pub(super) fn lacks_words_in(&self, language: Language) -> bool {
        let source = &self.source;
        let is_example = source.example.get().is_some()
            && !source.record.is_set()
            && !source.terms.game.is_set();
        is_example && self.worded_in != Some(language) && self.save_file.saved_id().is_none()
    }

    pub(super) fn word_example(&mut self, language: Language) {
        let Some(example) = self.source.example.get() else { return };
        let (keys, study, name) = (unworded(example), Rc::make_mut(&mut self.record), example.id());
        study.title = say!(format!("example-{name}")).plain();
        for (id, _) in keys.tree.walk() {
            let key = &keys.tree[id].annotation.comment;
            if !key.is_empty() {
                let comment = say!(format!("example-{name}-{key}"));
                let is_first = id == NodeId::ROOT;
                let comment = if is_first { comment.then(say!("example-credit")) } else { comment };
                study.tree[id].annotation.comment = comment.plain();
            }
        }
        self.worded_in = Some(language);
    }
}
