//! What the review of a game says and shows.

use std::rc::Rc;

use cloister::engine::{Level, Reply, Task, answer, request};
use cloister::learn::Lesson;
use cloister::model::pages::study::Reviewer;
use cloister::model::{Action, DrillAction, GamesAction, Input, Page, StudyAction};
use cloister::record::Glyph;
use cloister::review::Slip;
use cloister::rithmomachia::{Game, Rules, Step, Turn};
use cloister::route::Address;

use crate::model::tab::{Computer, Tab};

fn reviewing(victory: &str, position: &str, turns: &str) -> Tab {
    let address = format!("rithmomachia?opponent=human&victory={victory}&position={position}");
    let mut tab = Tab::open(&Computer::new(), &address);
    tab.play(turns);
    let review = format!("review?game={}", tab.battle().save_file.id);
    tab.act(Action::Go(Address::parse(&review).route));
    tab
}

fn reviewed(victory: &str, position: &str, turns: &str) -> Tab {
    let mut tab = reviewing(victory, position, turns);
    tab.wait();
    tab
}

fn reviewer(tab: &Tab) -> &Rc<Reviewer> {
    tab.study().reviewer.as_ref().expect("there is a review")
}

fn verdict_on(tab: &mut Tab, number: usize) -> String {
    tab.act(StudyAction::View(number));
    tab.study().verdict().expect("the turn is a slip").plain()
}

fn attempt(tab: &mut Tab, turn: &str) -> String {
    tab.act(StudyAction::Input(Input::Typed(turn.into())));
    tab.wait();
    tab.status()
}

fn step(turn: &str) -> Option<Step> {
    turn.parse::<Turn>().unwrap().step()
}

#[test]
fn a_move_that_was_right_is_not_suggested_in_its_own_place() {
    let mut tab = reviewed("corpore-1", "C8d7,S45g2/T16d11,C5g13/-/-/even", "d7-d8 g13-g12xg2");
    assert_eq!(reviewer(&tab).slips, [(1, Slip::MissedWin)]);
    assert_eq!(verdict_on(&mut tab, 1), "There was a way to win here.");
    tab.act(StudyAction::TryAgain);
    assert_eq!(tab.study().scene().arrow, None);
    tab.act(StudyAction::Reveal);
    assert_eq!(
        tab.study().verdict().unwrap().plain(),
        "The move was right. Then attack d11. It takes the 16 by assault: 8 × 2 = 16."
    );
}

#[test]
fn a_blunder_is_shown_with_the_turn_played_and_the_answer() {
    let mut tab = reviewed("corpore-1", "S45g2,C2a1/C5g13/-/-/even", "a1-a2 g13-g12xg2");
    assert_eq!(reviewer(&tab).slips, [(1, Slip::Blunder)]);
    assert!(
        verdict_on(&mut tab, 1).starts_with("That lets the 45 be attacked by assault: 5 × 9 = 45.")
    );
    let scene = tab.study().scene();
    assert_eq!((scene.last, scene.reply), (step("a1-a2"), step("g13-g12")));
    assert!(scene.position.piece_at("a2".parse().unwrap()).is_some() && scene.proof.is_some());
}

#[test]
fn a_triumph_that_a_turn_allowed_is_named() {
    // The 2 on b1 keeps Odd's prisoner out of the row 12, 20, 28.
    let position = "C2b1,C8a2,C6b3,C4c2,T25d1/T12a1,S28c1,C7h16/-/T20/even";
    let mut tab = reviewed("magna", position, "b1-b2 triumph");
    let summary = reviewer(&tab).summary().plain();
    assert!(summary.ends_with("Odd won by a triumph with 12, 20 and 28."), "{summary}");
    assert!(verdict_on(&mut tab, 1).starts_with("That lets Odd triumph with 12, 20 and 28."));
    assert!(tab.study().scene().row.is_some());
    assert_eq!(tab.study().lesson(), Some(Lesson::Triumph));
}

#[test]
fn every_blunder_in_games_of_the_weakest_level_has_a_reason() {
    let position = "T20c6,C8d7,C4e7,S45g4,C6f6/T16d12,C5g13,C3c11,T12e12,C9f11/C7/C2/even";
    let mut blunders = 0;
    for (seed, victory) in (1..=6).zip(["corpore-3", "magna"].into_iter().cycle()) {
        let (won_by, start) = (victory.parse().unwrap(), position.parse().unwrap());
        let mut game = Game::new(Rules::default(), won_by, start).unwrap();
        while game.outcome().is_none() && game.turns().len() < 40 {
            let task = Task::Play { level: Level::ALL[0], seed };
            let reply: Reply = answer(&request(&game, task), true, &|| 0.0).parse().unwrap();
            game.play(reply.turn).unwrap();
        }
        let turns: Vec<String> = game.turns().iter().map(Turn::to_string).collect();
        let mut tab = reviewed(victory, position, &turns.join(" "));
        for (number, slip) in reviewer(&tab).slips.clone() {
            let advice = verdict_on(&mut tab, number);
            println!("{seed} {number} {} {advice}", tab.status());
            if slip == Slip::Blunder {
                let reasons =
                    ["That lets", "can answer", "force a win", "clearly worse", "win", "draw"];
                assert!(reasons.iter().any(|reason| advice.contains(reason)), "{advice}");
                blunders += 1;
            }
        }
    }
    assert!(blunders >= 5, "only {blunders} blunders");
}

#[test]
fn a_long_review_is_drawn_no_more_often_than_a_short_one() {
    let (_, turns) = include_str!("../fixtures/long-battle.txt").split_once("\n\n").unwrap();
    let drawings = |count| {
        let turns: Vec<&str> = turns.split_whitespace().take(count).collect();
        let mut tab = reviewing("praestantissima", "start", &turns.join(" "));
        let mut drawn = vec![reviewer(&tab).clone()];
        for _ in 0..=count {
            let reply = Reply { turn: Turn::Pay, score: 0, depth: 1, nodes: 1, lines: Vec::new() };
            tab.act(StudyAction::Answered(Some(reply)));
            drawn.push(reviewer(&tab).clone());
        }
        assert_eq!(reviewer(&tab).review.analysed(), count + 1);
        drawn.dedup_by(|later, earlier| Rc::ptr_eq(later, earlier));
        drawn.len()
    };
    assert_eq!(drawings(500), drawings(50));
}

const MISSED: &str = "C8d7,C2a1,S45h2/T16d11,C3h16,C7a16/-/-/even";

#[test]
fn a_second_try_is_judged_and_the_better_turn_joins_the_tree() {
    let mut tab = reviewed("corpore-3", MISSED, "a1-a2 d11-g11");
    verdict_on(&mut tab, 1);
    let study = tab.study();
    assert_eq!(study.record.tree[study.at].annotation.glyph, Some(Glyph::Mistake));
    assert_eq!(
        (study.lesson(), study.save_file.id.starts_with("study")),
        (Some(Lesson::Assault), true)
    );
    tab.act(StudyAction::UseEngine(true));
    tab.wait();
    tab.act(StudyAction::TryAgain);
    assert!(tab.study().shown_analysis().is_none());
    assert!(attempt(&mut tab, "a1-a2").starts_with("That is the turn from the game"));
    assert!(attempt(&mut tab, "d7-d6").starts_with("There is a better turn than d7-d6"));
    assert_eq!((tab.study().record.size(), tab.study().game.turns().len()), (2, 0));
    assert!(attempt(&mut tab, "d7-d8xd11").starts_with("Right!"));
    assert_eq!(tab.study().record.variations(), 1);
}

#[test]
fn a_turn_as_good_as_the_engines_is_right_too() {
    for escape in ["g2-c2", "a1-b1"] {
        let mut tab = reviewed("corpore-1", "S45g2,C2a1,C4f5/C5g13/-/-/even", "a1-a2 g13-g12xg2");
        verdict_on(&mut tab, 1);
        tab.act(StudyAction::TryAgain);
        assert_eq!(attempt(&mut tab, escape).starts_with("Right!"), escape == "g2-c2");
        if escape == "a1-b1" {
            assert!(attempt(&mut tab, "f5-g5").starts_with("Right!"), "{}", tab.status());
        }
    }
}

fn due(computer: &Rc<Computer>) -> usize {
    let mut tab = Tab::open(computer, "puzzles");
    tab.wait();
    let Page::Puzzles(syllabus) = &tab.model.page else { panic!("not at the puzzles") };
    syllabus.due
}

fn solve(tab: &mut Tab, turn: &str) -> String {
    tab.act(DrillAction::Retry);
    tab.act(DrillAction::Input(Input::Typed(turn.into())));
    tab.status()
}

#[test]
fn a_missed_capture_comes_back_until_it_is_found_at_the_first_try() {
    let computer = Computer::new();
    let mut game = Tab::open(
        &computer,
        &format!("rithmomachia?opponent=human&victory=corpore-3&position={MISSED}"),
    );
    game.play("a1-a2 d11-g11");
    let review =
        || Tab::open(&computer, &format!("review?game={}", game.battle().save_file.id)).wait();
    review();
    assert_eq!((due(&computer), computer.games().len()), (1, 1));
    let mut tab = Tab::open(&computer, "puzzles/practice");
    assert!(solve(&mut tab, "a1-a2").starts_with("Not"), "{}", tab.status());
    assert!(solve(&mut tab, "d7-d8xd11").starts_with("Well done"), "{}", tab.status());
    assert_eq!(due(&computer), 1);
    solve(&mut Tab::open(&computer, "puzzles/practice"), "d7-d8xd11");
    review();
    assert_eq!(due(&computer), 0);
    let mut empty = Tab::open(&computer, "puzzles/practice");
    empty.wait();
    assert!(
        empty.notices().contains("nothing to practise")
            && empty.model.address.to_string() == "#/puzzles"
    );
}

#[test]
fn a_failed_puzzle_comes_back_and_practice_is_merged_from_a_backup() {
    let computer = Computer::new();
    let mut tab = Tab::open(&computer, "daily");
    tab.wait();
    let Page::Drill(drill) = &tab.model.page else { panic!("not at a puzzle") };
    let failed = drill.attempt.clone();
    let wrong =
        failed.game.legal_turns().into_iter().find(|&turn| failed.clone().play(turn).is_err());
    solve(&mut tab, &wrong.unwrap().to_string());
    let practice = Tab::open(&computer, "puzzles/practice");
    assert!(matches!(&practice.model.page, Page::Drill(drill) if drill.attempt == failed));

    let stored = include_str!("../fixtures/practice-1/practice.txt");
    let backup =
        serde_json::json!({ "cloister-backup": 1, "stored": { "cloister:practice:1": stored } });
    Tab::open(&computer, "games").act(GamesAction::Restore(backup.to_string().into()));
    assert_eq!(due(&computer), 2);
}
