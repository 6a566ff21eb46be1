use cloister::engine::{Reason, Reply, Settings, accepts_draw, hint_reason, think};
use cloister::rithmomachia::{Game, Side};

use crate::engine::{game, random_game};

#[test]
fn hints_name_the_chief_merit_of_a_turn() {
    for (victory, position, turn, expected) in [
        ("corpore-1", "S45g2,C2a1/C5g13/-/-/odd", "g13-g12xg2", "Wins"),
        ("corpore-4", "S45g2,C2a1/C5g13/-/-/odd", "g13-g12xg2", "Captures("),
        ("corpore-4", "C6g6/T64f13,P190h13/-/-/even", "g6-h6xh13=f13", "Demands("),
        ("corpore-4", "C6h6/T64f13,P190h13/-/-/odd/f13", "pay", "CheaperLoss"),
        ("corpore-4", "S45g2/C5g13/-/-/even", "g2-c2", "Escapes(even S45)"),
        ("corpore-4", "S45g2/C5g14/-/-/odd", "g14-g13", "Threatens(even S45)"),
        ("corpore-4", "S45g2/C5g16/-/-/odd", "g16-g15", "Approaches(even S45)"),
        ("corpore-4", "C2a1/C3h16/-/-/even", "a1-a2", "Advances"),
        ("corpore-4", "C2a1/C3h16/-/-/even", "a1-b1", "Regroups"),
        (
            "corpore-1",
            "T81a5,C64d5,C8c6,C4d6,C4h6,S169b7,C16e7/T16a6,C5b8,S28a9,S49a10,C9d10/-/-/odd",
            "a9-e9",
            "Parries(",
        ),
        ("magna", "C4b8,C8c9/S361h16/T16/-/even", "b8-b9", "PreparesTriumph"),
        ("magna", "C4b9,C8c9/C3d10/T16/-/odd", "d10-d9", "StopsTriumph"),
    ] {
        let reason = hint_reason(&game(victory, position, ""), turn.parse().unwrap());
        assert!(format!("{reason:?}").starts_with(expected), "{turn} in {position}: {reason:?}");
    }
}

#[test]
fn every_attack_is_explained_by_its_arithmetic() {
    for game in (0..8).flat_map(|seed| random_game(seed).step_by(19)) {
        for turn in game.legal_turns() {
            match hint_reason(&game, turn) {
                Reason::Captures(capture) | Reason::Demands(capture) => {
                    assert_eq!(Some(capture.victim), turn.victim());
                }
                reason => assert!(reason == Reason::Wins || turn.victim().is_none()),
            }
        }
    }
}

#[test]
fn a_draw_is_taken_only_by_the_side_that_is_losing() {
    let analyse = |game: &Game| -> Reply {
        think(game, &Settings { nodes: 5_000, ..Settings::default() }, &|| 0.0).unwrap()
    };
    let (level, lost) = (Game::default(), game("corpore-1", "S45g2/C5g13/-/-/odd", ""));
    assert_eq!(Side::ALL.map(|side| accepts_draw(&level, side, &analyse(&level))), [false, false]);
    assert_eq!(Side::ALL.map(|side| accepts_draw(&lost, side, &analyse(&lost))), [true, false]);
}
