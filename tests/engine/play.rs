use std::collections::HashSet;

use cloister::engine::baseline::{plain_choice, plain_turns};
use cloister::engine::proof::{Challenge, Goal};
use cloister::engine::{
    Level, PRISONER, Reason, Reply, Settings, Task, answer, hint_reason, request, think,
};
use cloister::rithmomachia::{Game, Position, Rules, Setup, Side, Step, Turn, Victory};

use crate::engine::{game, game_of, json_lines, random_game};

fn reply(game: &Game, settings: Settings) -> Reply {
    think(game, &settings, &|| 0.0).unwrap()
}

fn to_depth(depth: u8) -> Settings {
    Settings { depth, ..Settings::default() }
}

#[test]
fn only_legal_turns_are_played() {
    for seed in 0..32 {
        for game in random_game(seed).step_by(13) {
            let level = Level::ALL[game.turns().len() % 3];
            let turn = reply(&game, level.settings(seed)).turn;
            assert!(game.legal_turns().contains(&turn), "{turn} in {}", game.position());
        }
    }
}

#[test]
fn forced_results_agree_with_an_exhaustive_search() {
    let (mut wins, mut escapes) = (0, 0);
    for game in (0..10).flat_map(|seed| {
        random_game(seed * 3).skip(20).step_by(7).take(if seed < 6 { 40 } else { 8 })
    }) {
        let mut bare = Setup { prisoners: vec![], ..Setup::from(game.position()) };
        bare.pieces.retain(|(_, piece)| !piece.is_turned());
        let victory = Victory::Corpore { count: 1 };
        let game = Game::new(game.rules(), victory, bare.try_into().unwrap()).unwrap();
        let reply = reply(&game, to_depth(4));
        let win = Challenge { goal: Goal::Win, within: 3 };
        let hold = Challenge { goal: Goal::Hold, within: 4 };
        if win.solutions(&game).next().is_some() {
            wins += 1;
            assert!(win.accepts(&game, reply.turn), "{reply} in {}", game.position());
            assert!(matches!(reply.forced(), Some(1..=3)));
        } else if hold.solutions(&game).next().is_some() {
            escapes += usize::from(game.legal_turns().iter().any(|&t| !hold.accepts(&game, t)));
            assert!(hold.accepts(&game, reply.turn), "{reply} in {}", game.position());
            assert!(!matches!(reply.forced(), Some(-4..=3)));
        } else {
            assert!(matches!(reply.forced(), Some(-4..=-1)), "{reply} in {}", game.position());
        }
    }
    assert!(wins >= 20 && escapes >= 20, "{wins} wins, {escapes} escapes");
}

#[test]
fn the_plain_generator_finds_the_same_turns() {
    for game in (0..16).flat_map(random_game) {
        let plain = plain_turns(game.position(), game.rules(), game.victory());
        assert_eq!(plain.len(), game.legal_turns().len());
        assert_eq!(HashSet::<Turn>::from_iter(plain), HashSet::from_iter(game.legal_turns()));
    }
}

#[test]
fn the_plain_player_takes_what_hangs() {
    let game = game("corpore-4", "S45g2,C2a1/C5g13/-/-/odd", "");
    assert_eq!(plain_choice(&game, &game.legal_turns()), "g13-g12xg2".parse().ok());
}

#[test]
fn only_the_lowest_levels_overlook_a_long_assault() {
    let game = game("corpore-1", "S45g2/C5g13/-/-/odd", "");
    let sees = Level::ALL.map(|level| reply(&game, level.settings(0)).turn.victim().is_some());
    assert_eq!(sees, [false, false, true, true, true]);
}

#[test]
fn the_lowest_levels_overlook_the_harder_operations() {
    for (position, expected) in [
        ("T6d7,C6c10/T12d9/-/-/even", [true, true, true]),
        ("T9d7,C2c10/C7d9/-/-/even", [false, true, true]),
        ("C4e8,T20d11/C5d9/-/-/even", [false, false, true]),
    ] {
        let game =
            Game::new(Rules::FULKE, Victory::Corpore { count: 1 }, position.parse().unwrap())
                .unwrap();
        let takes =
            |level: usize| reply(&game, Level::ALL[level].settings(0)).turn.victim().is_some();
        assert_eq!([0, 1, 2].map(takes), expected, "{position}");
    }
}

#[test]
fn lapses_leave_a_piece_to_be_taken() {
    // The 3 can step down and take the 6 over two empty squares.
    let game = game("corpore-1", "C6a9,S289h1/C3a13/-/-/even", "");
    let hold = Challenge { goal: Goal::Hold, within: 2 };
    let blunders = |level: Level| {
        let settings = |seed| Settings { nodes: 1_000, ..level.settings(seed) };
        (0..200).filter(|&seed| !hold.accepts(&game, reply(&game, settings(seed)).turn)).count()
    };
    let [first, .., fifth] = Level::ALL.map(blunders);
    assert!((10..100).contains(&first) && fifth == 0, "{first} and {fifth} of 200");
}

#[test]
fn level_one_varies_its_games_and_does_not_shuffle() {
    let (mut openings, mut shuffles) = (HashSet::new(), Vec::new());
    for seed in 0..40 {
        let mut game =
            Game::new(Rules::default(), Victory::USUAL[seed % 8], Position::start()).unwrap();
        while game.outcome().is_none() && game.turns().len() < 200 {
            let turn = reply(&game, Level::ALL[0].settings(seed as u64)).turn;
            if let [.., Turn::Move(Step { from, to }), Turn::Move(_)] = *game.turns()
                && turn == Turn::Move(Step { from: to, to: from })
            {
                let reason = hint_reason(&game, turn);
                if matches!(reason, Reason::Approaches(_) | Reason::Advances | Reason::Regroups) {
                    shuffles.push((seed, game.turns().len(), reason));
                }
            }
            game.play(turn).unwrap();
        }
        openings.insert(game.turns()[..6].to_vec());
    }
    assert_eq!(shuffles, []);
    assert!(openings.len() >= 36);
}

#[test]
fn a_lost_game_is_saved_by_repetition() {
    let position = "C2a1/C3h16,S361h12,S225g12,C5a16/-/C4,C6,C8/even";
    let game = game("corpore-4", position, "a1-a2 h16-h15 a2-a1 h15-h16 a1-a2 h16-h15 a2-a1");
    assert_ne!(reply(&game, to_depth(3)).turn.to_string(), "h15-h16");
    let mut game = game;
    game.undo();
    let saved = reply(&game, to_depth(3));
    assert_eq!(saved.turn.to_string(), "a2-a1");
    assert!(saved.score > -PRISONER);
}

/// From games lost to the plain player: each has the turn that lost, or the end that went unseen.
#[test]
fn a_triumph_is_seen_from_afar() {
    for case in json_lines("tests/engine/lost.jsonl") {
        let nodes = case["nodes"].as_u64().unwrap();
        let reply = reply(&game_of(&case), Settings { nodes, ..Settings::default() });
        assert_ne!(case["blunder"], reply.turn.to_string());
        assert_eq!(reply.forced().map(i64::from), case["forced"].as_i64(), "{reply} in {case}");
    }
}

/// From a game in which it waited until it was walled in, and lost.
#[test]
fn a_plan_that_needs_no_more_prisoners_is_carried_out() {
    let even = "S289a1,S169b1,S81c1,S25h1,S153a2,P91b2,T49c2,T42d2,T20e2,T25f2,S45g2,S15h2,T9h3,\
                C64c4,C4f4,C6e5,C16f5,T81a6,T72b6,C36d6,C8f6,T6g6,C2e7,C4e11";
    let odd = "S28a7,S66b7,C5d7,S49a8,S121b8,T16d8,C7e8,C9f8,T90g8,T100h8,S120g11,P190h11,S361h12,\
               C3c13,C9c14,C25d14,C49e14,C81f14,T36c15,T30d15,T56e15,T64f15,S225g16";
    let mut game = game("magna", &format!("{even}/{odd}/T12/-/even"), "");
    while game.outcome().is_none() && game.turns().len() < 30 {
        let turn = match game.position().to_play() {
            Side::Even => reply(&game, Settings { nodes: 5_000, ..Settings::default() }).turn,
            Side::Odd => plain_choice(&game, &game.legal_turns()).unwrap(),
        };
        game.play(turn).unwrap();
    }
    assert_eq!(game.outcome().and_then(|end| end.winner()), Some(Side::Even), "{game:?}");
}

/// A review compares the scores of one turn and the next.
#[test]
fn both_sides_agree_in_the_analysis_of_a_march() {
    let mut game = game("magna", "C4b2,C8g2,P91a1/S49a16,S361h16,C81d16/T16/-/even", "");
    let scores = [(); 4].map(|()| {
        let request = request(&game, Task::Analyse { nodes: 10_000 });
        let reply: Reply = answer(&request, false, &|| 0.0).parse().unwrap();
        game.play(reply.turn).unwrap();
        reply.score
    });
    assert!(scores.windows(2).all(|pair| (pair[0] + pair[1]).abs() < PRISONER / 4), "{scores:?}");
}

#[test]
fn the_clock_stops_a_search_but_leaves_a_turn() {
    let (game, now) = (Game::default(), std::cell::Cell::new(0.0));
    let settings = Settings { millis: Some(10), ..Settings::default() };
    let reply = think(&game, &settings, &|| now.replace(now.get() + 4.0)).unwrap();
    assert!(reply.nodes < 5_000 && game.legal_turns().contains(&reply.turn));
}

#[test]
fn every_victory_is_won_against_a_player_who_takes_any_turn() {
    let terms =
        |rules, most| Victory::USUAL.into_iter().take(most).map(move |victory| (rules, victory));
    let sets = [(Rules::SMITH_EATON, 8), (Rules::FULKE, 6), (Rules::MODERN, 8)];
    for (rules, victory) in sets.into_iter().flat_map(|(rules, most)| terms(rules, most)) {
        let mut game = Game::new(rules, victory, Position::forward()).unwrap();
        while game.outcome().is_none() {
            let turns = game.legal_turns();
            let turn = match game.position().to_play() {
                Side::Odd => reply(&game, Settings { nodes: 3_000, ..Settings::default() }).turn,
                Side::Even => turns[game.turns().len() * 7919 % turns.len()],
            };
            game.play(turn).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(Side::Odd), "{rules} {victory}");
    }
}
