//! The form for a new game, as a teacher fills it in.

use cloister::homework::Pupil;
use cloister::model::pages::teach::pupils;
use cloister::record::ClassList;
use cloister::record::TableEdit::{Row, Type};
use cloister::route::{Address, HandoutOptions, LudusOptions, Param, Route};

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
    list.char_indices()
        .fold(usual, |options, (end, _)| options.with_list(Type(list[..=end].into())))
}

#[test]
fn a_class_list_seats_each_pupil_however_it_is_written() {
    for list in ["Ann, Bob, Cy\n", "Ann\tBob\tCy", "Name\n1. Ann\n2. Bob\n3. Cy\n"] {
        assert_eq!(seats(&typed(list)), ["Ann", "Bob", "Cy"], "{list}");
        assert_eq!(
            seats(&LudusOptions::default().with_list(Type(list.into()))),
            ["Ann", "Bob", "Cy"],
            "{list}"
        );
    }
}

#[test]
fn one_name_keeps_the_computer() {
    assert_eq!(seats(&typed("Ann")), ["Ann", "*"]);
    assert_eq!(seats(&typed("Ann\nBob\nCy").with_list(Type("Ann".into()))), ["Ann", "*"]);
}

#[test]
fn the_names_and_the_number_of_players_agree() {
    let players = |count| seats(&typed("Ann\nBob\nCy").with_players(Param::typed(count)));
    assert_eq!(players("2"), ["Ann", "Bob"]);
    assert_eq!(players("4"), ["Ann", "Bob", "Cy", ""]);
}

#[test]
fn the_computer_keeps_its_seats_while_names_are_corrected() {
    let seated = |list, computer| LudusOptions {
        computer: Param::typed(computer),
        ..typed(list).with_players(Param::typed("4"))
    };
    let retype = |options, lists: &[&str]| {
        seats(
            &lists
                .iter()
                .fold(options, |own: LudusOptions, &list| own.with_list(Type(list.into()))),
        )
    };
    let lists = ["Ann\nB\nCy", "Ann\n\nCy", "Ann\nR\nCy", "Ann\nRob\nCy"];
    assert_eq!(retype(seated("Ann\nBob\nCy", "4"), &lists), ["Ann", "Rob", "Cy", "*"]);
    assert_eq!(
        retype(seated("", "4"), &["Ann", "Ann\nBob", "Ann\nBob\nCy"]),
        ["Ann", "Bob", "Cy", "*"]
    );
    let four = || seated("Ann\nBob\nCy\nDee", "2,4");
    assert_eq!(
        retype(four(), &["Ann\nBob\nCy\n", "Ann\nBob\nCy\nDi"]),
        ["Ann", "Bob*", "Cy", "Di*"]
    );
    assert_eq!(retype(four(), &["Al\nAnn\nBob\nCy\nDee"]), ["Al", "Ann", "Bob*", "Cy", "Dee*"]);
    assert_eq!(retype(four(), &["Eve\nFay\nGus"]), ["Eve", "Fay", "Gus"]);
}

#[test]
fn the_form_holds_the_list_as_it_was_pasted_and_corrected() {
    let list = "Ann\tann@example.org\nBob\tbob@example.org\nCy\tcy@example.org";
    let options = LudusOptions::default().with_list(Type(list.into())).with_list(Row(2, false));
    let address = Address::new(Route::Ludus(options), Default::default()).to_string();
    let Route::Ludus(options) = Address::parse(&address).route else { panic!("{address}") };
    assert_eq!(
        (&*options.class_list().text, seats(&options)),
        (list, vec!["Ann".into(), "Cy".into()])
    );
}

#[test]
fn a_named_worksheet_is_for_the_pupil_of_that_homework() {
    let seeds = |list: &str| {
        let typed = HandoutOptions::default().with_list(Type(list.into())).class_list();
        let pupils = pupils(ClassList::of_pupils(&typed).as_ref()).unwrap();
        pupils.iter().map(Pupil::seed).collect::<Vec<_>>()
    };
    let class = ["Ada Lovelace", "Ben Jonson"].map(|name| Pupil::new(name).seed());
    for list in [
        "Student\n1. Ada Lovelace\n2. Ben Jonson",
        "Class 7b\nLovelace, Ada\nBen Jonson\n",
        "Surname\tFirst name\tClass\nLovelace\tAda\t7b\nJonson\tBen\t7b",
    ] {
        assert_eq!(seeds(list), class, "{list:?}");
    }
    assert_eq!(seeds("Lovelace, Ada"), class[..1]);
}

#[test]
fn an_empty_figure_is_refused_in_the_words_of_the_form() {
    Tab::open(&Computer::new(), "#/");
    for (address, cause) in [
        ("ludus?ending=first-", "Virtues: enter a whole number from 1 to 56."),
        (
            "rithmomachia?victory=corpore-",
            "Each number in the goal must be a whole number above zero.",
        ),
    ] {
        let options = Address::parse(address).route.game().unwrap();
        assert_eq!(options.draft().causes().unwrap().plain(), cause);
    }
}
