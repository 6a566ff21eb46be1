//! What comes back as practice: captures that were missed, and puzzles that were failed.

use std::collections::BTreeMap;
use std::fmt;

use super::Exercise;

/// The oldest entries go first, and of those the ones that are done.
const MOST_ENTRIES: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    /// When it was last set or solved, in milliseconds since 1970.
    noted: u64,
    /// Its line of a file of exercises. Empty once it has been solved without a slip.
    exercise: String,
}

/// By id. It is stored as a line for each: the id, the time and the exercise, joined by spaces.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Practice(BTreeMap<String, Entry>);

impl Practice {
    /// Takes in a stored text. Of two entries for one exercise, the later stands.
    pub fn join(&mut self, text: &str) {
        for mut parts in text.lines().map(|line| line.splitn(3, ' ')) {
            if let (Some(id), Some(Ok(noted))) = (parts.next(), parts.next().map(str::parse)) {
                self.enter(id, Entry { noted, exercise: parts.next().unwrap_or_default().into() });
            }
        }
    }

    pub fn knows(&self, id: &str) -> bool {
        self.0.contains_key(id)
    }

    /// Puts an exercise at the end of the queue.
    pub fn set(&mut self, exercise: &Exercise, now: u64) {
        let line = serde_json::to_string(exercise).expect("texts and numbers are JSON");
        self.enter(&exercise.id, Entry { noted: self.after(&exercise.id, now), exercise: line });
    }

    pub fn finish(&mut self, id: &str, now: u64) {
        if self.knows(id) {
            self.enter(id, Entry { noted: self.after(id, now), exercise: String::new() });
        }
    }

    /// The clock may have been put back since an entry was made.
    fn after(&self, id: &str, now: u64) -> u64 {
        self.0.get(id).map_or(now, |known| now.max(known.noted.saturating_add(1)))
    }

    fn enter(&mut self, id: &str, entry: Entry) {
        if self.0.get(id).is_none_or(|known| *known < entry) {
            self.0.insert(id.into(), entry);
        }
        let spare = || self.0.iter().min_by_key(|(_, own)| (!own.exercise.is_empty(), own.noted));
        if let Some(id) =
            (self.0.len() > MOST_ENTRIES).then(spare).flatten().map(|(id, _)| id.clone())
        {
            self.0.remove(&id);
        }
    }

    /// Those still to be solved, the one that has waited longest first.
    pub fn due(&self) -> Vec<Exercise> {
        let mut entries: Vec<&Entry> = self.0.values().collect();
        entries.sort();
        entries.iter().filter_map(|entry| serde_json::from_str(&entry.exercise).ok()).collect()
    }
}

impl fmt::Display for Practice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(id, Entry { noted, exercise })| {
            writeln!(f, "{}", format!("{id} {noted} {exercise}").trim_end())
        })
    }
}
