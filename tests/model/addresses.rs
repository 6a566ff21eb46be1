//! A bad value gets a message that names it, and the rest still opens.

use cloister::ludus::Mode;
use cloister::route::Route;

use crate::model::tab::{Computer, Tab};

#[test]
fn a_bad_option_is_named_and_the_rest_opens() {
    for bad in [
        "victory=corpore-25",
        "victory=glory",
        "rules=chess",
        "position=C2a1,C4a1/-/-/-/even",
        "position=C11a1/-/-/-/even",
        "opponent=6",
        "side=black",
        "theme=pink",
        "lang=12",
        "kiosk=0",
        "colour=red",
    ] {
        let tab = Tab::open(&Computer::new(), &format!("#/rithmomachia?even=Ada&{bad}"));
        assert!(tab.notices().contains(bad.split('=').next().unwrap()), "{bad}: {}", tab.notices());
        assert_eq!((tab.model.notices().len(), &*tab.battle().record.names.even), (1, "Ada"));
    }
    for bad in ["players=31", "players=0", "ending=first-57", "field=two", "seed=x", "computer=3"] {
        let tab = Tab::open(&Computer::new(), &format!("#/ludus?mode=pips&{bad}"));
        assert!(tab.notices().contains(bad.split('=').nth(1).unwrap()), "{bad}: {}", tab.notices());
        assert_eq!(tab.ludus().shown.rules().mode, Mode::Pips);
    }
}

#[test]
fn an_address_reads_however_it_was_typed() {
    let tab = Tab::open(&Computer::new(), "#/Ludus/?Mode=POINTER&amp;players=%203");
    let rules = tab.ludus().shown.rules();
    assert_eq!((rules.mode, rules.players, tab.notices()), (Mode::Pointer, 3, String::new()));
    assert!(matches!(
        Tab::open(&Computer::new(), "#/chess").model.address.route,
        Route::Missing(_)
    ));
}

#[test]
fn a_class_list_seats_the_class() {
    let tab = Tab::open(&Computer::new(), "#/ludus?names=Ada%0D%0A%0D%0A+Smith,+Odo+%0D%0A<b>Ève");
    let names: Vec<&str> = tab.ludus().record.seats.iter().map(|seat| &*seat.name).collect();
    assert_eq!(names, ["Ada", "Smith, Odo", "<b>Ève"]);
}

#[test]
fn the_first_language_of_the_browser_that_we_have_is_the_default() {
    let computer = Computer::new();
    for language in cloister::text::Language::all() {
        computer.languages.replace(vec!["tlh".into(), format!("{}-CH", language.code)]);
        assert_eq!(Tab::open(&computer, "#/").model.language(), Some(language));
        assert_eq!(Tab::open(&computer, "#/?lang=en").model.language().unwrap().code, "en");
    }
}

#[test]
fn common_options_before_the_fragment_count_and_those_of_others_are_passed_over() {
    let url = "https://example.org/?kiosk=90&v=2&fbclid=3&theme=dark#/ludus?theme=light&utm_source=x&fbclid=1";
    let address = cloister::route::Address::of_url(url);
    assert_eq!(address.to_string(), "#/ludus?theme=light&kiosk=90");
    assert!(address.problems().is_empty());
    assert_eq!(cloister::route::Address::base_of(url), "https://example.org/?v=2");
}

#[test]
fn a_rule_set_that_the_board_cannot_play_is_named_and_left_out() {
    let tab = Tab::open(&Computer::new(), "#/rithmomachia?rules=chess");
    assert!(
        tab.notices().contains("“chess” is not one of: smith-eaton, renaissance, fulke, modern.")
    );
    assert_eq!(tab.battle().record.game.rules(), Default::default());
}
