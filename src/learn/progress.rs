//! The exercises that someone has solved, as they are stored.

use std::collections::BTreeSet;

use super::Lesson;
use crate::rithmomachia::Rules;

const HEADING: &str = "Cloister progress 1";
/// The prefix of a daily puzzle's id. Its date follows, in days since 1970.
const DAY: &str = "day-";
/// The same for one that was solved on a later day, which adds to no streak.
const LATE: &str = "late-";

/// How someone stands with the daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Streak {
    /// The days in a row on which it was solved, up to today or else yesterday.
    pub days: usize,
    pub has_today: bool,
}

/// The id under which a day's puzzle is stored.
pub fn daily_id(day: u32, is_late: bool) -> String {
    format!("{}{day}", if is_late { LATE } else { DAY })
}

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

    pub fn has_day(&self, day: u32) -> bool {
        [false, true].into_iter().any(|is_late| self.has(&daily_id(day, is_late)))
    }

    pub fn extend<'a>(&mut self, ids: impl IntoIterator<Item = &'a str>) {
        let mut known: BTreeSet<&str> = self.0.split('\n').collect();
        let new = ids.into_iter().filter(|id| known.insert(id));
        let lines: String = new.flat_map(|id| [id, "\n"]).collect();
        self.0 += &lines;
    }

    pub fn has_begun(&self, rules: Rules) -> bool {
        Lesson::course(rules).flat_map(Lesson::steps).any(|step| self.has(&step))
    }

    /// The first lesson with a step still to do. A further rule set counts once it is begun.
    pub fn next_lesson(&self) -> Option<Lesson> {
        let courses =
            Lesson::taught().filter(|&rules| rules == Rules::default() || self.has_begun(rules));
        courses.flat_map(Lesson::course).find(|lesson| lesson.steps().any(|step| !self.has(&step)))
    }

    pub fn streak(&self, today: u32) -> Streak {
        let day = |id: &str| id.strip_prefix(DAY)?.parse().ok();
        let solved: Vec<u32> = self.0.split('\n').filter_map(day).collect();
        let has_today = solved.contains(&today);
        let earlier = (0..today).rev().take_while(|day| solved.contains(day)).count();
        Streak { days: earlier + usize::from(has_today), has_today }
    }
}
