//! The game that was left is the one that comes back.

use std::rc::Rc;

use cloister::model::pages::games::SavedGames;
use cloister::model::{
    Action, BattleAction, Device, Dialog, DiceEdit, GamesAction, LudusAction, Page, Preference,
    RealDiceAction, Revisit,
};
use cloister::record::{Dice, MOST_TURNS};
use cloister::rithmomachia::Side;
use cloister::route::{Address, Route, Theme};

use crate::model::fixture;
use crate::model::tab::{Computer, Tab};

const TWO: &str = "#/rithmomachia?position=start&opponent=human";

fn list(tab: &Tab) -> &SavedGames {
    let Page::Games(list) = &tab.model.page else { panic!("not at the saved games") };
    list
}

fn id(tab: &Tab) -> String {
    tab.model.page.record().unwrap().label.id
}

fn spun(computer: &Rc<Computer>, spins: usize) -> Tab {
    let mut tab = Tab::open(computer, "#/ludus?mode=pointer&players=2");
    (0..spins).for_each(|_| tab.act(LudusAction::Throw));
    Tab::open(computer, &format!("#/ludus?game={}", id(&tab)))
}

#[test]
fn going_back_one_turn_changes_the_game_itself() {
    let computer = Computer::new();
    let mut tab = spun(&computer, 4);
    tab.act(LudusAction::View(3));
    tab.act(LudusAction::Branch);
    tab.act(Action::Undo);
    tab.act(Dialog::Menu);
    tab.act(Action::Undo);
    let again = Tab::open(&computer, &tab.model.address.to_string());
    assert_eq!((again.turns(), computer.games().len()), (2, 1));
}

#[test]
fn going_further_back_makes_a_copy_and_the_address_follows_it() {
    let computer = Computer::new();
    let mut tab = spun(&computer, 4);
    tab.act(LudusAction::View(1));
    tab.act(LudusAction::Branch);
    let again = Tab::open(&computer, &tab.model.address.to_string());
    assert_eq!((again.turns(), computer.games().len()), (1, 2));
}

#[test]
fn undo_leaves_a_result_as_it_was_saved() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, TWO);
    tab.play("f4-f5");
    tab.act(BattleAction::Resign);
    let resigned = computer.games().remove(0);
    let mut tab = Tab::open(&computer, &format!("#/rithmomachia?game={}", id(&tab)));
    tab.act(Action::Undo);
    assert!(!tab.battle().record.is_over() && computer.games().contains(&resigned));
}

#[test]
fn a_frame_returns_to_a_game_begun_on_other_terms() {
    let (computer, hosted) =
        (Computer::new(), "#/rithmomachia?position=start&opponent=human&embed=1");
    let terms = |address: &str| Action::NewGame(Address::parse(address).route.game().unwrap());
    let mut tab = Tab::framed(&computer, hosted);
    tab.act(terms("#/rithmomachia?opponent=human&victory=magna"));
    tab.play("f4-f5 f13-f12");
    assert_eq!(Tab::framed(&computer, &format!("{hosted}&slot=other")).turns(), 0);
    let mut tab = Tab::framed(&computer, hosted);
    assert_eq!(tab.turns(), 2);
    tab.act(terms(TWO));
    tab.play("e4-e5");
    assert_eq!(Tab::framed(&computer, hosted).turns(), 1);
}

#[test]
fn waiting_turns_are_saved_as_soon_as_there_is_room() {
    let computer = Computer::new();
    computer.full.set(true);
    let mut tab = Tab::open(&computer, TWO);
    tab.play("f4-f5 f13-f12");
    tab.act(Action::Go(Route::Games));
    assert!(tab.model.cx.storage.is_failing());
    computer.full.set(false);
    tab.act(GamesAction::Delete("another".into()));
    assert_eq!((tab.model.cx.storage.is_failing(), Tab::open(&computer, TWO).turns()), (false, 2));
}

#[test]
fn a_skirmish_is_marked_as_it_is_won_and_leads_to_the_next() {
    let computer = Computer::new();
    let first = "C4c5,C6d5,C8e5,C2f5/T12c12,T16d12,T30e12,T36f12/-/-/even";
    let mut tab =
        Tab::open(&computer, &format!("#/rithmomachia?victory=corpore-1&position={first}"));
    tab.wait();
    while !tab.battle().record.is_over() {
        tab.act(BattleAction::AskHint);
        tab.wait();
        tab.act(tab.battle().choices().remove(0).1);
        tab.wait();
    }
    assert_eq!(tab.battle().choices()[0].0.plain(), "Next mini-game");
    tab.act(Action::Undo);
    assert!(computer.read("cloister:progress").unwrap().contains("skirmish-first"));
}

#[test]
fn real_dice_stay_in_use_and_only_their_throws_are_marked() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "#/ludus?mode=pips");
    tab.act(RealDiceAction::Use(true));
    tab.act(DiceEdit::Type("345".into()));
    (0..2).for_each(|_| tab.act(RealDiceAction::Submit));
    assert!(
        tab.turns() == 1 && tab.ludus().real_dice.refusal.is_some(),
        "an empty entry is no throw"
    );
    tab.act(tab.ludus().computers_throw().unwrap());
    let mut tab = Tab::open(&computer, "#/ludus?mode=pips");
    assert_eq!(
        [0, 1].map(|index| tab.ludus().record.dice_of(index)),
        [Dice::Real, Dice::Simulated]
    );
    tab.act(Action::PlayAgain);
    assert_eq!((tab.turns(), &*tab.ludus().primary().0.plain()), (0, "Enter the result"));
}

#[test]
fn a_game_stops_at_the_length_that_a_record_holds() {
    let computer = Computer::new();
    let tags = "[Mode \"pips\"]\n[Ending \"all\"]\n[Computer \"2\"]\n[Result \"open\"]\n";
    computer.write("cloister:game:a", &format!("{tags}{}", "123 ".repeat(MOST_TURNS - 1)));
    let mut tab = Tab::open(&computer, "#/ludus?game=a");
    (0..2).for_each(|_| tab.act(LudusAction::Throw));
    tab.wait();
    assert!(tab.status().contains("all that a record holds"));
    assert_eq!(Tab::open(&computer, "#/ludus?game=a").turns(), MOST_TURNS);
}

#[test]
fn an_unreadable_save_is_reported_once_unless_it_is_asked_for() {
    let computer = Computer::new();
    computer.write("cloister:game:a", "[Cloister \"99\"]");
    let is_reported =
        |address| Tab::open(&computer, address).notices().contains("cannot be opened");
    assert_eq!(
        [TWO, TWO, "#/ludus", "#/ludus?game=a"].map(is_reported),
        [true, false, false, true]
    );
}

#[test]
fn the_list_is_read_in_batches_newest_first() {
    let computer = Computer::new();
    for saved in 1..=120 {
        computer.write(
            &format!("cloister:game:{saved}"),
            &format!("[Saved \"{saved}\"]\n[Result \"open\"]"),
        );
    }
    let mut tab = Tab::open(&computer, "#/games");
    assert_eq!((list(&tab).rows.len(), &*list(&tab).rows[0].game.id), (50, "120"));
    (0..2).for_each(|_| tab.act(GamesAction::ShowMore));
    assert_eq!((list(&tab).rows.len(), list(&tab).unread()), (120, 0));
}

#[test]
fn a_backup_of_version_1_restores_whole_and_adds_to_what_is_there() {
    let computer = Computer::new();
    computer.write("cloister:progress", "Cloister progress 1\nskirmish-goods\n");
    Tab::open(&computer, TWO).play("f4-f5");
    let mut tab = Tab::open(&computer, "#/games");
    (0..2).for_each(|_| tab.act(GamesAction::Restore(fixture("v1/backup.json").into())));
    assert_eq!((list(&tab).rows.len(), tab.model.cx.settings.theme), (2, Theme::Dark));
    assert!(computer.read("cloister:progress").unwrap().ends_with("goods\nskirmish-first\n"));
    let restored = Tab::open(&computer, "#/rithmomachia?game=00000000abcd");
    assert_eq!((restored.turns(), restored.battle().record.side), (2, Side::Odd));
}

#[test]
fn a_bad_backup_names_its_fault_and_changes_nothing() {
    let (computer, good) = (Computer::new(), fixture("v1/backup.json"));
    let mut tab = Tab::open(&computer, "#/games");
    for (file, cause) in
        [(&good[..200], "damaged"), (&good.replace(": 1,", ": 9,"), "newer"), ("{}", "damaged")]
    {
        tab.act(GamesAction::Restore(file.into()));
        assert!(list(&tab).report.as_ref().unwrap().plain().contains(cause));
        assert!(computer.keys().is_empty());
    }
}

#[test]
fn clearing_takes_one_step_spares_other_pages_and_can_be_undone() {
    let computer = Computer::new();
    computer.write("museum", "theirs");
    let mut tab = Tab::open(&computer, TWO);
    tab.play("f4-f5");
    tab.act(Action::Prefer(Preference::Theme(Theme::Dark)));
    let before = computer.stored.borrow().clone();
    tab.act(Action::Go(Route::Games));
    tab.act(GamesAction::Clear);
    assert_eq!(
        (computer.keys(), tab.model.cx.settings.theme),
        (vec!["museum".into()], Theme::Auto)
    );
    tab.act(GamesAction::Unclear);
    assert_eq!(*computer.stored.borrow(), before);
}

#[test]
fn a_preview_reads_and_stores_nothing() {
    let computer = Computer::new();
    Tab::open(&computer, "#/").act(Action::Prefer(Preference::Theme(Theme::Dark)));
    let mut tab = Tab::framed(&computer, &format!("{TWO}&embed=1&preview=1"));
    tab.play("f4-f5");
    assert_eq!((tab.model.cx.settings.theme, computer.keys().len()), (Theme::Auto, 1));
}

#[test]
fn a_choice_holds_on_going_back_but_a_fresh_address_overrides_it() {
    let mut tab = Tab::open(&Computer::new(), "#/games?theme=light");
    tab.act(Action::Prefer(Preference::Theme(Theme::Dark)));
    for (revisit, theme) in [(Some(Revisit { game: None }), Theme::Dark), (None, Theme::Light)] {
        tab.act(Action::Arrive(Address::parse("#/?theme=light").into(), revisit));
        assert_eq!(tab.model.cx.settings.theme, theme);
    }
}
