//! Matches against another program. `cloister think` stands in for an older build.

use std::process::{Command, Output};

use crate::cli::run;

const CLOISTER: &str = env!("CARGO_BIN_EXE_cloister");
const TERMS: &str = "--games 2 --rules fulke --cap 30 --list";

/// Plays against a shell script.
fn against(name: &str, script: &str) -> Output {
    let folder = env!("CARGO_TARGET_TMPDIR");
    std::fs::write(format!("{folder}/{name}"), script).unwrap();
    let mut command = Command::new(CLOISTER);
    command.current_dir(folder).args(["match", "nodes-100", &format!("outside:sh {name}")]);
    command.args(TERMS.split(' ')).output().unwrap()
}

#[test]
fn an_outside_player_is_told_enough_to_play_as_it_would_inside() {
    let think = format!("'{CLOISTER}' think --nodes 300 --rules $r --victory $v --position $p $t");
    let output = against("thinker", &format!("while read -r r v p t; do {think}; done"));
    let inside = run(&format!("match nodes-100 nodes-300 {TERMS}"));
    assert_eq!(String::from_utf8(output.stdout).unwrap(), inside);
}

#[test]
fn an_outside_player_that_fails_ends_the_match_with_an_error() {
    for (script, cause) in [("read -r _; echo a1-h16", "a1-h16"), ("exit", "no answer")] {
        let output = against("failure", script);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
    }
}
