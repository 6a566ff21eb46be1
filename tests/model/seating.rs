//! Two people with the screen between them.

use cloister::model::{Action, BattleAction, Dialog, LudusAction, Page};
use cloister::record::Parting;
use cloister::rithmomachia::Side;
use cloister::route::Route;

use crate::model::tab::{Computer, Tab};

const TABLE: &str = "#/rithmomachia?position=start&table=1&even=Ada&odd=Bob";

fn is_face_to_face(tab: &Tab) -> bool {
    match &tab.model.page {
        Page::Ludus(state) => state.is_face_to_face,
        _ => tab.battle().is_face_to_face,
    }
}

fn resume(tab: &mut Tab) {
    tab.act(Action::Go(Route::Home));
    let Page::Home(welcome) = &tab.model.page else { panic!("not at home") };
    tab.act(Action::Go(welcome.unfinished[0].1.clone()));
}

#[test]
fn face_to_face_each_end_has_its_own_line_and_the_layout_outlasts_the_game() {
    let mut tab =
        Tab::open(&Computer::new(), "#/rithmomachia?table=1&position=C2a1/C3h16/-/-/even");
    let lines = Side::ALL.map(|side| tab.battle().status_for(side).plain());
    assert_eq!(lines, ["Even to play. Choose a piece.", "Even to play."]);
    tab.act(BattleAction::OfferDraw);
    assert_eq!(tab.battle().acting_side(), Side::Odd);
    tab.act(BattleAction::AnswerDraw(true));
    tab.act(Action::PlayAgain);
    assert!(tab.battle().is_face_to_face && !tab.battle().record.is_over());
}

#[test]
fn on_the_ludus_boards_the_words_turn_to_each_thrower() {
    let mut tab = Tab::open(&Computer::new(), "#/ludus?table=1&mode=pips");
    for faces_far_end in [false, true, false] {
        assert_eq!(tab.ludus().faces_far_end(), faces_far_end);
        tab.act(tab.ludus().primary().1);
        tab.wait();
    }
}

#[test]
fn whoever_opens_the_options_resigns_or_offers_whoever_is_to_play() {
    for side in Side::ALL {
        let mut tab = Tab::open(&Computer::new(), TABLE);
        tab.act(BattleAction::OpenAt(side, Dialog::Menu));
        tab.act(BattleAction::OfferDraw);
        assert_eq!((tab.battle().record.offer(), tab.battle().acting_side()), (Some(side), !side));
        let offers = format!("{} offers a draw.", tab.battle().record.names[side]);
        assert_eq!(Side::ALL.map(|end| tab.battle().status_for(end).plain()), [&*offers; 2]);

        tab.act(BattleAction::OpenAt(side, Dialog::Menu));
        tab.act(Dialog::Resign);
        assert_eq!(tab.battle().dialog_side(), side);
        tab.act(BattleAction::Resign);
        assert_eq!(tab.battle().record.parting, Some(Parting::Resigned(side)));
        assert_eq!(tab.battle().reader(), !side);
    }
}

#[test]
fn a_dialog_that_is_opened_at_neither_end_is_not_the_last_openers() {
    let mut tab = Tab::open(&Computer::new(), TABLE);
    tab.act(BattleAction::OpenAt(Side::Odd, Dialog::Menu));
    tab.act(Action::Close);
    tab.act(Dialog::Menu);
    assert_eq!(tab.battle().dialog_side(), Side::Even);
}

#[test]
fn a_game_is_resumed_as_it_was_seated_and_can_be_seated_anew() {
    for address in [TABLE, "#/ludus?table=1&mode=pips"] {
        let computer = Computer::new();
        let mut tab = Tab::open(&computer, address);
        match tab.model.page {
            Page::Ludus(_) => tab.act(LudusAction::Throw),
            _ => tab.play("f4-f5"),
        }
        let link = tab.model.share_link().unwrap();
        assert!(!is_face_to_face(&Tab::open(&Computer::new(), &link[link.find('#').unwrap()..])));
        for seated in [true, false, true] {
            assert_eq!(is_face_to_face(&tab), seated);
            resume(&mut tab);
            assert_eq!((is_face_to_face(&tab), tab.turns()), (seated, 1), "{address}");
            assert_eq!(tab.model.address.to_string().contains("table=1"), seated);
            tab.act(Action::Seat(!seated));
        }
        assert_eq!(computer.games().len(), 1);
    }
}
