//! The worksheets' figures, and answers as pupils type them.

use std::collections::BTreeSet;

use cloister::choice::Choice;
use cloister::homework::Pupil;
use cloister::homework::worksheet::{Blank, Mark, Worksheet};
use cloister::route::GameKind;

use super::*;

fn blank(game: GameKind, question: usize, index: usize) -> Blank {
    open(&Computer::new(), "homework");
    Worksheet::new(game, None).questions[question].blanks[index].clone()
}

fn wanting(wanted: Wanted) -> Blank {
    let mut blank = blank(GameKind::Ludus, 3, 2);
    blank.wanted = wanted;
    blank
}

fn told(blank: &Blank, typed: &str) -> String {
    match blank.mark(typed) {
        Mark::Right => "right".into(),
        Mark::Wrong(why) => format!("wrong: {}", why.plain()),
        Mark::Unread(why) => format!("unread: {}", why.plain()),
    }
}

fn expect(blank: &Blank, typings: &[&str], start: &str) {
    for typed in typings {
        assert!(told(blank, typed).starts_with(start), "{typed}: {}", told(blank, typed));
    }
}

#[test]
fn a_chance_is_read_in_every_form() {
    let oratio = blank(GameKind::Ludus, 3, 2);
    expect(&oratio, &["1/216", "4/864", "0,46 %"], "right");
    let chance = wanting(Wanted::Quotient(1.0 / 72.0));
    let fractions =
        ["1/72", "12/864", " 1 / 72 ", "1⁄72", "1 in 72", "12 von 864", "1:72", "12/864 = 1/72"];
    expect(&chance, &fractions, "right");
    expect(&chance, &["1,4 %", "1.4%", "1,39\u{a0}%", "0.014", ",0139", "about 1.389 %"], "right");
    expect(&chance, &["1/36", "1.5%", "14 %"], "wrong: Too high. Multiply the orders");
    expect(&chance, &["1/216", "0", "-1/72"], "wrong: Too low.");
    expect(&chance, &["1 %", "0.01"], "unread: Close.");
    expect(&chance, &["1,4"], "unread: If that is a percentage");
    expect(&chance, &["", "rare", "1/0", "1/72 or 1/36", &"1".repeat(100_000)], "unread");
}

#[test]
fn a_right_answer_is_right_in_any_notation() {
    let chance = wanting(Wanted::Quotient(1.0 / 96.0));
    let endless =
        ["0.0104166...", "0,0104166…", "0.0104166", "0.01041(6)", "0.010416\u{305}", "1.041..%"];
    expect(&chance, &endless, "right");
    expect(
        &chance,
        &["0.010 416 667", "1.04e-2", "1,042E-2", "1.04 × 10⁻²", "1.04*10^-2"],
        "right",
    );
    expect(
        &chance,
        &["1/96 (1.04%)", "1.04 % (9/864)", "1/96 ≈ 0.01", "3×3/864", "９/８６４"],
        "right",
    );
    expect(
        &chance,
        &["9 su 864", "1 chance sur 96", "1 de cada 96", "9 throws out of 864"],
        "right",
    );
    expect(&chance, &["1.04e-3", "1/96 = 0.001"], "wrong: Too low.");
    expect(&wanting(Wanted::Quotient(1.5)), &["1½", "1 1/2", "3:2", "1,5"], "right");
    expect(&wanting(Wanted::Quotient(4.0 / 3.0)), &["1.(3)", "1,3…", "1⅓", "1.33"], "right");
    let cube = wanting(Wanted::Count(64));
    expect(
        &cube,
        &["4³", "4^3", "4**3", "4×4×4", "4 x 4 x 4", "4·16", "64 (4³)", "2²×4²"],
        "right",
    );
    expect(&cube, &["4²", "3³", "4×4"], "wrong: Too low.");
}

#[test]
fn what_is_not_surely_understood_is_never_marked_wrong() {
    let typings = ["4 cubed", "√4096", "60+4", "(2*2)^3", "4^(1+2)", "2 × (30+2)", "sixty-4"];
    expect(&wanting(Wanted::Count(64)), &typings, "unread");
    expect(&wanting(Wanted::Quotient(1.0 / 72.0)), &["1.3 %", "0.013"], "unread: Close.");
    // The key says that 25 throws in 216 make 9.
    let throws = blank(GameKind::Ludus, 2, 0);
    expect(&throws, &["25", "25 in 216", "25/216", "25 throws in 216", "25 von 216"], "right");
    expect(&throws, &["24 in 216"], "wrong: Too low.");
    expect(&throws, &["11.6 %", "25/100"], "unread: Write how many");
}

#[test]
fn counts_and_lists_are_read_as_they_are_typed() {
    let throws = blank(GameKind::Ludus, 0, 0);
    expect(&throws, &["216", "216.", "216 ways", "6 × 6 × 6 = 216"], "right");
    expect(&throws, &["56", "215,9"], "wrong: Too low.");
    let victims = blank(GameKind::Rithmomachia, 1, 0);
    expect(&victims, &["16, 56, 64", "64 56 and 16", "16;56;64;64"], "right");
    expect(&victims, &["16, 56"], "wrong: There are more.");
    expect(&victims, &["16, 56, 64, 12"], "wrong: 12 is not one of them.");
    let worked = [
        "4+8=12, 45x5=225",
        "4 + 8 = 12 and 45 × 5 = 225",
        "12 (4+8), 225 (45x5)",
        "12=4+8, 225=45*5",
        "12-225",
    ];
    let victims = wanting(Wanted::Numbers(vec![vec![12, 225]]));
    expect(&victims, &worked, "right");
    expect(&victims, &["4+8, 45×5", "4+8=12"], "unread");
    expect(
        &wanting(Wanted::Numbers(vec![vec![3, 9, 15]])),
        &["3, 9, 15: 9-3 = 15-9 = 6", "3:9:15"],
        "right",
    );
    expect(&wanting(Wanted::Count(100)), &["20 100 180"], "unread");
}

#[test]
fn every_pupil_has_a_sheet_of_their_own_that_can_be_answered() {
    open(&Computer::new(), "homework");
    for game in GameKind::all() {
        let mut keys = BTreeSet::new();
        for number in 0..300 {
            let sheet = Worksheet::new(game, Some(&Pupil::new(&format!("Pupil {number}"))));
            let mut key = Vec::new();
            for question in &sheet.questions {
                assert!(
                    question
                        .key
                        .iter()
                        .chain([&question.asked])
                        .all(|line| !line.plain().is_empty())
                );
                for blank in &question.blanks {
                    key.push(right_answer(&blank.wanted));
                    assert_eq!(
                        told(blank, key.last().unwrap()),
                        "right",
                        "{}",
                        question.asked.plain()
                    );
                }
            }
            keys.insert(key);
        }
        assert_eq!(keys.len(), 300);
    }
}

#[test]
fn a_name_draws_the_same_sheet_however_it_is_written() {
    let sheet = |name| Worksheet::new(GameKind::Ludus, Some(&Pupil::new(name)));
    assert_eq!(sheet("Ada Lovelace"), sheet(" lovelace,  ADA"));
    for spelling in ["José Núñez", "JOSE\u{301} NUN\u{303}EZ", "Núñez, José"] {
        assert_eq!(sheet(spelling), sheet("Jose Nunez"));
    }
    assert_eq!(sheet("Søren O’Weiß"), sheet("soren o'weiss"));
    assert_ne!(sheet("Ada Lovelace"), sheet("Ada Byron"));
}
