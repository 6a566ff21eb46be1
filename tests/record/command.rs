//! `cloister replay`.

use std::process::{Command, Output};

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
    assert!(printed("tests/fixtures/v1/pointer.txt").ends_with("seat 2 virtues 1 points 18\n"));
}

#[test]
fn a_bad_file_exits_with_2_and_one_line() {
    let huge = "é".repeat(600_000);
    let cases: [(&str, &[u8], &str); 3] = [
        ("illegal", b"f4-f5\nf4-f5", "line 2: f4-f5 is illegal"),
        ("binary", b"\xff\xfe[\0", "UTF-8"),
        ("huge", huge.as_bytes(), "over 1 MB"),
    ];
    for (name, bytes, cause) in cases {
        let path = format!("{}/{name}.txt", env!("CARGO_TARGET_TMPDIR"));
        std::fs::write(&path, bytes).unwrap();
        let output = replay(&path);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1));
        assert!(message.contains(cause) && message.contains(&path), "{message}");
    }
    assert_eq!(replay("no-such-file").status.code(), Some(2));
}
