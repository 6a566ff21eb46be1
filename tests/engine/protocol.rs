use std::collections::HashSet;

use cloister::engine::{
    Level, NoReply, Reply, Request, Settings, Task, answer, answer_json, request, think,
};
use cloister::rithmomachia::{Game, Position, Rules, Victory};
use serde_json::json;

use crate::engine::{game, json_lines};

const ANALYSE: Task = Task::Analyse { nodes: 2_000 };

fn ask(request: &str) -> Result<Reply, String> {
    answer(request, false, &|| 0.0).parse::<Reply>().map_err(|error| error.0)
}

/// After a change of play, renew the file with `cloister bench --requests --nodes 20000`.
#[test]
fn a_fixed_node_count_gives_the_recorded_replies() {
    for case in json_lines("tests/engine/fixed_nodes.jsonl") {
        assert_eq!(answer(case["request"].as_str().unwrap(), false, &|| 0.0), case["reply"]);
    }
}

#[test]
fn a_request_carries_the_plain_moves_since_the_last_capture() {
    let position = "S45g2,C2a1/C5g13/-/-/odd";
    let game = game("corpore-4", position, "g13-g12xg2 a1-a2 g12-g11 a2-a1");
    assert_eq!(
        request(&game, Task::Play { level: Level::ALL[1], seed: 7 }),
        "play 2 7 smith-eaton corpore-4 C2a1/C5g12/-/S45/even a1-a2 g12-g11 a2-a1"
    );
    let direct = think(&game, &Settings { nodes: 2_000, ..Settings::default() }, &|| 0.0);
    assert_eq!(ask(&request(&game, ANALYSE)).ok(), direct);
}

#[test]
fn a_finished_game_gets_no_turn() {
    let triumph = game("magna", "C4b9,C8c9/S28a16/T16/-/even", "triumph");
    let victory = game("corpore-1", "S45g2,C2a1/C5g13/-/-/odd", "g13-g12xg2");
    let draw = game("magna", "start", &"f4-f5 f13-f12 f5-f4 f12-f13 ".repeat(2));
    for game in [triumph, victory, draw] {
        assert_eq!(ask(&request(&game, ANALYSE)), Err("the game is over".into()));
    }
}

#[test]
fn a_damaged_request_is_refused_or_answered() {
    let whole = request(&game("lite-160-8", "C2a1,C4b1/C3h16/-/-/even", "a1-a2"), ANALYSE);
    for cut in 0..whole.len() {
        let _ = ask(&format!("{}é{}", &whole[..cut], &whole[cut + 1..]));
        let _ = ask(&whole[..cut]);
    }
    for bad in ["", "play 6 0 smith-eaton magna start", "analyse 9 smith-eaton magna start a1-a2"] {
        assert_eq!(ask(bad), Err("the request cannot be read".into()));
    }
    assert!(ask("analyse 0 smith-eaton magna start").is_ok());
}

#[test]
fn a_search_on_the_main_thread_is_short() {
    let task = Task::Play { level: Level::ALL[4], seed: 1 };
    let reply: Reply = answer(&request(&Game::default(), task), true, &|| 0.0).parse().unwrap();
    assert!(reply.nodes <= 30_000);
}

fn ask_worker(json: &str) -> Result<Reply, NoReply> {
    serde_json::from_str(&answer_json(json, false, &|| 0.0)).unwrap()
}

#[test]
fn a_request_and_its_reply_go_through_json_unchanged() {
    let game = game("corpore-4", "S45g2,C2a1/C5g13/-/-/odd", "g13-g12xg2 a1-a2");
    let play = Task::Play { level: Level::ALL[1], seed: u64::MAX };
    assert_eq!(
        serde_json::to_value(Request::new(&game, play)).unwrap(),
        json!({
            "task": { "play": { "level": 2, "seed": u64::MAX } },
            "rules": "smith-eaton",
            "victory": "corpore-4",
            "position": "C2a1/C5g12/-/S45/even",
            "turns": ["a1-a2"],
        })
    );
    for task in [play, ANALYSE] {
        let sent = Request::new(&game, task);
        let json = serde_json::to_string(&sent).unwrap();
        assert_eq!(serde_json::from_str::<Request>(&json).unwrap(), sent);
        assert_eq!(ask_worker(&json).unwrap(), ask(&request(&game, task)).unwrap());
    }
}

#[test]
fn damaged_json_is_refused() {
    let game = game("magna", "start", "f4-f5");
    let task = Task::Play { level: Level::ALL[0], seed: 7 };
    let whole = serde_json::to_string(&Request::new(&game, task)).unwrap();
    let cut = (0..whole.len()).map(|end| whole[..end].to_owned());
    let changes =
        [(":1,", ":6,"), (":7", ":-7"), ("magna", "minor"), ("turns", "moves"), ("f4-f5", "f4-f9")];
    let changed = changes.map(|(good, bad)| whole.replace(good, bad));
    for bad in cut.chain(changed).chain([request(&game, task)]) {
        assert_eq!(ask_worker(&bad), Err(NoReply("the request cannot be read".into())), "{bad}");
    }
}

#[test]
fn three_lines_are_legal_distinct_and_in_order_under_every_set() {
    for &rules in Rules::ALL {
        let game = Game::new(rules, Victory::default(), Position::forward()).unwrap();
        let reply =
            Request::new(&game, Task::Lines { nodes: 30_000 }).answer(false, &|| 0.0).unwrap();
        let firsts: HashSet<_> = reply.lines.iter().map(|line| line.turns()[0]).collect();
        assert_eq!(
            (firsts.len(), reply.lines[0].turns()[0], reply.lines[0].score),
            (3, reply.turn, reply.score)
        );
        assert!(
            reply.lines.is_sorted_by_key(|line| -line.score) && reply.lines[0].turns().len() > 1
        );
        for line in &reply.lines {
            let mut played = game.clone();
            line.turns().into_iter().for_each(|turn| played.play(turn).unwrap());
        }
    }
}
