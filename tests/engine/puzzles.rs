use std::collections::{BTreeMap, BTreeSet};

use cloister::engine::proof::{Challenge, Goal};
use cloister::engine::{Reason, Settings, hint_reason, think};
use cloister::rithmomachia::Turn;
use serde_json::Value;

use crate::engine::{game, game_of, json_lines};

const PUZZLES: &str = "static/puzzles.jsonl";

fn all_puzzles() -> Vec<Value> {
    let further = ["static/puzzles-fulke.jsonl", "static/puzzles-modern.jsonl"];
    [PUZZLES].into_iter().chain(further).flat_map(json_lines).collect()
}

fn challenge(puzzle: &Value) -> Challenge {
    let goal = Goal::from_id(puzzle["goal"].as_str().unwrap()).unwrap();
    Challenge { goal, within: puzzle["within"].as_u64().unwrap() as u8 }
}

fn solution(puzzle: &Value) -> Vec<Turn> {
    puzzle["solution"].as_str().unwrap().split(' ').map(|turn| turn.parse().unwrap()).collect()
}

#[test]
fn every_solution_is_proved_and_its_first_turn_is_the_only_one() {
    for puzzle in all_puzzles() {
        let (mut game, challenge, turns) =
            (game_of(&puzzle), challenge(&puzzle), solution(&puzzle));
        let solver = game.position().to_play();
        assert_eq!(challenge.solutions(&game).collect::<Vec<_>>(), turns[..1], "{puzzle}");
        for turn in turns {
            assert!(!challenge.is_solved(&game));
            assert!(game.position().to_play() != solver || challenge.accepts(&game, turn));
            game.play(turn).unwrap();
        }
        assert!(challenge.is_solved(&game), "{puzzle}");
    }
}

#[test]
fn the_engine_solves_every_puzzle() {
    for puzzle in all_puzzles() {
        let (game, challenge) = (game_of(&puzzle), challenge(&puzzle));
        let reply = think(&game, &Settings { depth: 5, ..Settings::default() }, &|| 0.0).unwrap();
        assert_eq!(reply.turn, solution(&puzzle)[0], "{puzzle}");
        if challenge.goal == Goal::Win {
            assert_eq!(reply.forced(), Some(challenge.within.into()), "{puzzle}");
        }
    }
}

#[test]
fn every_solution_has_a_reason_that_bears_on_the_result() {
    for puzzle in all_puzzles() {
        let mut game = game_of(&puzzle);
        let solver = game.position().to_play();
        for turn in solution(&puzzle) {
            let reason = hint_reason(&game, turn);
            let idle =
                matches!(reason, Reason::Regroups | Reason::Advances | Reason::Approaches(_));
            assert!(!idle || game.position().to_play() != solver, "{turn}, {reason:?}: {puzzle}");
            game.play(turn).unwrap();
        }
    }
}

#[test]
fn each_theme_has_enough_puzzles_of_each_grade() {
    let puzzles = json_lines(PUZZLES);
    let mut buckets = BTreeMap::<_, usize>::new();
    for puzzle in &puzzles {
        *buckets.entry((puzzle["theme"].to_string(), puzzle["grade"].as_u64())).or_default() += 1;
    }
    assert!(buckets.len() == 8 * 3 && buckets.values().all(|&count| count >= 3), "{buckets:?}");
    let of_theme = |theme| puzzles.iter().filter(|puzzle| &puzzle["theme"] == theme).count();
    assert!(puzzles.len() >= 120 && puzzles.iter().all(|puzzle| of_theme(&puzzle["theme"]) >= 10));
}

#[test]
fn each_further_set_has_thirty_puzzles_and_no_id_recurs() {
    let puzzles = all_puzzles();
    for rules in ["fulke", "modern"] {
        assert!(puzzles.iter().filter(|puzzle| puzzle["rules"] == rules).count() >= 30, "{rules}");
    }
    let ids: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle["id"].as_str().unwrap()).collect();
    assert_eq!(ids.len(), puzzles.len());
}

#[test]
fn an_equally_good_turn_is_accepted_and_a_wrong_one_is_refuted() {
    let hold = Challenge { goal: Goal::Hold, within: 2 };
    let mut game = game("corpore-1", "S45g2,C2a1/C5g13/-/-/even", "");
    let accepted =
        ["g2-c2", "g2-g6", "a1-a2", "a1-a3"].map(|t| hold.accepts(&game, t.parse().unwrap()));
    assert_eq!(accepted, [true, true, false, false]);
    game.play("a1-a2".parse().unwrap()).unwrap();
    assert_eq!(hold.reply(&game), "g13-g12xg2".parse().ok());
}
