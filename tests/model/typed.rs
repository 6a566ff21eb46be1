//! What was typed, chosen or written in a record is kept until it is used or discarded.

use cloister::model::{Action, BattleAction, Dialog, OpenAction, Page, Preference};
use cloister::record::Record;
use cloister::route::{Address, GameOptions, Route};
use cloister::text::Language;

use crate::model::fixture;
use crate::model::homework::{answering, open, page};
use crate::model::tab::{Computer, Tab};

fn terms(address: &str) -> GameOptions {
    Address::parse(address).route.game().unwrap()
}

fn pasted(text: &str) -> Tab {
    let mut tab = Tab::open(&Computer::new(), "open");
    tab.act(OpenAction::Type(text.into()));
    tab.act(OpenAction::Submit);
    tab
}

#[test]
fn new_games_form_outlasts_a_closed_dialog_and_a_reload() {
    let (computer, typed) =
        (Computer::new(), terms("ludus?players=2&names=Ada%0ABe&ending=first-"));
    let reopened = |address| {
        let mut tab = Tab::open(&computer, address);
        tab.act(Dialog::NewGame);
        tab
    };
    for end in [Action::ResetTerms, Action::NewGame(terms("ludus?players=3"))] {
        let mut tab = reopened("ludus");
        tab.act(Action::EditTerms(typed.clone()));
        tab.act(Action::Close);
        tab.act(Dialog::NewGame);
        assert_eq!(
            [&tab, &reopened("ludus")].map(|tab| tab.model.new_terms.clone()),
            [0; 2].map(|_| Some(typed.clone()))
        );
        assert_eq!(reopened("rithmomachia").model.new_terms, None);
        tab.act(end);
        assert_eq!(reopened("ludus").model.new_terms, None);
    }
}

#[test]
fn a_pasted_record_is_kept_until_it_opens() {
    let computer = Computer::new();
    let text = || match &Tab::open(&computer, "open").model.page {
        Page::Open(form) => form.text.clone(),
        _ => panic!("not at the form"),
    };
    let mut tab = Tab::open(&computer, "open");
    for (typed, left) in [("f4-f9", "f4-f9"), ("f4-f5", "")] {
        tab.act(OpenAction::Type(typed.into()));
        tab.act(OpenAction::Submit);
        assert_eq!(text(), left);
    }
}

#[test]
fn any_link_of_ours_leads_where_it_points() {
    let room = fixture("v1/invitation.txt");
    for link in
        [room.trim(), "#/homework?id=7b&tasks=moving,assault&v=2", "#/daily", "#/ludus?players=3"]
    {
        let (start, end) = link.split_at(link.len() - 3);
        let escaped = link.replace('#', "%23").replace('/', "%2F");
        for text in [
            format!("https://example.org/cloister/{link}"),
            format!("Join me (https://example.org/{link}).\nHild"),
            format!("> https://example.org/{start}\n> {end}\n> Hild"),
            format!("https://filter.example/?url=https%3A%2F%2Fexample.org%2F{escaped}"),
        ] {
            let reached = pasted(&text).model.address.to_string();
            assert_eq!(reached.trim_end_matches("%29."), link, "{text}");
        }
    }
    assert!(
        matches!(&pasted("see #/nowhere").model.page, Page::Open(form) if form.problem.is_some())
    );
}

#[test]
fn a_records_notes_stay_with_their_turns() {
    let text = "[Opponent \"human\"] ; Cambrai\n; [1]. A study\nf4-f5 ; a note; 2. e4\nf13-f12 e4-e5 ;the end";
    let mut tab = pasted(text);
    tab.play("e13-e12");
    let tab = Tab::open(
        &Computer::new(),
        &format!("open?record={}", tab.model.page.record().unwrap().to_link()),
    );
    let shared = tab.model.page.record().unwrap().to_string();
    let body = "\n; Cambrai\n; [1]. A study\n1. f4-f5 ; a note; 2. e4\nf13-f12\n2. e4-e5 ; the end\ne13-e12\n";
    assert!(shared.ends_with(body), "{shared}");
    assert_eq!(shared.parse::<Record>().unwrap().to_string(), shared);
}

#[test]
fn a_frame_that_shows_a_record_returns_to_the_visitors_game_and_language() {
    let record: Record = "[Opponent \"human\"]\nf4-f5 f13-f12 e4-e5 e13-e12".parse().unwrap();
    let address = format!("open?record={}&turn=2&embed=1&lang=en", record.to_link());
    let computer = Computer::new();
    Tab::framed(&computer, &address);
    let mut tab = Tab::framed(&computer, &address);
    assert_eq!(tab.battle().viewed, Some(2));
    tab.act(BattleAction::Branch);
    tab.play("f5-f6");
    tab.act(Action::Prefer(Preference::Language(Language::serving("fr").unwrap())));
    let again = Tab::framed(&computer, &address);
    assert_eq!((again.model.page.record(), again.battle().viewed), (tab.model.page.record(), None));
    assert_eq!(again.model.language(), Language::serving("fr"));

    // The host's new choice wins, and the product's own pages have none of it.
    let changed = Tab::framed(&computer, &address.replace("lang=en", "lang=de"));
    assert_eq!(changed.model.language(), Language::serving("de"));
    let home = Tab::open(&computer, "");
    assert_eq!(
        (&home.model.address.route, home.model.language()),
        (&Route::Home, Some(Language::ENGLISH))
    );
}

#[test]
fn every_stored_form_is_still_read() {
    let computer = Computer::new();
    computer.stored.replace(serde_json::from_str(&fixture("typed-1/stored.json")).unwrap());
    let setter = open(&computer, "teach/homework");
    assert!(matches!(&setter.model.page, Page::Setter(own) if own.assignment.title == "Class 7b"));
    let edition = open(&computer, "embed").model.memory.edition_form.clone();
    assert_eq!((&*edition.draft.as_ref().unwrap().file.title, &*edition.code), ("Museum", "n"));
    let pupil = open(&computer, "homework?id=7b&tasks=worksheet-ludus&v=2&task=1");
    assert_eq!(page(&pupil).naming.as_ref().unwrap().typed, "Ada Lovel");
    assert_eq!(answering(&pupil).entries[0][0].typed, "6 ×");
}
