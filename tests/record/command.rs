//! `cloister replay`.

use std::process::{Command, Output};

use super::fixture;

fn replay(path: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_cloister")).args(["replay", path]).output().unwrap()
}

#[test]
fn it_prints_how_the_game_stands() {
    let printed = |name| String::from_utf8(replay(name).stdout).unwrap();
    assert_eq!(
        printed("tests/fixtures/v1/rithmomachia.txt"),
        "game rithmomachia\nturns 4\nresult open\nposition S289a1,P91b6/C5c8,S361h16/-/C36/even\n"
    );
    assert!(printed("tests/fixtures/v3/study.txt").ends_with("variations 3\ncomments 4\n"));
    assert!(printed("tests/fixtures/v1/pointer.txt").ends_with("seat 2 virtues 1 points 18\n"));
}

#[test]
fn it_reads_utf_16_and_links() {
    let text = format!("\u{feff}<https://example.org/#/open?record={}>", fixture("v1/link.txt"));
    let path = format!("{}/notepad.txt", env!("CARGO_TARGET_TMPDIR"));
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(&path, bytes).unwrap();
    assert_eq!(replay(&path), replay("tests/fixtures/v1/rithmomachia.txt"));
}

#[test]
fn a_bad_file_exits_with_2_and_one_line() {
    let huge = "é".repeat(600_000);
    let word = "q".repeat(900_000);
    let tag = format!("[Rules \"{}\"]", "é ".repeat(200_000));
    let cases: [(&str, &[u8], &str); 5] = [
        ("illegal", b"f4-f5\nf4-f5", "line 2: f4-f5 is illegal"),
        ("western", b"[Even \"\xc8ve\"]", "save it as UTF-8"),
        ("word", word.as_bytes(), "qqq` is no turn"),
        ("tag", tag.as_bytes(), "line 1: "),
        ("huge", huge.as_bytes(), "over 1 MB"),
    ];
    for (name, bytes, cause) in cases {
        let path = format!("{}/{name}.txt", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, bytes).unwrap();
        let output = replay(&path);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1));
        assert!(message.len() < path.len() + 500);
        assert!(message.contains(cause) && message.contains(&path), "{message}");
    }
    assert_eq!(replay("no-such-file").status.code(), Some(2));
}
