//! A gallery screen's totals of visits.

use std::rc::Rc;

use cloister::model::saved::counts::Counts;
use cloister::model::{Action, KioskAction, LudusAction, Page, Phase, Preference};
use cloister::odds::DecimalMark;
use cloister::route::Address;
use cloister::text::Language;

use super::fixture;
use super::tab::{Computer, Tab};

const HEADING: &str = "\u{feff}day,visits,seconds,under-1-minute,1-to-5-minutes,5-to-15-minutes,\
                       over-15-minutes,square,round,battle,exercises";

fn counts_at(computer: &Rc<Computer>, address: &str) -> Rc<Counts> {
    match &Tab::open(computer, address).model.page {
        Page::Counts(counts) => counts.clone(),
        _ => panic!("{address} opens another page"),
    }
}

fn spreadsheet(computer: &Rc<Computer>) -> String {
    counts_at(computer, "#/counts").spreadsheet(DecimalMark::Point)
}

fn leave(tab: &mut Tab) {
    while tab.model.phase() != Some(Phase::Attract) {
        tab.tick();
    }
}

/// Throws once, and stays for 70 seconds.
fn visit(tab: &mut Tab, computer: &Computer) {
    tab.act(KioskAction::Touched);
    tab.act(LudusAction::Throw);
    tab.wait();
    computer.pass(70_000);
    tab.act(KioskAction::Touched);
}

#[test]
fn each_visit_counts_once_with_its_length_its_games_and_its_last_language() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "#/ludus?kiosk=5&counts=1");
    visit(&mut tab, &computer);
    tab.act(Action::Go(Address::parse("#/rithmomachia?opponent=human&position=start").route));
    tab.act(KioskAction::Touched);
    tab.play("f4-f5");
    tab.act(Action::Prefer(Preference::Language(Language::serving("de").unwrap())));
    // The wait for the screen to start again is no part of the visit, and nor is the game that plays itself.
    computer.pass(600_000);
    leave(&mut tab);
    assert!((0..3).all(|_| tab.step()));
    tab.act(KioskAction::VisitorArrived);
    let expected =
        format!("{HEADING},language-de,language-en\n1970-01-01,2,70,1,1,0,0,1,0,1,0,1,1\n");
    assert_eq!(spreadsheet(&computer), expected);
    assert_eq!(Vec::from_iter(computer.stored.borrow().keys()), ["cloister:counts:1:1970-01-01"]);
}

#[test]
fn a_screen_that_nobody_touches_counts_nothing_and_a_restart_adds_to_the_day() {
    let computer = Computer::new();
    leave(&mut Tab::open(&computer, "#/ludus?kiosk=5&counts=1"));
    assert!(computer.stored.borrow().is_empty());
    for _ in 0..2 {
        visit(&mut Tab::open(&computer, "#/ludus?kiosk=5&counts=1"), &computer);
    }
    assert!(spreadsheet(&computer).ends_with("\n1970-01-01,2,140,0,2,0,0,2,0,0,0,2\n"));
}

#[test]
fn the_computers_opening_turn_is_not_a_visitors_game() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "#/rithmomachia?opponent=1&side=odd&kiosk=5&counts=1");
    leave(&mut tab);
    tab.act(KioskAction::VisitorArrived);
    tab.wait();
    tab.act(KioskAction::Touched);
    let all = counts_at(&computer, "#/counts").in_all();
    assert_eq!((tab.turns(), all.visits(), all.get("battle")), (1, 1, 0));
}

#[test]
fn only_a_gallery_screen_that_asks_counts() {
    for options in ["kiosk=5", "kiosk=5&counts=0", "kiosk=5&counts=1&preview=1", "counts=1"] {
        let computer = Computer::new();
        visit(&mut Tab::open(&computer, &format!("#/ludus?{options}")), &computer);
        assert_eq!(spreadsheet(&computer), format!("{HEADING}\n"), "{options}");
    }
}

#[test]
fn version_1_opens_for_staff_and_not_for_visitors() {
    let computer = Computer::new();
    computer.stored.replace(serde_json::from_str(&fixture("counts-1/stored.json")).unwrap());
    computer.stored.borrow_mut().insert("cloister:counts:1:2027-01-03".into(), "damaged".into());
    let days = "2027-01-01,3,330,1,2,0,0,2,0,1,0,1,2,0\n2027-01-02,1,990,0,0,0,1,0,1,0,1,0,0,1\n";
    assert_eq!(
        spreadsheet(&computer),
        format!("{HEADING},language-de,language-en,language-nl\n{days}")
    );
    assert_eq!(counts_at(&computer, "#/counts").in_all().mean_minutes(), 5.5);
    assert!(counts_at(&computer, "#/counts?kiosk=90&counts=1").0.is_empty());
}
