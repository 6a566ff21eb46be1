//! A bad record is refused with its line and the cause.

use cloister::record::{LONGEST_RECORD, MOST_TURNS, Record, RecordError};

use super::{fixture, read};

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
        let message = refusal(text);
        assert!(message.starts_with(&format!("line {line}: ")), "{text}: {message}");
        assert!(message.contains(cause), "{text}: {message}");
    }
    assert!(refusal(" \n\u{a0}\n").contains("empty"));
}

#[test]
fn a_newer_format_is_not_guessed_at() {
    let newer = fixture("v1/ludus.txt").replace("[Cloister \"1\"]", "[Cloister \"2\"]");
    assert_eq!(newer.parse::<Record>(), Err(RecordError::Newer(2)));
    assert_eq!("[Cloister \"2\"]\n[a new syntax".parse::<Record>(), Err(RecordError::Newer(2)));
}

#[test]
fn the_limits_are_exact() {
    let padded = |bytes: usize| format!("f4-f5{}", " ".repeat(bytes - 5));
    assert_eq!(read(&padded(LONGEST_RECORD)).played.length(), 1);
    assert_eq!(padded(LONGEST_RECORD + 1).parse::<Record>(), Err(RecordError::TooLarge));
    assert_eq!(Record::from_link(&"A".repeat(2 * LONGEST_RECORD)), Err(RecordError::TooLarge));

    let spins = |count| format!("[Mode \"pointer\"]\n{}", "Pax ".repeat(count));
    let longest = read(&spins(MOST_TURNS));
    assert_eq!(read(&longest.to_string()).played.length(), MOST_TURNS);
    assert_eq!(spins(MOST_TURNS + 1).parse::<Record>(), Err(RecordError::TooManyTurns));
}

#[test]
fn a_link_cut_anywhere_is_not_taken_for_a_shorter_game() {
    let link = read(&fixture("v1/ludus.txt")).to_link();
    for end in 0..link.len() {
        assert_eq!(Record::from_link(&link[..end]), Err(RecordError::Link), "{end}");
    }
}
