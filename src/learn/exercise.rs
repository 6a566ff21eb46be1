//! A position with a task: one line of `static/lessons.jsonl` or `static/puzzles.jsonl`.

use std::error::Error;

use serde::Deserialize;

use crate::engine::proof::{Challenge, Goal};
use crate::rithmomachia::{Game, Square, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Bring a piece to this square, while the enemy stands still.
    Reach(Square),
    /// Win, while the enemy stands still.
    Practise,
    /// Win or hold, against the best answers.
    Prove(Goal),
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(try_from = "Line")]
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

/// An exercise as its file has it, in the game's own notation.
#[derive(Deserialize)]
struct Line {
    id: String,
    theme: String,
    grade: Option<u8>,
    rules: String,
    victory: String,
    position: String,
    goal: String,
    #[serde(default)]
    square: String,
    #[serde(default)]
    within: u8,
    #[serde(default)]
    solution: String,
}

impl TryFrom<Line> for Exercise {
    type Error = Box<dyn Error>;

    fn try_from(line: Line) -> Result<Exercise, Box<dyn Error>> {
        Ok(Exercise {
            game: Game::new(line.rules.parse()?, line.victory.parse()?, line.position.parse()?)?,
            aim: match line.goal.as_str() {
                "reach" => Aim::Reach(line.square.parse()?),
                "practise" => Aim::Practise,
                goal => Aim::Prove(Goal::from_id(goal).ok_or("no such goal")?),
            },
            solution: line.solution.split_whitespace().map(str::parse).collect::<Result<_, _>>()?,
            grade: line.grade.unwrap_or(1),
            within: line.within,
            id: line.id,
            theme: line.theme,
        })
    }
}

impl Exercise {
    /// Every line of a file, or `None` if one cannot be read, as when a host answers with a web page.
    pub fn read_all(file: &str) -> Option<Vec<Exercise>> {
        file.trim().split('\n').map(|line| serde_json::from_str(line).ok()).collect()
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
