use cloister::engine::{answer, request};
use cloister::review::{DECIDED, Review, Slip, analysis};
use cloister::rithmomachia::Side;

use crate::learn::game;

fn review(victory: &str, position: &str, turns: &str) -> Review {
    let mut review = Review::new(game(victory, position, turns));
    while let Some(game) = review.wanted() {
        review
            .hear(answer(&request(game, analysis(game.rules())), false, &|| 0.0).parse().unwrap());
    }
    review
}

#[test]
fn a_win_that_was_passed_over_is_found_with_the_winning_turn() {
    let review = review("corpore-1", "C8d7,C2a1/T16d11,C3h16/-/-/even", "a1-a2 d11-g11");
    assert_eq!(review.slip(0), Some(Slip::MissedWin));
    assert_eq!(review.best(0), "d7-d8xd11".parse().ok());
    assert_eq!(review.analysed(), 3);
}

#[test]
fn a_piece_left_to_be_taken_is_a_blunder_and_the_last_lead_is_the_result() {
    let review = review("corpore-1", "S45g2,C2a1/C5g13/-/-/even", "a1-a2 g13-g12xg2");
    assert_eq!([review.slip(0), review.slip(1)], [Some(Slip::Blunder), None]);
    assert_eq!(
        [Side::Even, Side::Odd].map(|side| review.lead(2, side)),
        [Some(-DECIDED), Some(DECIDED)]
    );
    assert_eq!(review.lead(3, Side::Even), None);
}

#[test]
fn a_capture_that_gets_away_is_missed_and_one_that_is_made_is_not() {
    let position = "C2a1,C4b1,C6c1,C8d7/T16d11,C3f16,C5g16,C7h16,C9e16/-/-/even";
    assert_eq!(review("corpore-4", position, "d7-d6").slip(0), Some(Slip::MissedCapture));
    assert_eq!(review("corpore-4", position, "d7-d8xd11").slip(0), None);
}
