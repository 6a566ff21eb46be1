mod class_lists;
mod command;
mod files;
mod fixtures;
mod friends;
mod fuzz;
mod links;
mod real_dice;
mod refusals;
mod studies;
mod throw_lists;
mod typing;

use cloister::record::{BattleRecord, LudusRecord, Played, Record};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}

fn read(text: &str) -> Record {
    text.parse().unwrap_or_else(|error| panic!("{error} in:\n{text}"))
}

fn assert_refused(text: &str, line: usize, cause: &str) {
    let message = text.parse::<Record>().unwrap_err().to_string();
    assert!(
        message.starts_with(&format!("line {line}: ")) && message.contains(cause),
        "{text}: {message}"
    );
}

fn ludus(text: &str) -> LudusRecord {
    match read(text).played {
        Played::Ludus(ludus) => ludus,
        _ => panic!("not a game of dice:\n{text}"),
    }
}

fn written(played: Played) -> String {
    Record { label: Default::default(), played }.to_string()
}

fn battle(text: &str) -> BattleRecord {
    match read(text).played {
        Played::Battle(battle) => battle,
        _ => panic!("not a battle:\n{text}"),
    }
}
