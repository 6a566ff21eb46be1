//! A pupil's answers so far. Work only grows, so any two copies can be joined.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::packing::{pack, unpack};
use super::{Figures, Pupil};

/// The prefix of the work as it is stored, here or on a platform.
const VERSION: &str = "2:";

/// Of two answers the greater is kept: a right one, or else the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    #[serde(rename = "right")]
    pub is_right: bool,
    /// How many answers there have been, with this one.
    pub count: u16,
    /// The turns that solved an exercise, a question's blanks, or the predictions made.
    pub text: String,
    /// Those of the worksheet that it answers, which a change of name leaves as they were.
    pub figures: Figures,
}

/// The work on one step, puzzle or question.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Effort {
    pub wrong: u16,
    pub hints: u16,
    pub answer: Option<Answer>,
}

impl Answer {
    pub fn right(text: String) -> Answer {
        Answer { is_right: true, text, ..Answer::default() }
    }
}

impl Effort {
    pub fn is_solved(&self) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.is_right)
    }

    fn join(&mut self, other: &Effort) {
        (self.wrong, self.hints) = (self.wrong.max(other.wrong), self.hints.max(other.hints));
        if other.answer > self.answer {
            self.answer = other.answer.clone();
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Whose it is, under any name. It gets one when it is first stored.
    pub id: Option<u64>,
    /// The lesser ids of work that it has taken in, under which there may be receipts.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) joined: BTreeSet<u64>,
    #[serde(rename = "name")]
    pub pupil: Pupil,
    /// How often the name has been changed, which tells the later of two.
    pub(super) renamed: u16,
    /// By the id of each part of a task.
    pub(super) parts: BTreeMap<String, Effort>,
}

impl Work {
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub fn on(&self, part: &str) -> &Effort {
        static UNTRIED: Effort = Effort { wrong: 0, hints: 0, answer: None };
        self.parts.get(part).unwrap_or(&UNTRIED)
    }

    pub fn rename(&mut self, pupil: Pupil) {
        if pupil != self.pupil {
            (self.pupil, self.renamed) = (pupil, self.renamed.saturating_add(1));
        }
    }

    /// Adds to the counts, and to the answers. Once a part is solved, further tries are only practice.
    pub fn add(&mut self, part: &str, more: Effort) {
        if more != Effort::default() && !self.on(part).is_solved() {
            let own = self.parts.entry(part.into()).or_default();
            let count = own.answer.as_ref().map_or(0, |answer| answer.count).saturating_add(1);
            own.join(&Effort {
                wrong: own.wrong.saturating_add(more.wrong),
                hints: own.hints.saturating_add(more.hints),
                answer: more.answer.map(|answer| Answer { count, ..answer }),
            });
        }
    }

    /// Takes in all that another copy has. The order of joins makes no difference.
    pub fn join(&mut self, other: &Work) {
        self.joined.extend(self.id.min(other.id).filter(|_| self.id != other.id));
        self.joined.extend(&other.joined);
        self.id = self.id.max(other.id);
        if (other.renamed, &other.pupil) > (self.renamed, &self.pupil) {
            (self.renamed, self.pupil) = (other.renamed, other.pupil.clone());
        }
        for (part, effort) in &other.parts {
            self.parts.entry(part.clone()).or_default().join(effort);
        }
    }

    /// Whether joining the other's answers and counts would change nothing.
    pub fn has_all_of(&self, other: &Work) -> bool {
        let mut joined = self.clone();
        joined.join(other);
        joined.parts == self.parts
    }

    pub(super) fn json(&self) -> String {
        serde_json::to_string(self).expect("texts and numbers are JSON")
    }

    /// As it is stored, in this browser or by a learning platform.
    pub fn stored(&self) -> String {
        format!("{VERSION}{}", pack(&self.json()))
    }

    /// `None` if the text is damaged, or of another version.
    pub fn from_stored(text: &str) -> Option<Work> {
        serde_json::from_str(&unpack(text.strip_prefix(VERSION)?)?).ok()
    }
}
