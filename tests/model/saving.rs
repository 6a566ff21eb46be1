//! No game is ever lost.

use cloister::model::{Action, Device, GamesAction, Page, Preference};
use cloister::route::{Address, Theme};
use cloister::text::Language;

use crate::model::fixture;
use crate::model::tab::{Computer, Tab};

const TWO: &str = "#/rithmomachia?position=start&opponent=human";

#[test]
fn an_address_resumes_the_unfinished_game_with_the_same_options() {
    let computer = Computer::new();
    Tab::open(&computer, TWO).play("f4-f5 f13-f12");
    assert_eq!(Tab::open(&computer, TWO).turns(), 2);
    for other in ["&victory=magna", "&rules=renaissance", "&slot=left", "&position=forward"] {
        assert_eq!(Tab::open(&computer, &format!("{TWO}{other}")).turns(), 0, "{other}");
    }
    assert_eq!(computer.games().len(), 1, "a game is not saved before its first turn");
}

#[test]
fn a_new_game_leaves_the_old_one_listed_and_a_deletion_can_be_undone() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, TWO);
    tab.play("f4-f5 f13-f12");
    let first = tab.battle().save_file.id.clone();
    tab.act(Action::PlayAgain);
    assert_eq!(Tab::open(&computer, TWO).turns(), 0, "a reload shows the new game");
    assert_eq!(Tab::open(&computer, &format!("#/rithmomachia?game={first}")).turns(), 2);

    tab.act(Action::Go(Address::parse("games").route));
    assert!(matches!(&tab.model.page, Page::Games(list) if list.rows.len() == 2));
    tab.act(GamesAction::Delete(first.clone()));
    assert_eq!(computer.games().len(), 1);
    tab.act(GamesAction::Undelete(first));
    assert_eq!(computer.games().len(), 2);
}

#[test]
fn two_tabs_on_one_game_keep_both_lines() {
    let computer = Computer::new();
    let mut one = Tab::open(&computer, TWO);
    one.play("f4-f5");
    let mut other = Tab::open(&computer, TWO);
    one.play("f13-f12");
    other.play("e13-e12");
    assert!(other.notices().contains("another tab"));
    one.play("f5-f6");
    let holds = |turns| computer.games().iter().filter(|text| text.contains(turns)).count();
    assert_eq!((holds("f13-f12\n2. f5-f6"), holds("e13-e12"), one.notices()), (1, 1, "".into()));
}

#[test]
fn play_goes_on_while_storage_is_full_and_is_saved_once_there_is_room() {
    let computer = Computer::new();
    computer.full.set(true);
    let mut tab = Tab::open(&computer, TWO);
    tab.play("f4-f5 f13-f12");
    assert!(tab.model.cx.storage.is_failing() && computer.games().is_empty());
    computer.full.set(false);
    tab.play("f5-f6");
    assert!(!tab.model.cx.storage.is_failing());
    assert_eq!(Tab::open(&computer, TWO).turns(), 3);
}

#[test]
fn a_damaged_or_newer_save_is_reported_and_never_overwritten() {
    let good = fixture("v1/rithmomachia.txt");
    for (bad, cause) in [
        (good.replace("Cloister \"1\"", "Cloister \"99\""), "newer version"),
        (good.replace("b2-b6", "b2-b7"), "Line 16"),
        (good[..40].to_owned(), "Line 3"),
        (good.lines().take(3).collect::<Vec<_>>().join("\n"), "tags are missing"),
        (String::new(), "empty"),
    ] {
        let (computer, key) = (Computer::new(), "cloister:game:0123456789ab");
        computer.write(key, &bad);
        let mut tab = Tab::open(&computer, "#/rithmomachia?opponent=human&game=0123456789ab");
        assert!(tab.notices().contains(cause), "{}", tab.notices());
        tab.play("f6-f7");
        Tab::open(&computer, &format!("#/open?record={}", fixture("v1/link.txt")));
        assert_eq!((computer.read(key), computer.games().len()), (Some(bad), 3));
    }
}

#[test]
fn preferences_of_version_1_open_whole_and_an_address_overrides_them() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "#/");
    for preference in [
        Preference::Language(Language::ENGLISH),
        Preference::Theme(Theme::Dark),
        Preference::Sound(false),
    ] {
        tab.act(Action::Prefer(preference));
    }
    assert_eq!(computer.read("cloister:preferences:1"), Some(fixture("v1/preferences.txt")));
    let settings = Tab::open(&computer, "#/").model.cx.settings.clone();
    assert_eq!((settings.theme, settings.sound), (Theme::Dark, false));
    assert_eq!(Tab::open(&computer, "#/?theme=Light").model.cx.settings.theme, Theme::Light);
}
