//! Reading work of version 1, which held no name and knew a teacher's problem by its number.

use super::packing::unpack;
use super::worksheet::{QUESTIONS, Worksheet};
use super::{Answer, Assignment, Effort, Figures, MOST_TASKS, Pupil, Task, Work};
use crate::choice::Choice;
use crate::route::GameKind;

/// Version 1 told names apart by their accents.
pub fn first_figures(pupil: &Pupil) -> Figures {
    Figures(pupil.name().to_lowercase())
}

/// Stored work of either version. `None` if it is damaged, or of a later one.
pub fn read_stored(text: &str, pupil: &Pupil, assignment: &Assignment) -> Option<Work> {
    match text.strip_prefix("1:") {
        Some(packed) => read_lines(&unpack(packed)?, pupil, assignment),
        None => Work::from_stored(text),
    }
}

/// A line for each part: its id, the wrong answers, the hints and the answer.
pub(super) fn read_lines(lines: &str, pupil: &Pupil, assignment: &Assignment) -> Option<Work> {
    if lines.lines().nth(MOST_TASKS * QUESTIONS).is_some() {
        return None;
    }
    let mut work = Work { pupil: pupil.clone(), ..Work::default() };
    for line in lines.lines() {
        let [part, wrong, hints, text] = *line.splitn(4, ' ').collect::<Vec<_>>() else {
            return None;
        };
        let answer = (!text.is_empty()).then(|| Answer::right(text.into()));
        let effort = Effort { wrong: wrong.parse().ok()?, hints: hints.parse().ok()?, answer };
        work.parts.insert(assignment.key_of(part), effort);
    }
    // An exercise had an answer only once it was solved, but a question must be marked.
    let figures = first_figures(pupil);
    for game in GameKind::all() {
        let (task, mut sheet) = (Task::worksheet(game), None);
        for index in 0..QUESTIONS {
            if let Some(Effort { answer: Some(answer), .. }) = work.parts.get_mut(&task.part(index))
            {
                let sheet = sheet.get_or_insert_with(|| Worksheet::with(game, &figures));
                answer.is_right = sheet.questions[index].accepts(&answer.text);
                answer.figures = figures.clone();
            }
        }
    }
    Some(work)
}
