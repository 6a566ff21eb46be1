//! `cloister odds` and `cloister simulate`, as other tools run them.

use std::collections::HashMap;
use std::process::{Command, Output};

type Row = HashMap<String, String>;

fn run(line: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_cloister")).args(line.split(' ')).output().unwrap()
}

fn read(csv: &[u8]) -> Vec<Row> {
    csv::Reader::from_reader(csv).deserialize().map(Result::unwrap).collect()
}

fn rows(line: &str) -> Vec<Row> {
    let output = run(line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    read(&output.stdout)
}

fn figure(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

#[test]
fn odds_match_the_vector_with_the_printed_figure_where_it_differs() {
    let (ours, vector) = (rows("odds"), read(include_bytes!("../vectors/virtues.csv")));
    assert_eq!(ours.len(), 56);
    for (ours, vector) in ours.iter().zip(vector) {
        for column in ["latin", "points", "probability", "percent"] {
            assert_eq!(ours[column], vector[column]);
        }
        let printed = &vector["percent_in_cardoso_table_3"];
        let differing = if *printed == vector["percent"] { "" } else { printed };
        assert_eq!(ours["printed_percent"], differing);
    }
}

#[test]
fn odds_follow_the_reading_of_karitas() {
    for (reading, odds) in [("any-a", "13/3888"), ("one-cube", "1/432"), ("all-vowels", "79/31104")]
    {
        assert_eq!(rows(&format!("odds --karitas {reading}"))[0]["probability"], odds);
    }
}

#[test]
fn simulated_throws_near_the_odds_and_follow_the_seed() {
    for mode in ["letters", "pips", "pointer"] {
        let table = rows(&format!("simulate --mode {mode}"));
        assert_eq!(table.iter().map(|row| figure(row, "named")).sum::<f64>(), 1_000_000.0);
        let term =
            |row| (figure(row, "won") - figure(row, "expected")).powi(2) / figure(row, "expected");
        let chi_square: f64 = table.iter().map(term).sum();
        // With 55 degrees of freedom, a fair source leaves this range once in 500 seeds.
        assert!((28.0..93.0).contains(&chi_square), "{mode}: {chi_square}");
    }
    let seeded = |seed| rows(&format!("simulate --throws 999 --seed {seed}"));
    assert_eq!(seeded(1), seeded(1));
    assert_ne!(seeded(1), seeded(2));
}

#[test]
fn simulated_games_favour_the_first_seat_in_a_race() {
    let seats = rows("simulate --games 4000 --mode pips --players 3");
    let shares: Vec<f64> = seats.iter().map(|row| figure(row, "win_percent")).collect();
    assert!((shares.iter().sum::<f64>() - 100.0).abs() < 0.2, "{shares:?}");
    assert!(figure(&seats[0], "low") > figure(&seats[2], "high"), "{seats:?}");

    let lengths = rows("simulate --games 50 --ending noon-3 --lengths");
    let last = lengths.last().unwrap();
    assert_eq!((figure(last, "from_turns"), figure(last, "games")), (6.0, 50.0));
}

#[test]
fn bad_input_exits_with_2_and_one_line_that_names_it() {
    for (line, cause) in [
        ("odds --karitas twice", "twice"),
        ("simulate --throws 0", "--throws"),
        ("simulate --throws 100000001", "100000001"),
        ("simulate --mode cards", "cards"),
        ("simulate --games 1 --players 31", "31"),
        ("simulate --games 1 --ending first-0", "first-0"),
        ("simulate --games 1 --throws 1", "--throws"),
        ("simulate --players 3", "--games"),
    ] {
        let output = run(line);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(2), 1), "{line}");
        assert!(message.contains(cause) && output.stdout.is_empty(), "{line}: {message}");
    }
}
