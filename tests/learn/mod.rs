mod checker;
mod daily;
mod lessons;
mod numbers;
mod review;
mod sets;

use cloister::learn::Exercise;
use cloister::rithmomachia::{Game, Rules};

pub fn book(name: &str) -> Vec<Exercise> {
    Exercise::read_all(&std::fs::read_to_string(format!("static/{name}.jsonl")).unwrap()).unwrap()
}

fn game(victory: &str, position: &str, turns: &str) -> Game {
    let (victory, position) = (victory.parse().unwrap(), position.parse().unwrap());
    let mut game = Game::new(Rules::default(), victory, position).unwrap();
    turns.split_whitespace().for_each(|turn| game.play(turn.parse().unwrap()).unwrap());
    game
}
