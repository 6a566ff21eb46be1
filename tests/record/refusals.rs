//! A bad record is refused with its line and the cause.

use cloister::ludus::{Throw, Virtue};
use cloister::record::{
    Dice, LONGEST_NOTES, LONGEST_RECORD, MOST_TURNS, Played, Record, RecordError, RefusedThrow,
};

use super::{assert_refused, fixture, ludus, read, written};

fn refusal(text: &str) -> String {
    text.parse::<Record>().unwrap_err().to_string()
}

#[test]
fn each_fault_names_its_line_and_its_cause() {
    for (text, line, cause) in [
        ("1. f4-f5 f13-f12\r\n\r\n2. f5-f7", 3, "f5-f7 is illegal"),
        ("1. f4-f5\r2. z9", 2, "z9"),
        ("f4-f5 odd-resigns\nf13-f12", 2, "over"),
        ("\n[Victory \"corpore-25\"]", 2, "corpore-25"),
        ("[Rules \"chess\"]", 1, "chess"),
        ("[Game \"chess\"]", 1, "chess"),
        ("[Cloister \"one\"]", 1, "one"),
        ("[Game \"ludus\"]\n[Players \"31\"]", 2, "31"),
        ("[Game \"ludus\"]\n[Computer \"3\"]", 2, "no seat"),
        ("[Game \"ludus\"]\n\n1. Pax", 3, "Pax is illegal"),
        ("[Game \"ludus\"]\n\n1. 179M", 3, "179M"),
        ("[Game \"ludus\"\n", 1, "a tag is written"),
        ("[Result \"odd\"]\nf4-f5 odd-resigns", 1, "ends `even`"),
    ] {
        assert_refused(text, line, cause);
    }
    assert!(refusal(" \n\u{a0}\n").contains("empty"));
}

#[test]
fn a_newer_format_is_not_guessed_at() {
    let newer = fixture("v1/ludus.txt").replace("[Cloister \"1\"]", "[Cloister \"4\"]");
    assert_eq!(newer.parse::<Record>(), Err(RecordError::Newer(4)));
    assert_eq!("[Cloister \"4\"]\n[a new syntax".parse::<Record>(), Err(RecordError::Newer(4)));
}

#[test]
fn the_limits_are_exact() {
    let padded = |bytes: usize| format!("f4-f5{}", " ".repeat(bytes - 5));
    assert_eq!(read(&padded(LONGEST_RECORD)).played.length(), 1);
    assert_eq!(padded(LONGEST_RECORD + 1).parse::<Record>(), Err(RecordError::TooLarge));
    assert_eq!(Record::from_link(&"A".repeat(2 * LONGEST_RECORD)), Err(RecordError::TooLarge));
    let noted = |bytes: usize| format!("f4-f5\n; {}", "a".repeat(bytes - 3)).parse::<Record>();
    assert_eq!(noted(LONGEST_NOTES).unwrap().to_string().parse(), noted(LONGEST_NOTES));
    assert_eq!(noted(LONGEST_NOTES + 1), Err(RecordError::LongNotes));

    let spins = |count| format!("[Mode \"pointer\"]\n{}", "Pax ".repeat(count));
    let longest = read(&spins(MOST_TURNS));
    assert_eq!(read(&longest.to_string()).played.length(), MOST_TURNS);
    assert_eq!(spins(MOST_TURNS + 1).parse::<Record>(), Err(RecordError::TooManyTurns));
}

#[test]
fn a_game_takes_no_throw_that_its_save_could_not_hold() {
    let longest = Virtue::all().max_by_key(|virtue| virtue.latin().len()).unwrap();
    let mut record = ludus("[Mode \"pointer\"] [Players \"1\"]");
    for _ in 0..MOST_TURNS {
        record.play(Throw::Pointer(longest), Dice::Real).unwrap();
    }
    assert!(record.is_full());
    assert_eq!(record.play(Throw::Pointer(longest), Dice::Real), Err(RefusedThrow::Full));
    let save = read(&written(Played::Ludus(record.clone())));
    assert_eq!(save.played, Played::Ludus(record));
    assert_eq!(Record::from_link(&save.to_link()), Ok(save));
}

#[test]
fn a_misspelt_tag_is_blamed_on_its_own_line() {
    for (name, right, wrong) in [
        ("rithmomachia", "Position", "Postion"),
        ("rithmomachia", "Position", "Posicion"),
        ("rithmomachia", "Victory", "Victroy"),
        ("rithmomachia", "Rules", "Rule"),
        ("ludus", "Game", "Gmae"),
        ("ludus", "Ending", "Endings"),
        ("pointer", "Mode", "Modo"),
    ] {
        let text = fixture(&format!("v1/{name}.txt"));
        let line = 1 + text.lines().position(|line| line.contains(right)).unwrap();
        let message = refusal(&text.replace(right, wrong));
        assert!(message.starts_with(&format!("line {line}: ")), "{wrong}: {message}");
        assert!(message.ends_with(&format!("did you mean {right}?")), "{message}");
    }
}

#[test]
fn the_tags_of_other_programs_are_no_misspellings() {
    let tags = r#"[Event "Year 9"] [Site "York"] [Date "2026.12.03"] [Name "Ada"] [Code "7"]"#;
    assert_eq!(read(&format!("{tags} f4-f5")), read("f4-f5"));
    assert_eq!(ludus(r#"[Game "ludus"] [Player "Smith, Odo"] [Player "2"]"#).seats.len(), 2);
}
