//! What the review of a game says and shows.

use std::rc::Rc;

use cloister::engine::{Level, Reply, Task, answer, request};
use cloister::model::pages::review::Reviewer;
use cloister::model::{Action, Page, ReviewAction};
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
    let Page::Review(page) = &tab.model.page else { panic!("not at a review") };
    &page.reviewer
}

fn advice_on(tab: &mut Tab, number: usize) -> String {
    tab.act(ReviewAction::Show(number));
    reviewer(tab).advice().expect("the turn is a slip").plain()
}

fn step(turn: &str) -> Option<Step> {
    turn.parse::<Turn>().unwrap().step()
}

#[test]
fn a_move_that_was_right_is_not_suggested_in_its_own_place() {
    let mut tab = reviewed("corpore-1", "C8d7,S45g2/T16d11,C5g13/-/-/even", "d7-d8 g13-g12xg2");
    assert_eq!(reviewer(&tab).slips, [(1, Slip::MissedWin)]);
    assert_eq!(
        advice_on(&mut tab, 1),
        "The move was right. Then attack d11. It takes the 16 by assault: 8 × 2 = 16."
    );
}

#[test]
fn a_blunder_is_shown_with_the_turn_played_and_the_answer() {
    let mut tab = reviewed("corpore-1", "S45g2,C2a1/C5g13/-/-/even", "a1-a2 g13-g12xg2");
    assert_eq!(reviewer(&tab).slips, [(1, Slip::Blunder)]);
    assert!(
        advice_on(&mut tab, 1).starts_with("That lets the 45 be attacked by assault: 5 × 9 = 45.")
    );
    let scene = reviewer(&tab).scene();
    assert_eq!((scene.last, scene.slide), (step("a1-a2"), step("g13-g12")));
    assert!(scene.position.piece_at("a2".parse().unwrap()).is_some() && scene.proof.is_some());
}

#[test]
fn a_triumph_that_a_turn_allowed_is_named() {
    // The 2 on b1 keeps Odd's prisoner out of the row 12, 20, 28.
    let position = "C2b1,C8a2,C6b3,C4c2,T25d1/T12a1,S28c1,C7h16/-/T20/even";
    let mut tab = reviewed("magna", position, "b1-b2 triumph");
    let summary = reviewer(&tab).summary().plain();
    assert!(summary.ends_with("Odd won by a triumph with 12, 20 and 28."), "{summary}");
    assert!(advice_on(&mut tab, 1).starts_with("That lets Odd triumph with 12, 20 and 28."));
    assert!(reviewer(&tab).scene().triumph.is_some());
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
            let advice = advice_on(&mut tab, number);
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
            tab.act(ReviewAction::Analysed(Some(reply)));
            drawn.push(reviewer(&tab).clone());
        }
        assert_eq!(reviewer(&tab).review.analysed(), count + 1);
        drawn.dedup_by(|later, earlier| Rc::ptr_eq(later, earlier));
        drawn.len()
    };
    assert_eq!(drawings(500), drawings(50));
}
