//! The board under `fulke` and `modern`.

use cloister::model::{Action, BattleAction};
use cloister::rithmomachia::Turn;
use serde_json::Value;

use crate::model::tab::{Computer, Tab};

fn board(options: &str) -> Tab {
    Tab::open(&Computer::new(), &format!("#/rithmomachia?opponent=human&coach=0&{options}"))
}

fn last_turn(tab: &Tab) -> String {
    tab.battle().record.game.turns().last().unwrap().to_string()
}

#[test]
fn every_legal_example_can_be_played_by_touch_and_comes_back_from_its_save() {
    let examples = std::fs::read_to_string("tests/vectors/more/examples.jsonl").unwrap();
    let examples = examples.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let mut played = 0;
    for example in examples.filter(|example| example["after"].is_string()) {
        let field = |name: &str| example[name].as_str().unwrap();
        let (rules, victory, position) = (field("rules"), field("victory"), field("position"));
        let address = format!(
            "#/rithmomachia?opponent=human&rules={rules}&victory={victory}&position={position}"
        );
        let (computer, turn) = (Computer::new(), field("turn").parse::<Turn>().unwrap());
        let mut tab = Tab::open(&computer, &address);
        let mut squares: Vec<_> =
            turn.step().iter().flat_map(|step| [step.from, step.to]).chain(turn.victim()).collect();
        squares.dedup();
        squares.iter().for_each(|square| tab.touch(&square.to_string()));
        if tab.turns() == 0 {
            let mut choices = tab.battle().choices();
            tab.act(
                if turn == Turn::Triumph { choices.remove(0) } else { choices.pop().unwrap() }.1,
            );
        }
        assert_eq!(last_turn(&tab), field("turn"), "{example}");
        assert!(!tab.status().is_empty());
        let again =
            Tab::open(&computer, &format!("#/rithmomachia?game={}", tab.battle().save_file.id));
        assert_eq!(again.battle().record.game.position().to_string(), field("after"));
        played += 1;
    }
    assert!(played > 30, "{played}");
}

#[test]
fn of_two_captors_the_player_chooses_the_one_that_moves_in() {
    let mut tab = board("rules=fulke&position=T20c8,S15h8/C5e8,C3a16/-/-/even");
    tab.touch("e8");
    assert_eq!(tab.status(), "Even to play. Tap the piece to move onto e8.");
    tab.touch("h8");
    assert_eq!(last_turn(&tab), "h8-e8xe8");
    let fallen = &tab.battle().scene().fallen[0];
    assert_eq!(fallen.proof.as_ref().unwrap().sum.plain(), "20 − 15 = 5");
    assert_eq!(fallen.set_down, "e1".parse().ok());
}

#[test]
fn a_layer_is_taken_and_no_ransom_is_demanded() {
    let tab = board("coach=1&rules=fulke&position=P91d9/C9c10/-/-/odd");
    assert_eq!(tab.battle().choices()[0].0.plain(), "Take the layer 9");
    assert_eq!(tab.status(), "Odd to play. Take the layer 9 by meeting, or move.");
}

#[test]
fn several_captures_are_told_together_and_shown_one_after_another() {
    let mut tab = board("rules=modern&position=C8c7/T56d2,T16d9,T64d15/-/-/even");
    tab.touch("c7 d8");
    assert_eq!(tab.status(), "Even took the 56 (8 × 7 = 56) and the 16 (8 × 2 = 16). Odd to play.");
    let shown = [0, 1].map(|index| tab.battle().scene().at_capture(index));
    assert_eq!(shown.each_ref().map(|scene| scene.proof.as_ref().unwrap().counted().len()), [7, 2]);
    assert_eq!(shown.each_ref().map(|scene| scene.fallen[1].waits), [true, false]);
}

#[test]
fn leaps_are_told_from_marches() {
    let mut tab = board("rules=modern&position=T6d4/C3a16/-/-/even");
    tab.touch("d4");
    let targets = tab.battle().scene().targets;
    assert_eq!((targets.len(), targets.iter().filter(|target| target.leaps).count()), (12, 8));
}

#[test]
fn a_position_that_does_not_fit_its_rules_is_refused_with_the_reason() {
    let tab = board("rules=modern&position=C5*c1/C3c11/-/-/odd");
    assert!(tab.notices().contains("Their prisoners do not change sides"), "{}", tab.notices());
}

#[test]
fn a_game_of_hints_can_be_played_shared_and_reviewed() {
    for rules in ["fulke", "modern"] {
        let computer = Computer::new();
        let mut tab =
            Tab::open(&computer, &format!("#/rithmomachia?rules={rules}&victory=corpore-2"));
        while !tab.battle().record.is_over() {
            tab.act(BattleAction::AskHint);
            tab.wait();
            let scene = tab.battle().scene();
            assert!(scene.arrow.is_some() || scene.proof.is_some(), "{}", tab.status());
            tab.act(tab.battle().choices().remove(0).1);
            tab.wait();
        }
        tab.act(Action::ShareLink);
        let link = tab.model.offered_address().unwrap();
        let other = Tab::open(&Computer::new(), &link[link.find('#').unwrap()..]);
        assert_eq!(other.battle().record.game, tab.battle().record.game);

        let mut review =
            Tab::open(&computer, &format!("#/review?game={}", tab.battle().save_file.id));
        review.wait();
        assert!(review.status().contains("Goal reached"), "{}", review.status());
    }
}
