//! What two friends tell each other through a record: their sides, and talk of a draw.

use cloister::record::{BattleRecord, Kinship, Played};
use cloister::rithmomachia::Side;

use super::{battle, read, written};

fn sent(record: &BattleRecord) -> BattleRecord {
    battle(&written(Played::Battle(record.clone())))
}

#[test]
fn a_stored_game_keeps_its_side_and_a_new_one_takes_the_other() {
    for side in Side::ALL {
        for turns in ["", "f4-f5", "f4-f5 f13-f12 even-offers-draw", "f4-f5 odd-resigns"] {
            let own = battle(&format!("[Opponent \"friend\"] [Side \"{side}\"] {turns}"));
            let (mut here, mut there) = (sent(&own), sent(&own));
            here.receive(Some(&own));
            there.receive(None);
            assert_eq!((here.side, there.side, there.offer()), (side, !side, own.offer()));

            let mut back = sent(&there);
            back.receive(Some(&own));
            assert_eq!(back, own);
        }
    }
    let mut against_computer = battle("[Opponent \"3\"] [Side \"odd\"]");
    against_computer.receive(None);
    assert_eq!(against_computer.side, Side::Odd);
}

#[test]
fn a_declined_draw_is_reported_until_the_other_side_plays() {
    let mut offered = battle("f4-f5");
    offered.offer_draw(Side::Even);
    let mut in_words = sent(&offered);
    in_words.decline_draw();
    assert_eq!((sent(&in_words).offer(), sent(&in_words).declined()), (None, Some(Side::Odd)));

    for mut record in [in_words, offered] {
        record.play("f13-f12".parse().unwrap()).unwrap();
        assert_eq!((sent(&record).offer(), sent(&record).declined()), (None, Some(Side::Odd)));
        record.play("f5-f6".parse().unwrap()).unwrap();
        assert_eq!(sent(&record), battle("f4-f5 f13-f12 f5-f6"));
    }
}

#[test]
fn an_old_link_does_not_bring_back_an_offer() {
    let stages = [
        "f4-f5",
        "f4-f5 even-offers-draw",
        "f4-f5 even-offers-draw odd-declines-draw",
        "f4-f5 even-offers-draw odd-declines-draw even-offers-draw",
        "f4-f5 draw-agreed",
    ];
    for (index, earlier) in stages.map(read).iter().enumerate() {
        for later in stages[index + 1..].iter().map(|text| read(text)) {
            assert_eq!(later.played.kinship_to(&earlier.played), Kinship::Continues);
            assert_eq!(earlier.played.kinship_to(&later.played), Kinship::Precedes);
        }
    }
    // The friend answered the turn, and never saw the offer.
    assert_eq!(
        read("f4-f5 f13-f12").played.kinship_to(&read(stages[1]).played),
        Kinship::Continues
    );
}
