//! Comments and variations, in the braces and brackets of PGN.

use cloister::record::{
    DEEPEST_VARIATION, Glyph, LONGEST_NOTES, LONGEST_RECORD, MOST_STUDY_TURNS, NodeId, Played,
    Record, RecordError, StudyRecord,
};
use cloister::rithmomachia::Step;
use proptest::prelude::*;

use super::{assert_refused, fixture, read, written};

fn study(text: &str) -> StudyRecord {
    match read(text).played {
        Played::Study(study) => study,
        _ => panic!("not a study:\n{text}"),
    }
}

/// What follows the tags, on one line.
fn body(study: &StudyRecord) -> String {
    let text = written(Played::Study(study.clone()));
    text.split_once("]\n\n")
        .map_or("", |parts| parts.1)
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn version_3_opens_whole_and_is_written_as_it_stands() {
    let text = fixture("v3/study.txt");
    let own = study(&text);
    assert_eq!(
        (&*own.title, own.size(), own.variations(), own.comments()),
        ("Ransom, or the pyramid?", 9, 3, 4)
    );
    let root = &own.tree[NodeId::ROOT];
    assert_eq!(
        root.annotation.comment,
        "After Smith & Eaton (1911); see {note 3}.\n2. A second line."
    );
    let first = &own.tree[root.children()[0]].annotation;
    let arrow = Step { from: "b8".parse().unwrap(), to: "b2".parse().unwrap() };
    assert_eq!((first.glyph, &first.drawn[..]), (Some(Glyph::Good), &[arrow][..]));
    assert_eq!(read(&text).to_string(), text);
    assert_eq!(Record::from_link(&read(&text).to_link()), Ok(read(&text)));
    assert_eq!(Record::from_link(fixture("v3/link.txt").trim()), Ok(read(&text)));
}

#[test]
fn a_study_reads_however_it_was_typed() {
    let clean = "1. f4-f5! {Good} (1. e4-e5 e13-e12) 2. f13-f12?";
    for text in [
        "1.f4-f5!{Good}(1.e4-e5 e13-e12)1...f13-f12? *",
        "f4–f5 $1 { Good } ( e4-e5 e13-e12 ) f13-f12 $2 $14 1-0",
        "1) f4-f5 ! ; Good\r\n(1) e4-e5 e13-e12)\r\nf13-f12?",
        "> f4-f5! {\n> Good\n> } (e4-e5\n> e13-e12) f13-f12?\n-- \nAda (Year 9",
        "f4-f5! (e4-e5 e13-e12) {Good} f13-f12?",
    ] {
        assert_eq!(body(&study(text)), clean, "{text}");
    }
    assert_eq!(body(&study("f4-f5 ({Or} e4-e5)")), "1. f4-f5 (1. e4-e5 {Or})");
}

#[test]
fn a_comment_that_was_typed_keeps_its_quotations_and_its_backslashes() {
    let typed = "Fulke says:\n> the pyramis\n--\nsee C:\\1 and [%clk 0:01]";
    assert_eq!(study(&format!("{{{typed}}} f4-f5")).tree[NodeId::ROOT].annotation.comment, typed);
}

#[test]
fn a_note_alone_leaves_a_game_a_game_and_dice_keep_their_comments() {
    assert!(matches!(read("f4-f5 ; a {brace} and (a bracket)!").played, Played::Battle(_)));
    let dice = read("[Mode \"pointer\"] Pax {At last}").to_string();
    assert!(dice.contains("Pax ; At last") && dice.contains("[Cloister \"2\"]"), "{dice}");
}

#[test]
fn every_line_is_checked_and_each_fault_names_its_line() {
    for (text, line, cause) in [
        ("f4-f5 (e4-e5\n(d4-d6))", 2, "d4-d6 is illegal"),
        ("f4-f5 (f13-f12)", 1, "f13-f12 is illegal"),
        ("f4-f5\n(e4-e5\ne13-e12", 2, "`(` is never closed"),
        ("f4-f5\n{A thought\nf13-f12", 2, "`{` is never closed"),
        ("f4-f5 {x} f13-f12)", 1, "`)` closes nothing"),
        ("f4-f5 f13-f12)", 1, "`)` closes nothing"),
        ("f4-f5 }", 1, "`}` closes nothing"),
        ("(f4-f5)", 1, "a variation follows a turn"),
        ("f4-f5 ()", 1, "a variation follows a turn"),
        ("[Mode \"pointer\"]\nPax (Spes)", 2, "a variation follows a turn"),
        (&format!("[Study \"{}\"]", "a".repeat(101)), 1, "title is longer"),
    ] {
        assert_refused(text, line, cause);
    }
}

#[test]
fn the_limits_are_exact_and_the_largest_study_can_be_saved() {
    let long = fixture("long-battle.txt");
    let (tags, turns) = long.split_once("\n\n").unwrap();
    let turns: Vec<&str> = turns.split_whitespace().collect();
    let nested = |depth: usize| {
        let lines: String = turns[..depth].iter().map(|turn| format!("{turn} ({turn} ")).collect();
        format!("{tags}\n{lines}{}", ")".repeat(depth))
    };
    assert_eq!(study(&nested(DEEPEST_VARIATION)).variations(), DEEPEST_VARIATION);
    assert_eq!(nested(DEEPEST_VARIATION + 1).parse::<Record>(), Err(RecordError::DeepStudy));
    let commented = |bytes: usize| format!("{{{}}}", "a".repeat(bytes));
    let wide = |count: usize| {
        format!("{} f4-f5{}", commented(LONGEST_NOTES), " (e4-e5!?)".repeat(count - 1))
    };
    let largest = read(&wide(MOST_STUDY_TURNS)).to_string();
    assert!(largest.len() < LONGEST_RECORD && study(&largest).size() == MOST_STUDY_TURNS);
    assert_eq!(wide(MOST_STUDY_TURNS + 1).parse::<Record>(), Err(RecordError::LargeStudy));
    assert_eq!(commented(LONGEST_NOTES + 1).parse::<Record>(), Err(RecordError::LongNotes));
}

#[test]
fn a_line_is_promoted_one_fork_at_a_time_and_found_again_by_its_forks() {
    let mut own = study("f4-f5 (e4-e5 e13-e12 (d13-d12)) (d4-d5) f13-f12");
    let deepest = own.tree.find(&[1, 1], 2);
    assert_eq!(own.tree.forks(deepest), [1, 1]);
    own.tree.promote(deepest);
    assert_eq!(body(&own), "1. f4-f5 (1. e4-e5 d13-d12 (2. e13-e12)) (1. d4-d5) 2. f13-f12");
    own.tree.promote(deepest);
    assert_eq!(body(&own), "1. e4-e5 (1. f4-f5 f13-f12) (1. d4-d5) 2. d13-d12 (2. e13-e12)");
    own.tree.delete(own.tree.find(&[], 1));
    assert_eq!(
        (body(&own), own.tree.has(deepest)),
        ("1. f4-f5 (1. d4-d5) 2. f13-f12".into(), false)
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(26), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_comment_stays_text(parts in prop::collection::vec(prop::sample::select(&[
        "{", "}", "\\", "[%cal Ga1a2]", "[%", "]", ";", "(", ")", "\n", "--", "> ", "1. ", "f4-f5", "é", "<b>", "x", "[Result \"odd\"]",
    ][..]), 1..12)) {
        let mut own = study("f4-f5! f13-f12");
        let (first, comment) = (own.tree.find(&[], 1), format!("a{}z", parts.concat()));
        own.tree[first].annotation.comment = comment.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
        let record = Record { label: Default::default(), played: Played::Study(own) };
        prop_assert_eq!(&read(&record.to_string()), &record);
        prop_assert_eq!(Record::from_link(&record.to_link()), Ok(record));
    }
}
