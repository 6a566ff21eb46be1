//! Coming back: the home page, the ladder and the end of a game.

use cloister::engine::Level;
use cloister::model::pages::home::Welcome;
use cloister::model::saved::{Ladder, Verdict};
use cloister::model::{Action, BattleAction, GamesAction, Page};
use cloister::rithmomachia::Rules;
use cloister::route::{BattleOptions, Coach, Route};

use crate::model::tab::{Computer, Tab};

const KEY: &str = "cloister:ladder:1";

fn welcome(tab: &mut Tab) -> Welcome {
    tab.act(Action::Go(Route::Home));
    let Page::Home(welcome) = &tab.model.page else { panic!("not at home") };
    (**welcome).clone()
}

fn ladder(tab: &mut Tab) -> Ladder {
    tab.act(Action::Go(Route::Ladder(Default::default())));
    let Page::Ladder(ladder) = &tab.model.page else { panic!("not at the ladder") };
    ladder.clone()
}

#[test]
fn home_offers_a_newcomer_the_first_battle_and_anyone_their_unfinished_game() {
    let mut tab = Tab::open(&Computer::new(), "#/");
    let first = welcome(&mut tab);
    assert_eq!(
        (&first.unfinished, &first.battle, first.level),
        (&vec![], &BattleOptions::first(), None)
    );
    tab.act(Action::Go(Route::Battle(first.battle)));
    tab.play("d11-d10xd5");
    let (words, route) = welcome(&mut tab).unfinished.remove(0);
    assert_eq!(words.plain(), "Continue Rithmomachia, after 1 turn");
    tab.act(Action::Go(route));
    assert_eq!(tab.turns(), 1);
    tab.act(BattleAction::Resign);
    let later = welcome(&mut tab);
    assert_eq!((later.unfinished, later.level), (vec![], Level::new(1)));
}

#[test]
fn a_win_says_what_won_it_counts_once_and_leads_to_the_next_level() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "#/rithmomachia?rules=modern&victory=corpore-1");
    tab.play("h3-g5");
    assert!(tab.status().ends_with("Goal reached: capture 1 piece. You win."), "{}", tab.status());
    let choices = tab.battle().choices();
    assert_eq!(
        choices.iter().map(|(label, _)| label.plain()).collect::<Vec<_>>(),
        ["Try level 2", "Play again"]
    );
    Tab::open(&computer, &format!("#/rithmomachia?game={}", tab.battle().save_file.id));
    tab.act(choices[0].1.clone());
    tab.act(BattleAction::Resign);

    let ladder = ladder(&mut tab);
    let count = |level, verdict| ladder.count(Rules::MODERN, Level::new(level).unwrap(), verdict);
    assert_eq!(
        [count(1, Verdict::Won), count(2, Verdict::Lost), count(2, Verdict::Won)],
        [1, 1, 0]
    );
    assert_eq!(welcome(&mut tab).battle, BattleOptions::rung(Rules::MODERN, Level::ALL[1]));
}

#[test]
fn the_released_ladder_opens_and_a_backup_adds_to_it() {
    let (computer, stored) = (Computer::new(), include_str!("../fixtures/v1/ladder.txt"));
    let first = stored.lines().next().unwrap();
    computer.stored.borrow_mut().insert(KEY.into(), format!("{first}\n"));
    let mut tab = Tab::open(&computer, "#/games");
    let backup = serde_json::json!({ "cloister-backup": 1, "stored": { KEY: stored } });
    tab.act(GamesAction::Restore(backup.to_string().into()));
    assert_eq!(computer.stored.borrow()[KEY], stored);
    let ladder = ladder(&mut tab);
    assert_eq!(
        Rules::ALL.iter().map(|&rules| ladder.next_level(rules).number()).collect::<Vec<_>>(),
        [2, 1, 1, 3]
    );
}

#[test]
fn a_gallery_stores_none_of_it() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "#/rithmomachia?rules=modern&victory=corpore-1&kiosk=60");
    tab.act(BattleAction::ChooseCoach(Coach::Find));
    tab.play("h3-g5");
    assert!(tab.battle().record.is_over() && computer.stored.borrow().is_empty());
}

#[test]
fn a_game_counts_once_at_its_best_however_often_its_end_is_taken_back() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "#/rithmomachia?rules=modern&victory=corpore-1");
    tab.play("h3-g5");
    let won = computer.games();
    for _ in 0..2 {
        tab.act(BattleAction::Undo);
        tab = Tab::open(&computer, &tab.model.address.to_string());
        tab.play("h3-g5");
        assert_eq!((&computer.games(), &*tab.notices()), (&won, ""));
    }
    tab.act(BattleAction::Undo);
    tab.act(BattleAction::Resign);
    assert!(computer.games().len() == 2 && computer.games().contains(&won[0]));
    let ladder = ladder(&mut tab);
    let count = |verdict| ladder.count(Rules::MODERN, Level::ALL[0], verdict);
    assert_eq!([Verdict::Won, Verdict::Lost].map(count), [1, 0]);
}
