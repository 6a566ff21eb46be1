//! The form for a new game, as a teacher fills it in.

use cloister::route::{Address, LudusOptions, Param};

use crate::model::tab::{Computer, Tab};

/// The computer's seats are starred.
fn seats(options: &LudusOptions) -> Vec<String> {
    let draft = options.draft();
    assert!(draft.problems.is_empty());
    let seats = draft.record.seats.into_iter();
    seats.map(|seat| format!("{}{}", seat.name, if seat.computer { "*" } else { "" })).collect()
}

fn typed(list: &str) -> LudusOptions {
    let usual = LudusOptions::of(&LudusOptions::default().draft().record);
    list.char_indices().fold(usual, |options, (end, _)| options.with_names(&list[..=end]))
}

#[test]
fn a_class_list_seats_each_pupil_however_it_is_written() {
    for list in ["Ann, Bob, Cy\n", "Ann\tBob\tCy", "Name\n1. Ann\n2. Bob\n3. Cy\n"] {
        assert_eq!(seats(&typed(list)), ["Ann", "Bob", "Cy"], "{list}");
        assert_eq!(
            seats(&LudusOptions::default().with_names(list)),
            ["Ann", "Bob", "Cy"],
            "{list}"
        );
    }
}

#[test]
fn one_name_keeps_the_computer() {
    assert_eq!(seats(&typed("Ann")), ["Ann", "*"]);
    assert_eq!(seats(&typed("Ann\nBob\nCy").with_names("Ann")), ["Ann", "*"]);
}

#[test]
fn the_names_and_the_number_of_players_agree() {
    let players = |count| seats(&typed("Ann\nBob\nCy").with_players(Param::typed(count)));
    assert_eq!(players("2"), ["Ann", "Bob"]);
    assert_eq!(players("4"), ["Ann", "Bob", "Cy", ""]);
}

#[test]
fn an_empty_figure_is_refused_in_the_words_of_the_form() {
    Tab::open(&Computer::new(), "#/");
    for (address, cause) in [
        ("ludus?ending=first-", "Virtues: enter a whole number from 1 to 56."),
        (
            "rithmomachia?victory=corpore-",
            "Each figure of the victory must be a whole number above zero.",
        ),
    ] {
        let options = Address::parse(address).route.game().unwrap();
        assert_eq!(options.draft().causes().unwrap().plain(), cause);
    }
}
