//! What a board is given to draw and to say, under the rules whose pyramids lose layers.

use cloister::rithmomachia::*;
use cloister::text::{Language, Phrase, Who, battle, catalog};

fn game(rules: &str, victory: &str, position: &str) -> Result<Game, SetupError> {
    Game::new(rules.parse().unwrap(), victory.parse().unwrap(), position.parse().unwrap())
}

fn english(phrase: Phrase) -> String {
    catalog::add(Language::ENGLISH, Language::ENGLISH.read_source().unwrap());
    phrase.plain()
}

#[test]
fn a_turn_is_told_with_each_capture_in_order() {
    for (rules, position, turn, told) in [
        (
            "fulke",
            "C2d9/S28d6,T30b9/-/-/odd",
            "b9-d9xd9",
            "ambush: 30 − 28 = 2. It is turned over, and fights for Odd from d16.",
        ),
        ("fulke", "C4e8,T20d11/C5d9/-/-/even", "d11-d9xd9", "took the 5 by ambush: 20 ÷ 4 = 5."),
        (
            "fulke",
            "C9*d9/C9c10/-/-/odd",
            "c10-d9xd9",
            "9 = 9. It is turned back, and rejoins Odd on d16.",
        ),
        (
            "fulke",
            "C5*d7/C9a16/-/-/even",
            "d7-e8",
            "moved circle 5 (turned from Odd) from d7 to e8.",
        ),
        (
            "fulke",
            "C16c8,C64e8/P190d9/-/-/even",
            "xd9",
            "Ann took the pyramid’s layer 64 by meeting: 64 = 64.",
        ),
        ("fulke", "P91d9/C25c10,T30d11/-/L36/odd", "xd9", "took the 55 by ambush: 25 + 30 = 55."),
        (
            "modern",
            "T25c5/C25f9/-/-/even",
            "c5-d7",
            "Ann leapt with triangle 25 from c5 to d7. Ann took the 25",
        ),
        ("modern", "S45d2/C9d9/-/-/even", "d2-d5", "took the 9 by assault: 45 ÷ 5 = 9."),
        (
            "modern",
            "C8c7/T56d2,T16d9/-/-/even",
            "c7-d8",
            "Ann took the 56 (8 × 7 = 56) and the 16 (8 × 2 = 16).",
        ),
        (
            "modern",
            "C16b7,T49d7/P190d9/-/-/even",
            "b7-c8",
            "Ann took the layer 49 (49 = 49) and the layer 16 (16 = 16).",
        ),
        ("modern", "C2f14/S361h16/-/-/even", "f14-g15", "siege: four corners, counting the edge."),
        ("modern", "C2g16,C4g14/S361h16/-/-/even", "g14-h15", "four sides, counting the edge."),
        ("modern", "C2c7,C4e7,C6c9,C8f10/S361d8/-/-/even", "f10-e9", "by siege: four corners."),
        ("fulke", "C2d7,C4b9,C6f9,C8d10/T100d9/-/-/even", "xd9", "by siege: four ways blocked."),
        (
            "modern",
            "C2c7,C4e7,C6c9,C8f10/P190d8/-/-/even",
            "f10-e9",
            "The 190 was a pyramid: its 5 layers count as 5 pieces.",
        ),
    ] {
        let game = game(rules, "corpore-15", position).unwrap();
        let ann = Who { name: Phrase::verbatim("Ann"), you: false };
        let said =
            english(battle::turn(game.position(), game.rules(), turn.parse().unwrap(), &ann));
        assert!(said.contains(told), "{turn} in {position}: {said}");
    }
}

#[test]
fn a_piece_knows_its_layers_and_its_origin() {
    let position: Position = "C5*c1,P91b4/C3c11/-/L36,L4/odd".parse().unwrap();
    let [turned, pyramid] = ["c1", "b4"].map(|at| position.piece_at(at.parse().unwrap()).unwrap());
    assert_eq!((turned.side(), turned.origin(), turned.number()), (Side::Even, Side::Odd, 5));
    assert_eq!((pyramid.number(), pyramid.layers()), (51, &[25, 16, 9, 1][..]));
    let lost: Vec<_> = pyramid.lost_layers().map(|layer| (layer.shape(), layer.number())).collect();
    assert_eq!(lost, [(Shape::Square, 36), (Shape::Circle, 4)]);
    assert_eq!(
        (position.prisoners(Side::Even).count(), position.spoils(Side::Even).count()),
        (0, 1)
    );
}

#[test]
fn an_illegal_turn_is_refused_with_its_reason() {
    for (rules, position, turn, reason) in [
        ("fulke", "start", "f4-f5", "exactly 1 along a diagonal"),
        ("fulke", "start", "h3-h6", "marches 2 along a row or column, or leaps 2"),
        ("fulke", "start", "a1-a4", "a2 is in the way"),
        ("fulke", "start", "a1-b4xb4", "no piece on b4"),
        ("modern", "P91d5/C3a16/-/L25,L36/even", "d5-d8", "none of them can move that way"),
        ("modern", "C16c7/T16d9/-/-/even", "c7-d8xd9", "by themselves"),
        ("fulke", "C16c8,C2a1/P190d9,C3a16/-/-/even", "xd9=a16", "no ransom"),
        ("fulke", "T9d7/C9d9/-/-/even", "xd9", "move one of its attackers"),
        ("fulke", "C16c8/P190d9/-/-/even", "c8-d9xd9", "nothing moves onto d9"),
        ("fulke", "T9c5/C9d9/-/-/even", "c5-d7xd9", "After a leap"),
        ("fulke", "C2a1,T9d7/C9d9/-/-/even", "a1-b2xd9", "is not part of the attack"),
        ("fulke", "T9c7/C9d9/-/-/even", "xd9", "A leap does not count"),
        ("fulke", "T6d7/C9d9/-/-/even", "d7-d9xd9", "needs a second piece"),
        ("fulke", "T6d7,C2c8/C9d9/-/-/even", "d7-d9xd9", "6 and 2 do not make"),
        ("fulke", "C2d7,C4b9,C6f9/T100d9/-/-/even", "xd9", "four sides, not 3"),
        ("fulke", "C2c8,C4e8,C6c10/C81d9/-/-/even", "xd9", "four corners, not 3"),
        ("fulke", "C6c9,C8d10,T12*e11/P190a16/-/-/even", "triumph", "pyramid on a16"),
    ] {
        let refusal = game(rules, "magna", position).unwrap().play(turn.parse().unwrap());
        let said = english(refusal.unwrap_err().into());
        assert!(said.contains(reason), "{turn} in {position}: {said}");
    }
}

#[test]
fn a_position_that_does_not_fit_is_refused_with_its_reason() {
    for (rules, position, reason) in [
        ("fulke", "C36h1,P91b2/C5b8/-/-/even/h1", "have no ransom"),
        ("fulke", "C2a1/C3a16/T12/-/even", "T12 is held off the board"),
        ("modern", "C2a1/C3a16/P190/-/even", "not as P190"),
        ("modern", "C5*c1/C3c11/-/-/odd", "but C5* has"),
        ("smith-eaton", "P91b4/C3c11/-/L36/odd", "L36 is a prisoner"),
    ] {
        let said = english((&game(rules, "magna", position).unwrap_err()).into());
        assert!(said.contains(rules) && said.contains(reason), "{position}: {said}");
    }
}

#[test]
fn a_total_that_no_piece_bears_can_stand_in_a_triumph() {
    // Without its 36 the pyramid is 55.
    for (rules, position) in [
        ("fulke", "T20c9,P91d9,T90*e9/C3a16/-/L36/even"),
        ("modern", "T20c9,P91d9/C3a16/T90/L36/even"),
    ] {
        let game = game(rules, "magna", position).unwrap();
        let triumph = game.position().triumph(game.rules(), Victory::Magna, Side::Even);
        assert_eq!(triumph.unwrap().progression.numbers(), [20, 55, 90]);
    }
}

#[test]
fn a_position_recurs_across_captures_that_undo_each_other() {
    // Odd's 16 is taken on d15 and set on d1, is taken back there, and walks home to d15.
    let mut game = game("fulke", "corpore-4", "C16c14,C2h8/T16d15,P190d4/-/-/even").unwrap();
    let round =
        "c14-d15xd15 d4-d1xd1 d15-c14 d16-b15 h8-g7 b15-d15 g7-h8 d1-d3 h8-g7 d3-d5 g7-h8 d5-d4";
    for turn in [round; 2].join(" ").split(' ') {
        assert_eq!(game.outcome(), None);
        game.play(turn.parse().unwrap()).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Repetition));
}
