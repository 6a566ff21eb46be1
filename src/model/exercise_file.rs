//! The files of lessons and puzzles.

use crate::rithmomachia::Rules;

/// Under `static/`: the puzzles of each set that has its own. The first file serves the other sets.
const PUZZLES: [(Rules, &str); 3] = [
    (Rules::SMITH_EATON, "puzzles.jsonl"),
    (Rules::FULKE, "puzzles-fulke.jsonl"),
    (Rules::MODERN, "puzzles-modern.jsonl"),
];

/// A file under `static/`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ExerciseFile(&'static str);

impl ExerciseFile {
    pub(super) const LESSONS: ExerciseFile = ExerciseFile("lessons.jsonl");
    pub(super) const DAILY: ExerciseFile = ExerciseFile("daily.jsonl");

    pub(super) fn of_puzzles(rules: Rules) -> ExerciseFile {
        ExerciseFile(PUZZLES.into_iter().find(|(own, _)| *own == rules).unwrap_or(PUZZLES[0]).1)
    }

    /// The lessons first, and the daily puzzles last.
    pub(super) fn all() -> impl Iterator<Item = ExerciseFile> {
        let puzzles = PUZZLES.map(|(_, path)| ExerciseFile(path));
        [ExerciseFile::LESSONS].into_iter().chain(puzzles).chain([ExerciseFile::DAILY])
    }

    pub const fn path(self) -> &'static str {
        self.0
    }
}
