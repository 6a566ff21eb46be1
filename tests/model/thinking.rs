//! What the coach leaves to the player, and what the ladder makes of its help.

use std::rc::Rc;

use cloister::engine::Level;
use cloister::model::saved::{Ladder, Verdict};
use cloister::model::{Action, BattleAction, GamesAction};
use cloister::rithmomachia::Rules;
use cloister::route::{Coach, Route};

use crate::model::fixture;
use crate::model::tab::{Computer, Tab};

/// Odd's 5 takes the 45 from g12, and Even's 8 could take the 16 at once.
const BOTH: &str = "opponent=human&position=S45g2,C8a7/C5g13,T16a10/-/-/odd";
/// Even wins with h3-g5.
const WON_AT_ONCE: &str = "#/rithmomachia?rules=modern&victory=corpore-1";

fn battle(computer: &Rc<Computer>, options: &str) -> Tab {
    Tab::open(computer, &format!("#/rithmomachia?{options}"))
}

fn gives_away(tab: &Tab) -> bool {
    let scene = tab.battle().scene();
    let marked = [scene.captors, scene.endangered, scene.victims].concat();
    !marked.is_empty() || scene.targets.iter().any(|own| own.attacks) || scene.proof.is_some()
}

#[test]
fn find_says_what_there_is_and_shows_where_only_when_asked_and_for_one_turn() {
    let mut tab = battle(&Computer::new(), &format!("{BOTH}&coach=find"));
    assert_eq!(tab.status(), "Odd to play. There is a capture to find. A piece is in danger.");
    assert!(!gives_away(&tab));
    tab.touch("g13");
    assert!(!gives_away(&tab) && tab.battle().choices().is_empty());
    tab.act(BattleAction::AskWhere);
    assert!(gives_away(&tab));
    assert_eq!(tab.status(), "Your 5 can capture. Your 16 is in danger.");
    tab.play("g13-f13");
    assert_eq!(tab.status(), "Even to play. There is a capture to find.");
    assert!(!gives_away(&tab) && tab.battle().choices().is_empty());
    tab.touch("a10");
    assert_eq!(tab.battle().record.game.turns()[1].to_string(), "xa10");
}

#[test]
fn without_a_coach_nothing_is_said_or_marked() {
    let mut tab = battle(&Computer::new(), &format!("{BOTH}&coach=0"));
    assert_eq!(tab.status(), "Odd to play. Choose a piece.");
    tab.touch("g13");
    assert!(!gives_away(&tab));
}

#[test]
fn a_danger_that_would_lose_the_game_is_called_so() {
    let status = |options| battle(&Computer::new(), options).status();
    assert_eq!(status(""), "Your turn. Your 72 is in danger.");
    assert_eq!(
        status("position=forward&victory=bonis-25"),
        "Your turn. Your 72 is in danger. Act now, or you lose."
    );
}

#[test]
fn the_coach_steps_back_as_the_ladder_rises_and_says_so_once() {
    let computer = Computer::new();
    let at = |options: &str| {
        let tab = battle(&computer, options);
        (tab.battle().coaching.coach, tab.battle().card().is_some())
    };
    assert_eq!(at("opponent=5"), (Coach::Marks, false));
    battle(&computer, "").act(BattleAction::Resign);
    assert_eq!(
        ["opponent=1", "opponent=2", "opponent=human", "opponent=4", "opponent=4&coach=1"].map(at),
        [
            (Coach::Marks, false),
            (Coach::Find, true),
            (Coach::Find, true),
            (Coach::Off, true),
            (Coach::Marks, false)
        ]
    );
    battle(&computer, "opponent=human").play("b5-b8");
    assert_eq!(["opponent=3", "opponent=4"].map(at), [(Coach::Find, false), (Coach::Off, true)]);

    computer.stored.borrow_mut().insert("cloister:coach:1".into(), "0".into());
    assert_eq!(at("opponent=1"), (Coach::Off, false));
    let mut tab = battle(&computer, "coach=1");
    tab.act(BattleAction::ChooseCoach(Coach::Find));
    assert!(tab.model.address.to_string().contains("coach=find"));
    assert_eq!(at("opponent=5"), (Coach::Find, false));
    assert!(battle(&computer, "coach=perhaps").notices().contains("1, find, 0"));
}

fn wins(tab: &Tab, rules: Rules) -> (usize, usize) {
    let (ladder, level) = (Ladder::stored(&tab.model.cx.storage), Level::ALL[0]);
    (ladder.count(rules, level, Verdict::Won), ladder.unaided_wins(rules, level))
}

#[test]
fn a_win_is_unaided_unless_marks_a_hint_or_undo_were_used_even_before_a_reload() {
    let after = |coach: &str, help: fn(&mut Tab)| {
        let (computer, address) = (Computer::new(), format!("{WON_AT_ONCE}&coach={coach}"));
        let mut tab = Tab::open(&computer, &address);
        help(&mut tab);
        if !computer.games().is_empty() {
            tab = Tab::open(&computer, &address);
        }
        tab.play("h3-g5");
        wins(&tab, Rules::MODERN)
    };
    assert_eq!(after("0", |_| {}), (1, 1));
    assert_eq!(after("find", |_| {}), (1, 1));
    assert_eq!(after("1", |tab| tab.act(BattleAction::ChooseCoach(Coach::Off))), (1, 1));
    assert_eq!(after("1", |_| {}), (1, 0));
    assert_eq!(after("find", |tab| tab.act(BattleAction::AskWhere)), (1, 0));
    assert_eq!(after("0", |tab| tab.act(BattleAction::AskHint)), (1, 0));
    let undo = |tab: &mut Tab| {
        tab.play("c4-b5");
        tab.act(BattleAction::Undo);
    };
    assert_eq!(after("0", undo), (1, 0));
}

#[test]
fn help_counts_wherever_it_was_had_and_a_new_game_starts_clean() {
    let (computer, address) = (Computer::new(), "position=start&coach=0");
    let is_unaided = |options| battle(&computer, options).battle().save_file.is_unaided;
    let mut tab = battle(&computer, address);
    tab.play("f4-f5");
    tab.wait();
    assert_eq!([address, "position=start&coach=1"].map(is_unaided), [true, false]);

    let elsewhere = Computer::new();
    elsewhere.stored.replace(computer.stored.borrow().clone());
    battle(&elsewhere, "position=start&coach=1").play("c4-c5");
    let backup = serde_json::json!({ "cloister-backup": 1, "stored": *elsewhere.stored.borrow() });
    Tab::open(&computer, "#/games").act(GamesAction::Restore(backup.to_string().into()));
    assert!(!is_unaided(address));

    let mut tab = battle(&Computer::new(), address);
    tab.play("f4-f5");
    tab.act(BattleAction::Undo);
    tab.act(Action::PlayAgain);
    assert!(tab.battle().save_file.is_unaided);
}

#[test]
fn unaided_wins_are_joined_from_a_backup_and_earlier_wins_keep_their_count() {
    let mut tab = Tab::open(&Computer::new(), &format!("{WON_AT_ONCE}&coach=0"));
    tab.play("h3-g5");
    tab.act(Action::Go(Route::Games));
    tab.act(GamesAction::Restore(fixture("unaided-1/backup.json").into()));
    assert_eq!((wins(&tab, Rules::MODERN), wins(&tab, Rules::FULKE)), ((2, 2), (1, 0)));
}

#[test]
fn a_piece_and_then_an_enemy_plays_the_one_move_that_takes_it() {
    for (options, touches, played) in [
        (BOTH, "g13 g2", "g13-g12xg2"),
        ("opponent=human&rules=modern&position=C6c6/T30d11/-/-/even", "c6 d11", "c6-d7"),
        ("opponent=human&rules=fulke&position=T25d5/C25d9/-/-/even", "d5 d9", "d5-d7xd9"),
    ] {
        for coach in ["1", "0"] {
            let mut tab = battle(&Computer::new(), &format!("{options}&coach={coach}"));
            tab.touch(touches);
            assert_eq!(tab.battle().record.game.turns()[0].to_string(), played);
        }
    }
    // Two empty squares lie before the 12 from e8, and also from h5.
    let mut tab =
        battle(&Computer::new(), "opponent=human&coach=0&position=T6e5,C2f6/T12h8/-/-/even");
    tab.touch("e5 h8");
    assert_eq!(
        (tab.turns(), &*tab.status()),
        (0, "More than one move captures the 12. Choose your square.")
    );
}
