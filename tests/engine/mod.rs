mod advice;
mod lengths;
#[cfg(unix)]
mod outside;
mod play;
mod protocol;
mod puzzles;

use cloister::rithmomachia::{Game, Position, Rules, Victory};
use rand_core::{RngCore, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::Value;

fn json_lines(path: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(path).unwrap();
    let lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!lines.is_empty());
    lines
}

fn game_of(case: &Value) -> Game {
    let field = |name: &str| case[name].as_str().unwrap();
    let (rules, victory) = (field("rules").parse().unwrap(), field("victory").parse().unwrap());
    Game::new(rules, victory, field("position").parse().unwrap()).unwrap()
}

fn game(victory: &str, position: &str, turns: &str) -> Game {
    let (victory, position) = (victory.parse().unwrap(), position.parse().unwrap());
    let mut game = Game::new(Rules::default(), victory, position).unwrap();
    turns.split_whitespace().for_each(|turn| game.play(turn.parse().unwrap()).unwrap());
    game
}

/// A seeded random game under one of the 32 usual terms, after each of its turns.
fn random_game(seed: u64) -> impl Iterator<Item = Game> {
    let (rules, victory) = (Rules::ALL[seed as usize / 8 % 4], Victory::USUAL[seed as usize % 8]);
    let start = Game::new(rules, victory, Position::forward()).unwrap();
    let mut dice = Pcg64::seed_from_u64(seed);
    let next = move |game: &Game| {
        let (mut game, turns) = (game.clone(), game.legal_turns());
        game.play(turns[(dice.next_u64() % turns.len() as u64) as usize]).unwrap();
        game.outcome().is_none().then_some(game)
    };
    std::iter::successors(Some(start), next).take(300)
}
