//! A position with a task: one line of `static/lessons.jsonl` or `static/puzzles.jsonl`.

use crate::engine::proof::{Challenge, Goal};
use crate::rithmomachia::{Game, Square, Turn};

/// The lessons, in the order in which they are taught.
pub const LESSONS: [&str; 12] = [
    "moving",
    "assault",
    "meeting",
    "ambush",
    "siege",
    "pyramid",
    "ransom",
    "victories",
    "arithmetic",
    "geometric",
    "harmonic",
    "triumph",
];

/// The themes of the puzzles.
pub const TOPICS: [&str; 8] =
    ["assault", "meeting", "ambush", "siege", "double-threat", "defence", "ransom", "triumph"];

pub const GRADES: [&str; 3] = ["1", "2", "3"];

/// The theme of the short games against the computer. Their grade is its level.
pub const SKIRMISH: &str = "skirmish";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Bring a piece to this square, while the enemy stands still.
    Reach(Square),
    /// Win, while the enemy stands still.
    Practise,
    /// Win or hold, against the best answers.
    Prove(Goal),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub id: String,
    /// Its lesson, or its theme among the puzzles.
    pub theme: String,
    pub grade: u8,
    /// No turn has been played in it.
    pub game: Game,
    pub aim: Aim,
    /// The turns allowed, both sides' together.
    pub within: u8,
    /// One way to do it. Any other that is as quick is accepted too.
    pub solution: Vec<Turn>,
}

/// A value of a flat JSON object with no escapes. A JSON library would weigh more than the lessons.
fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let value = line.split_once(format!("\"{name}\":").as_str())?.1.trim_start();
    match value.strip_prefix('"') {
        Some(text) => text.split('"').next(),
        None => value.split([',', '}']).next(),
    }
}

impl Exercise {
    /// Every line of a file, or `None` if one cannot be read, as when a host answers with a web page.
    pub fn read_all(file: &str) -> Option<Vec<Exercise>> {
        let mut exercises = Vec::new();
        for line in file.trim().split('\n') {
            exercises.push(Exercise::read(line)?);
        }
        Some(exercises)
    }

    fn read(line: &str) -> Option<Exercise> {
        let text = |name| field(line, name).unwrap_or_default();
        let (rules, victory) = (text("rules").parse().ok()?, text("victory").parse().ok()?);
        let mut solution = Vec::new();
        for turn in text("solution").split(' ').filter(|turn| !turn.is_empty()) {
            solution.push(turn.parse().ok()?);
        }
        Some(Exercise {
            id: text("id").into(),
            theme: text("theme").into(),
            grade: text("grade").parse().unwrap_or(1),
            game: Game::new(rules, victory, text("position").parse().ok()?).ok()?,
            aim: match text("goal") {
                "reach" => Aim::Reach(text("square").parse().ok()?),
                "practise" => Aim::Practise,
                goal => Aim::Prove(Goal::from_id(goal)?),
            },
            within: text("within").parse().unwrap_or_default(),
            solution,
        })
    }

    /// The puzzle in a position that someone has set: the quickest forced win in two turns or
    /// fewer, or else a threat to parry. Longer ones would take too long to prove on a full board.
    pub fn found_in(game: &Game) -> Option<Exercise> {
        let tasks = [(Goal::Win, 1), (Goal::Win, 2), (Goal::Win, 3), (Goal::Hold, 2)];
        tasks.into_iter().find_map(|(goal, within)| {
            let challenge = Challenge { goal, within };
            let first = challenge.solutions(game).next()?;
            let can_fail = || challenge.solutions(game).count() < game.legal_turns().len();
            (goal == Goal::Win || can_fail()).then(|| Exercise {
                id: String::new(),
                theme: String::new(),
                grade: 1,
                game: game.clone(),
                aim: Aim::Prove(goal),
                within,
                solution: vec![first],
            })
        })
    }
}
