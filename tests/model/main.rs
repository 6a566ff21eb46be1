mod addresses;
mod battle;
mod learn;
mod ludus;
mod odds;
mod saving;
mod sharing;
mod tab;
mod wandering;

fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).unwrap()
}
