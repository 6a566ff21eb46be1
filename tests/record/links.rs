//! A link opens as mail leaves it, and never as another game.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use cloister::record::{LONGEST_RECORD, Pasted, Record, RecordError};

use super::{fixture, read};

const OPEN: &str = "https://museum.example.org/learning/medieval-games/cloister/#/open?record=";

fn first_version(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(format!("{text}_"))
}

/// Each record with its link in each version, padded so that the links end in every possible way.
fn links() -> Vec<(Record, String)> {
    let mut links = Vec::new();
    for name in ["v1/rithmomachia.txt", "v1/ludus.txt"] {
        for slot in ["a", "a_", "a_b", "a_bc", "a_bcd", "a_bcde"] {
            let mut record = read(&fixture(name));
            record.label.slot = slot.into();
            links.push((record.clone(), first_version(&record.to_string())));
            links.push((record.clone(), record.to_link()));
        }
    }
    links
}

fn wrapped(text: &str, columns: usize, between: &str) -> String {
    let lines = text.as_bytes().chunks(columns).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(between)
}

fn mailed(link: &str) -> Vec<String> {
    let endings = [
        "",
        ".",
        ")",
        ",",
        "%3E",
        "%20",
        "%0D%0A",
        " and it is your turn",
        "\nA",
        "\nXx",
        "\n-- \nAda Smith & Co\nhttps://school.example.org/?a=b",
        "\r\n\r\nSent from my iPad",
        "\n\n01904 123456",
    ];
    let breaks = ["\n", "\r\n", "\n> ", " \r\n> > "];
    let ended = endings.map(|ending| format!("{link}{ending}"));
    ended.into_iter().chain(breaks.map(|between| wrapped(link, 72, between))).collect()
}

#[test]
fn a_pasted_link_opens_whatever_mail_did_to_it() {
    for (record, link) in links() {
        let url = format!("{OPEN}{link}");
        let escaped: String = form_urlencoded::byte_serialize(url.as_bytes()).collect();
        let others = [
            format!("({url})"),
            format!("<{url}>"),
            format!("[our game]({url})"),
            format!("Will you play? Here: {url}\n\n> {OPEN}{}", fixture("v2/link.txt")),
            format!("https://scanner.example.org/?url={escaped}&data=05"),
            format!("{OPEN}{}", wrapped(&link, 72, "%0D%0A%3E%20")),
            wrapped(&url, 72, " "),
        ];
        for text in mailed(&url).into_iter().chain(others) {
            let expected = Pasted { record: record.clone(), is_link: true, turn: None };
            assert_eq!(Record::from_pasted(&text), Ok(expected), "{text}");
        }
        for value in mailed(&link) {
            assert_eq!(Record::from_link(&value).as_ref(), Ok(&record), "{value}");
        }
    }
}

#[test]
fn its_turn_is_found_wherever_the_lines_break() {
    let link = fixture("v2/link.txt");
    let link = link.trim();
    for url in [
        format!("{OPEN}{link}&turn=12"),
        format!("{OPEN}{link}&amp;lang=de&amp;turn=12"),
        format!("cloister.html?from=mail#/open?turn=12&record={link}"),
    ] {
        let narrow = (20..90).map(|columns| wrapped(&url, columns, "\n> "));
        for text in mailed(&url).into_iter().chain(narrow) {
            assert_eq!(
                Record::from_pasted(&text).map(|pasted| pasted.turn),
                Ok(Some(12)),
                "{text}"
            );
        }
    }
}

#[test]
fn a_text_is_told_from_a_link() {
    let text = fixture("v1/ludus.txt");
    let annotated = format!("{text}; like {OPEN}{}", fixture("v2/link.txt"));
    let expected = Pasted { record: read(&annotated), is_link: false, turn: None };
    assert_eq!(expected.record.played, read(&text).played);
    assert_eq!(Record::from_pasted(&annotated), Ok(expected));
    assert!(matches!(Record::from_pasted("f4-f5\nf4-f5?"), Err(RecordError::Line(2, _))));
}

#[test]
fn a_link_cut_anywhere_is_not_taken_for_a_shorter_game() {
    for (record, link) in links() {
        for end in 0..link.len() {
            assert!(Record::from_link(&link[..end]).is_err(), "{end} of {link}");
            for ending in [".", "\n-- \nAda", " Sent from my iPad"] {
                // What follows may happen to supply the last letter.
                let opened = Record::from_pasted(&format!("{OPEN}{}{ending}", &link[..end]));
                assert!(
                    opened.ok().is_none_or(|pasted| pasted.record == record),
                    "{end} of {link}"
                );
            }
        }
    }
    for link in [fixture("v1/link.txt"), fixture("v2/link.txt")] {
        for end in 0..link.trim().len() {
            assert_eq!(Record::from_link(&link[..end]), Err(RecordError::Link), "{end}");
        }
    }
}

#[test]
fn a_link_with_a_wrong_letter_is_refused() {
    let (record, link) = (read(&fixture("v2/rithmomachia.txt")), fixture("v2/link.txt"));
    for place in 0..link.trim().len() {
        let damaged = format!("{}Q{}", &link[..place], &link[place + 1..]);
        assert!(Record::from_link(&damaged).ok().is_none_or(|opened| opened == record), "{place}");
    }
}

#[test]
fn a_first_version_link_made_by_another_program_opens() {
    assert_eq!(Record::from_link(&first_version("f4-f5 f13-f12")), Ok(read("f4-f5 f13-f12")));
}

#[test]
fn a_newer_link_and_one_that_swells_are_named() {
    assert_eq!(Record::from_link(&URL_SAFE_NO_PAD.encode([3, 1, 2])), Err(RecordError::Newer(3)));
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 20 * LONGEST_RECORD], 1);
    let link = URL_SAFE_NO_PAD.encode([&[2], &packed[..]].concat());
    assert_eq!(Record::from_link(&link), Err(RecordError::TooLarge));
}

#[test]
fn a_battle_of_250_turns_fits_a_chat_message_and_ends_in_no_punctuation() {
    let mut lengths = Vec::new();
    for line in std::fs::read_to_string("tests/vectors/games.jsonl").unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let field = |name: &str| case[name].as_str().unwrap();
        let tags = ["rules", "victory", "position"].map(|n| format!("[{n} \"{}\"]\n", field(n)));
        let people =
            r#"[Id "0123456789ab"] [Even "Hildegard of Bingen"] [Odd "Gerbert d’Aurillac"]"#;
        let turns: Vec<&str> = field("turns").split(' ').take(250).collect();
        let link = read(&(tags.concat() + people + &turns.join(" "))).to_link();
        assert!(!link.ends_with(['-', '_']));
        lengths.extend((turns.len() == 250).then_some(OPEN.len() + link.len()));
    }
    println!("{lengths:?}");
    assert!(lengths.iter().max().is_some_and(|&longest| longest < 2000), "{lengths:?}");
}
