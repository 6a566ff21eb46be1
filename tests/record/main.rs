mod command;
mod fixtures;
mod fuzz;
mod refusals;
mod typing;

use cloister::record::{BattleRecord, Played, Record};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

fn battle(text: &str) -> BattleRecord {
    match read(text).played {
        Played::Battle(battle) => battle,
        Played::Ludus(_) => panic!("not a battle:\n{text}"),
    }
}
