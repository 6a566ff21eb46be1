mod addresses;
mod battle;
mod coach;
mod counts;
mod direction;
mod edition;
mod edition_form;
mod edition_words;
mod embed;
mod endings;
mod fairness;
mod forms;
mod homework;
mod judging;
mod keeping;
mod learn;
pub mod live;
mod ludus;
mod merging;
mod odds;
mod plans;
mod returning;
mod review;
mod saving;
mod seating;
mod sets;
mod sharing;
mod study;
pub mod tab;
mod thinking;
mod timers;
mod typed;
mod wandering;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}
