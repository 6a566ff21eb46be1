//! Rithmomachia, touch by touch.

use cloister::model::BattleAction;

use crate::model::tab::{Computer, Tab};

fn board(options: &str) -> Tab {
    Tab::open(&Computer::new(), &format!("#/rithmomachia?opponent=human&coach=0&{options}"))
}

#[test]
fn a_move_that_allows_a_capture_waits_for_the_victim_or_the_end_of_the_turn() {
    for (last_touch, written) in [(Some("g2"), "g13-g12xg2"), (None, "g13-g12")] {
        let mut tab = board("position=S45g2,C2a1/C5g13/-/-/odd");
        // Touching the piece that has moved leaves its capture open.
        tab.touch("g13 g12 g12");
        assert_eq!(tab.status(), "Odd to play. Take the 45 by assault, or end the turn.");
        assert_eq!(tab.battle().scene().proof.unwrap().sum.plain(), "5 × 9 = 45");
        match last_touch {
            Some(victim) => tab.touch(victim),
            None => tab.act(tab.battle().choices().remove(1).1),
        }
        assert_eq!(tab.battle().record.game.turns()[0].to_string(), written);
    }
}

#[test]
fn a_refusal_says_why_and_plays_nothing() {
    for (touches, why) in [
        ("g13 g11", "A circle moves exactly 1 square."),
        ("g13 h12", "Pieces move only along a row or a column."),
        ("g13 g1", "You cannot take g1. The 5 needs 9 empty squares between, not 11."),
    ] {
        let mut tab = board("position=S45g1/C5g13/-/-/odd");
        tab.touch(touches);
        assert_eq!((&*tab.status(), tab.turns()), (why, 0));
    }
}

#[test]
fn undo_takes_back_the_computers_reply_and_redo_brings_back_both() {
    let mut tab = Tab::open(&Computer::new(), "#/rithmomachia?position=start");
    tab.play("f4-f5");
    tab.wait();
    let played = tab.battle().record.clone();
    assert_eq!(played.game.turns().len(), 2);
    tab.act(BattleAction::Undo);
    assert_eq!(tab.turns(), 0);
    tab.act(BattleAction::Redo);
    assert_eq!(tab.battle().record, played);
}

#[test]
fn undo_cancels_the_computers_thinking() {
    let mut tab = Tab::open(&Computer::new(), "#/rithmomachia?victory=bonis-160");
    tab.play("f4-f5");
    tab.act(BattleAction::Undo);
    tab.wait();
    assert_eq!((tab.turns(), &*tab.status()), (0, "Your turn. Choose a piece."));
}

#[test]
fn a_draw_is_offered_and_declined_or_accepted() {
    let mut tab = board("");
    for (accepts, result) in [(false, "open"), (true, "draw")] {
        tab.act(BattleAction::OfferDraw);
        assert_eq!(tab.status(), "Even offers a draw.");
        tab.act(BattleAction::AnswerDraw(accepts));
        assert_eq!(tab.battle().record.result(), result);
    }
}

#[test]
fn undo_takes_back_a_move_that_waits_for_its_capture() {
    let mut tab = board("position=S45g2/C5g13/-/-/odd");
    tab.touch("g13 g12");
    assert!(tab.battle().can_undo());
    tab.act(BattleAction::Undo);
    assert_eq!(&tab.battle().scene().position, tab.battle().record.game.position());
}

#[test]
fn a_hint_and_its_button_are_in_words() {
    for (position, advice, label) in [
        ("S45g2,C2a1/C5g13/-/-/odd", "Try g13-g12.", "Take the 45"),
        ("S45g2,C2a1/C5g12/-/-/odd", "Attack g2 without moving.", "Take the 45"),
    ] {
        let mut tab = board(&format!("victory=corpore-1&position={position}"));
        tab.act(BattleAction::AskHint);
        tab.wait();
        let (offered, action) = tab.battle().choices().remove(0);
        assert_eq!(
            (tab.status(), &*offered.plain()),
            (format!("{advice} It wins the game."), label)
        );
        tab.act(action);
        assert_eq!(tab.battle().record.result(), "odd");
    }
}

#[test]
fn touching_the_victim_of_a_hint_plays_it() {
    let mut tab = board("victory=corpore-1&position=C8b1,C2h1/T16a4,C3f16,C5h16/-/-/even");
    tab.act(BattleAction::AskHint);
    tab.wait();
    tab.touch("a4");
    assert_eq!(tab.battle().record.game.turns()[0].to_string(), "b1-a1xa4");
}

#[test]
fn the_status_always_tells_what_was_taken_or_struck() {
    let mut tab = board("position=C8a1,C2h1,T9f12/T16a4,C3f16,C5h16/-/-/even");
    tab.play("xa4");
    assert!(tab.status().starts_with("Even took the 16 by assault"), "{}", tab.status());

    let mut tab = board("victory=corpore-1&position=P91a1,C2h1/C3a5,C5h16/-/-/odd");
    tab.play("xa1=h1");
    assert!(tab.status().starts_with("Odd attacked the pyramid by assault"), "{}", tab.status());
    tab.play("yield");
    assert!(tab.status().starts_with("Even gave up the pyramid. Goal reached"), "{}", tab.status());
}

#[test]
fn prisoners_that_pass_every_figure_but_do_not_win_are_explained() {
    let tab = board("victory=liteque-160-5-9&position=C2a1/C25h16/S121,S225,S120,T100,C3/-/even");
    assert_eq!(tab.status(), "Even to play. No group of 5 prisoners has exactly 9 digits.");
}
