//! What a release has stored opens whole in every later one. Never edit a fixture: add one.

use cloister::record::{Dice, Kinship, Label, Opponent, Parting, Played, Record};
use cloister::rithmomachia::Side;

use super::{battle, fixture, ludus, read};

#[test]
fn a_saved_battle_of_version_1_opens_whole() {
    let text = fixture("v1/rithmomachia.txt");
    let label = Label {
        id: "0123456789ab".into(),
        saved: 1_798_200_000_000,
        slot: "left".into(),
        ..Label::default()
    };
    assert_eq!(read(&text).label, label);
    let record = battle(&text);
    assert_eq!(record.game.position().to_string(), "S289a1,P91b6/C5c8,S361h16/-/C36/even");
    assert_eq!((record.opponent, record.side), (Opponent::Friend, Side::Odd));
    assert_eq!((&*record.names.even, &*record.names.odd), ("Ælfgifu", r#"Odo "the [Bold]" \ ;"#));
    assert_eq!((record.offer(), record.result()), (Some(Side::Odd), "open"));
}

#[test]
fn a_saved_game_of_dice_of_version_1_opens_whole() {
    let Played::Ludus(record) = read(&fixture("v1/ludus.txt")).played else { panic!() };
    assert_eq!(record.seats.iter().map(|seat| &*seat.name).collect::<Vec<_>>(), ["Ada", "", "Ève"]);
    assert_eq!((record.computer_seats(), record.seed), ("2".into(), Some(965)));
    assert_eq!([0, 1, 2].map(|seat| record.game.count(seat)), [2, 0, 1]);
    assert_eq!(record.result(), "1");
}

#[test]
fn a_saved_game_of_the_needle_of_version_1_opens_whole() {
    let Played::Ludus(record) = read(&fixture("v1/pointer.txt")).played else { panic!() };
    assert_eq!([0, 1].map(|seat| record.game.count(seat)), [2, 1]);
    assert_eq!(record.result(), "open");
}

#[test]
fn a_link_of_version_1_opens_whole() {
    let record = Record::from_link(&fixture("v1/link.txt")).unwrap();
    assert_eq!(record, read(&fixture("v1/rithmomachia.txt")));
}

#[test]
fn saves_of_version_2_open_whole() {
    let record = battle(&fixture("v2/rithmomachia.txt"));
    assert_eq!(
        (record.side, record.offer(), record.declined()),
        (Side::Even, None, Some(Side::Even))
    );
    let record = ludus(&fixture("v2/ludus.txt"));
    assert!(record.real_dice);
    assert_eq!(
        [0, 1, 2].map(|index| record.dice_of(index)),
        [Dice::Real, Dice::Real, Dice::Simulated]
    );
}

#[test]
fn a_link_of_version_2_opens_whole() {
    let record = Record::from_link(&fixture("v2/link.txt")).unwrap();
    assert_eq!(record, read(&fixture("v2/rithmomachia.txt")));
}

#[test]
fn this_release_writes_what_its_fixtures_hold() {
    for name in ["v1/rithmomachia", "v1/ludus", "v1/pointer", "v2/rithmomachia", "v2/ludus"] {
        let text = fixture(&format!("{name}.txt"));
        // Version 2 only added to version 1.
        assert_eq!(read(&text).to_string(), text.replace("[Cloister \"1\"]", "[Cloister \"2\"]"));
    }
}

#[test]
fn every_game_of_the_vectors_survives_a_record_and_a_link() {
    for line in std::fs::read_to_string("tests/vectors/games.jsonl").unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| case[name].as_str().unwrap();
        let tags = ["rules", "victory", "position"].map(|n| format!("[{n} \"{}\"]\n", field(n)));
        let record = read(&(tags.concat() + field("turns")));
        assert_eq!(record.played.result(), field("result"));
        assert_eq!(read(&record.to_string()), record);
        assert_eq!(Record::from_link(&record.to_link()), Ok(record));
    }
}

#[test]
fn records_carry_resignations_and_draws() {
    for (ending, parting, result) in [
        ("odd-resigns", Parting::Resigned(Side::Odd), "even"),
        ("even-offers-draw draw-agreed", Parting::DrawAgreed, "draw"),
    ] {
        let record = battle(&read(&format!("f4-f5 {ending}")).to_string());
        assert_eq!((record.parting, record.result()), (Some(parting), result));
    }
    assert_eq!(battle("f4-f5 even-offers-draw").offer(), Some(Side::Even));
    assert_eq!(battle("f4-f5 even-offers-draw f13-f12").offer(), None);
}

#[test]
fn a_record_continues_precedes_or_departs_from_another() {
    let stored = read("f4-f5 f13-f12").played;
    for (text, kinship) in [
        ("f4-f5 f13-f12", Kinship::Continues),
        ("[Side \"odd\"] f4-f5 f13-f12 f5-f6", Kinship::Continues),
        ("f4-f5 f13-f12 even-resigns", Kinship::Continues),
        ("f4-f5", Kinship::Precedes),
        ("f4-f5 e13-e12", Kinship::Departs),
        ("f4-f5 odd-resigns", Kinship::Departs),
        ("[Victory \"magna\"] f4-f5 f13-f12", Kinship::Departs),
    ] {
        assert_eq!(read(text).played.kinship_to(&stored), kinship, "{text}");
    }
}
