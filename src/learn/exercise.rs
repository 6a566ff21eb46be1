//! A position with a task: one line of `static/lessons.jsonl`, or of a file of puzzles.

use std::error::Error;

use serde::{Deserialize, Serialize};

use crate::engine::proof::{Challenge, Goal};
use crate::rithmomachia::{Game, Position, Side, Square, Turn, Victory};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Bring a piece to this square, while the enemy stands still.
    Reach(Square),
    /// Win, while the enemy stands still.
    Practise,
    /// Take something, or demand a ransom.
    Take,
    /// Win or hold, against the best answers.
    Prove(Goal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Line", into = "Line")]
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
#[derive(Serialize, Deserialize)]
struct Line {
    id: String,
    theme: String,
    grade: Option<u8>,
    rules: String,
    victory: String,
    position: String,
    goal: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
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
                "take" => Aim::Take,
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

impl From<Exercise> for Line {
    fn from(Exercise { id, theme, grade, game, aim, within, solution }: Exercise) -> Line {
        let (goal, square) = match aim {
            Aim::Reach(square) => ("reach", square.to_string()),
            Aim::Practise => ("practise", String::new()),
            Aim::Take => ("take", String::new()),
            Aim::Prove(goal) => (goal.id(), String::new()),
        };
        Line {
            id,
            theme,
            grade: Some(grade),
            rules: game.rules().to_string(),
            victory: game.victory().to_string(),
            position: game.position().to_string(),
            goal: goal.into(),
            square,
            within,
            solution: solution.iter().map(Turn::to_string).collect::<Vec<_>>().join(" "),
        }
    }
}

impl Exercise {
    /// The position after so many turns of a game, if the turn that was `better` there attacks.
    pub fn missed(game: &Game, turns: usize, better: Turn) -> Option<Exercise> {
        let position = &game.positions()[turns];
        position.captures_in(game.rules(), better).first()?;
        Some(Exercise {
            id: format!("missed-{:x}", position.hash()),
            theme: String::new(),
            grade: 1,
            game: Game::new(game.rules(), game.victory(), position.clone()).ok()?,
            aim: Aim::Take,
            within: 1,
            solution: vec![better],
        })
    }

    /// Every line of a file, or `None` if one cannot be read, as when a host answers with a web page.
    pub fn read_all(file: &str) -> Option<Vec<Exercise>> {
        file.trim().split('\n').map(|line| serde_json::from_str(line).ok()).collect()
    }

    /// The puzzle in a position that someone has set: the quickest forced win in two turns or
    /// fewer, or else a threat to parry. Longer ones would take too long to prove on a full board.
    ///
    /// A puzzle needs an enemy, a right answer and a wrong one.
    pub fn found_in(game: &Game) -> Option<Exercise> {
        if Side::ALL.into_iter().any(|side| game.position().army(side).next().is_none()) {
            return None;
        }
        let wins = [1, 2, 3].map(|within| (Goal::Win, within));
        let hold = is_threatened(game).then_some((Goal::Hold, 2));
        wins.into_iter().chain(hold).find_map(|(goal, within)| {
            let exercise = Exercise {
                id: String::new(),
                theme: String::new(),
                grade: 1,
                game: game.clone(),
                aim: Aim::Prove(goal),
                within,
                solution: Vec::new(),
            };
            let turns = game.legal_turns();
            let is_right = |turn: &&Turn| exercise.is_proved_by(game, **turn);
            let first = *turns.iter().find(is_right)?;
            let can_fail = !turns.iter().all(|turn| is_right(&turn));
            can_fail.then(|| Exercise { solution: vec![first], ..exercise })
        })
    }

    /// Whether the task is to take a piece, so that a win by blockade does not meet it.
    pub fn asks_for_prisoner(&self) -> bool {
        matches!(self.aim, Aim::Practise | Aim::Prove(Goal::Win))
            && self.game.victory() == (Victory::Corpore { count: 1 })
    }

    /// `None` where the enemy stands still.
    pub(super) fn challenge(&self) -> Option<Challenge> {
        let Aim::Prove(goal) = self.aim else { return None };
        Some(Challenge { goal, within: self.within })
    }

    /// Whether a turn meets the challenge against every answer, in a game that began here.
    pub(super) fn is_proved_by(&self, game: &Game, turn: Turn) -> bool {
        let left = usize::from(self.within).saturating_sub(game.turns().len() + 1);
        self.challenge().is_some_and(|challenge| challenge.accepts(game, turn))
            && (!self.asks_for_prisoner()
                || self.forces_prisoner(&game.position().after(game.rules(), turn), left))
    }

    fn forces_prisoner(&self, position: &Position, left: usize) -> bool {
        let (rules, victory) = (self.game.rules(), self.game.victory());
        let solver = self.game.position().to_play();
        match position.winner(victory) {
            Some(winner) => winner == solver,
            None if left == 0 => false,
            None => {
                let turns = position.turns(rules, victory);
                let forces =
                    |&turn: &Turn| self.forces_prisoner(&position.after(rules, turn), left - 1);
                if position.to_play() == solver {
                    // Attacks come last, and settle the matter soonest.
                    turns.iter().rev().any(forces)
                } else {
                    !turns.is_empty() && turns.iter().all(forces)
                }
            }
        }
    }
}

/// Whether the enemy would win at once, were it to play.
fn is_threatened(game: &Game) -> bool {
    let position = game.position();
    let passed = position.with_side_to_play(!position.to_play());
    let at_once = Challenge { goal: Goal::Win, within: 1 };
    position.demand().is_none()
        && Game::new(game.rules(), game.victory(), passed)
            .is_ok_and(|passed| at_once.solutions(&passed).next().is_some())
}
