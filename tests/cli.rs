//! Runs the command line as other tools do.

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::Value;

fn command(line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cloister"));
    command.args(line.split(' ').filter(|word| !word.is_empty()));
    command
}

pub fn run(line: &str) -> String {
    let output = command(line).output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Each vector, with the flags that give its terms.
fn vectors(name: &str) -> Vec<(Value, String)> {
    let text = std::fs::read_to_string(format!("tests/vectors/{name}.jsonl")).unwrap();
    let with_flags = |line| {
        let case: Value = serde_json::from_str(line).unwrap();
        let flag = |name| format!("--{name} {}", case[name].as_str().unwrap());
        let flags = ["rules", "victory", "position"].map(flag).join(" ");
        (case, flags)
    };
    text.lines().map(with_flags).collect()
}

#[test]
fn turns_are_listed_in_byte_order() {
    for (case, flags) in vectors("examples") {
        assert_eq!(run(&format!("turns {flags}")).trim().replace('\n', " "), case["turns"]);
    }
}

#[test]
fn state_gives_the_result_and_the_position() {
    for (case, flags) in vectors("games").into_iter().chain(vectors("more/games")).step_by(5) {
        let [turns, result, last] = ["turns", "result", "final"].map(|f| case[f].as_str().unwrap());
        assert_eq!(run(&format!("state {flags} {turns}")), format!("{result} {last}\n"));
    }
    assert_eq!(run("state --position -/C3a1/-/-/even"), "odd -/C3a1/-/-/even\n");
}

#[test]
fn perft_counts() {
    assert_eq!(run("perft --depth 0"), "1\n");
    assert_eq!(run("perft --depth 3"), "2136\n");
    assert_eq!(run("perft f4-f5 --depth 1"), "12\n");
}

#[test]
fn think_ends_with_a_turn_and_its_figures() {
    for limit in ["--depth 3", "--nodes 500", "--ms 20", "--level 3"] {
        let out = run(&format!("think {limit} --victory corpore-1 --position S45g2/C5g13/-/-/odd"));
        assert!(out.starts_with("g13-g12xg2 score 29999 depth 1 nodes "), "{out}");
    }
    assert!(run("think --depth 5 f4-f5").contains(" depth 5 "));
    assert!(run("think --nodes 999").ends_with(" nodes 999\n"));
}

#[test]
fn every_command_knows_the_further_sets() {
    for (case, flags) in vectors("more/perft").into_iter().step_by(3) {
        assert_eq!(run(&format!("turns {flags}")).lines().count(), case["counts"][0]);
        assert_eq!(run(&format!("perft --depth 2 {flags}")), format!("{}\n", case["counts"][1]));
    }
    for rules in ["fulke", "modern"] {
        let run = |line: &str| run(&format!("{line} --rules {rules}"));
        assert!(run("think --depth 3").contains(" depth 3 "));
        assert!(run("match nodes-1000 random --games 2").contains(",corpore-4,start,2,2,0,0,"));
        assert!(run("match plain level-1 --games 1 --cap 6 --list").contains(r#""result":"open""#));
        assert!(run("tune nodes-100 --pairs 1 --victory corpore-1").contains(".chase="));
        assert!(run("puzzles --games 2").contains(rules));
    }
}

#[test]
fn a_match_is_reproducible_and_adds_up() {
    let line = "match nodes-1000 random --games 4 --victory corpore-1,corpore-2 --position forward";
    let out = run(line);
    assert!(
        out.lines().last().unwrap().starts_with("all,all,all,8,8,0,0,1.000,0.676,1.000,0.500,")
    );
    assert_eq!((out.lines().count(), &out), (4, &run(line)));
}

#[test]
fn listed_games_replay_to_their_results_and_twins_never_repeat_one() {
    let out = run("match level-1 level-1 --games 6 --victory corpore-1 --list");
    assert_eq!(out.lines().collect::<HashSet<_>>().len(), 6);
    for line in out.lines() {
        let game: Value = serde_json::from_str(line).unwrap();
        let [turns, result] = ["turns", "result"].map(|field| game[field].as_str().unwrap());
        assert!(run(&format!("state --victory corpore-1 {turns}")).starts_with(result));
    }
}

/// After a change of play, renew the file with `scripts/matches survey`.
#[test]
fn the_survey_is_of_the_present_engine() {
    let out = run("match level-1 level-1 --games 100 --victory corpore-1");
    let cells: Vec<_> = out.lines().last().unwrap().split(',').collect();
    let survey = std::fs::read_to_string("src/engine/survey.csv").unwrap();
    assert_eq!(survey.lines().nth(1).unwrap(), [0, 1, 2, 3, 5, 10, 11].map(|n| cells[n]).join(","));
}

#[test]
fn bench_prints_the_requests_that_the_engine_is_tested_with() {
    let recorded = std::fs::read_to_string("tests/engine/fixed_nodes.jsonl").unwrap();
    assert!(run("bench --requests --nodes 20000").lines().eq(recorded.lines()));
}

#[test]
fn tuning_and_mining_print_their_findings() {
    assert!(run("tune nodes-100 --pairs 2 --victory corpore-1").starts_with("2 strike_now="));
    assert!(run("tune nodes-100 --pairs 1 --against random").starts_with("1 strike_now="));
    let mined = run("puzzles --games 1");
    let first: Value = serde_json::from_str(mined.lines().next().unwrap()).unwrap();
    assert!(first["solution"].is_string());
}

#[test]
fn bad_input_exits_with_2_and_one_line_that_names_the_cause() {
    for (line, cause) in [
        ("", "subcommand"),
        ("dance", "dance"),
        ("turns --colour red", "--colour"),
        ("turns --rules chess", "chess"),
        ("turns --victory corpore-25", "corpore-25"),
        ("turns --position C2a1/C3a1/-/-/even", "a1"),
        ("turns --rules fulke --position C2a1/C3a16/T12/-/even", "does not fit"),
        ("turns --rules modern f4-f5", "diagonal"),
        ("bench --rules chess", "modern"),
        ("turns f4-f9", "f4-f9"),
        ("state f4-f5 what\nnow", "what now"),
        ("perft", "--depth"),
        ("perft --depth 12", "limit"),
        ("perft --depth 99999", "99999"),
        ("think", "--level"),
        ("think --depth 2 --ms 5", "cannot be used with"),
        ("think --depth 200", "200"),
        ("think --level 6", "6"),
        ("think --level 1 --position -/C3a1/-/-/even", "over"),
        ("match level-9 random", "level-9"),
        ("match nodes-5,luck=3 random", "luck"),
        ("match level-1,lapses=101 random", "100"),
        ("tune random", "engine"),
        ("tune nodes-5 --keep luck", "luck"),
        ("tune nodes-5 --only luck", "luck"),
    ] {
        let output = command(line).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{line}");
        assert!(message.lines().count() == 1 && message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = command("turns").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

/// Either would run for many minutes, so a first line shows that nothing is held back.
#[test]
fn listed_games_and_puzzles_are_printed_as_they_come() {
    for line in ["match random random --games 100000 --list", "puzzles --each 100 --games 100000"] {
        let mut child = command(line).stdout(Stdio::piped()).spawn().unwrap();
        let first = BufReader::new(child.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        assert_eq!(child.try_wait().unwrap(), None, "{line}");
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(serde_json::from_str::<Value>(&first).unwrap()["position"].is_string());
    }
}

/// What a command writes to standard error when that is a terminal, and what it prints.
#[cfg(unix)]
fn on_a_terminal(line: &str) -> (String, String) {
    use std::fs::File;
    use std::io::Read;

    use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

    let screen = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).unwrap();
    grantpt(&screen).and_then(|()| unlockpt(&screen)).unwrap();
    let name = ptsname(&screen, Vec::new()).unwrap();
    let terminal = File::options().write(true).open(name.to_str().unwrap()).unwrap();
    let child = command(line).env("TERM", "xterm").stdout(Stdio::piped()).stderr(terminal).spawn();
    let mut shown = Vec::new();
    // Linux ends the reading with an error once the command has closed its terminal.
    let _ = File::from(screen).read_to_end(&mut shown);
    let printed = child.unwrap().wait_with_output().unwrap().stdout;
    (String::from_utf8_lossy(&shown).into(), String::from_utf8(printed).unwrap())
}

#[test]
#[cfg(unix)]
fn long_commands_show_progress_on_a_terminal_and_nowhere_else() {
    for (line, progress) in [
        ("match random random --games 3 --victory corpore-1", "/3 games"),
        ("tune nodes-100 --pairs 2 --victory corpore-1", "/2 pairs"),
        ("puzzles --games 1", "/1 games"),
        ("perft --depth 3", " first turns"),
        ("simulate --throws 25000", "/25,000 throws"),
        ("simulate --games 5", "/5 games"),
    ] {
        let (piped, (shown, printed)) = (command(line).output().unwrap(), on_a_terminal(line));
        assert!(shown.contains(progress), "{line}: {shown}");
        assert_eq!((piped.stdout, piped.stderr), (printed.into_bytes(), Vec::new()), "{line}");
    }
}
